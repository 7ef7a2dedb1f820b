#include "revs/game/addresses.hpp"
#include "tests/retroarch/practice.hpp"
#include "tests/retroarch/rig.hpp"
#include "tests/support/content.hpp"
#include "tools/drive/clumsy_driver.hpp"
#include "tools/drive/headless_pad.hpp"
#include "tools/headless/frontend/files.hpp"

namespace retroarch {
namespace {

using RetroArchFirstRace = Rig;

TEST_F(RetroArchFirstRace, IsFinishedFromAFreshProfileWithADpadAndTwoButtons) {
  using revs::Button;
  constexpr emu::u16 kAllowed =
      mask(Button::kLeft) | mask(Button::kRight) | mask(Button::kA) | mask(Button::kB);
  SKIP_WITHOUT_DISC(kOneTrackDisc);
  const std::string disc = support::disc_path(kOneTrackDisc).string();
  host.options = {{"revs_start", "home"}, {"revs_resolution", "240"}, {"revs_detail", "low"}};
  headless::Frontend frontend(REVS_CORE, host.headless_config());
  ASSERT_TRUE(frontend.load_file(disc));
  Replay replay;
  replay.record(frontend, "wait 20 \n tap pad.a \n tap pad.a \n wait 100");

  const revs::ConstMemory memory(support::ram_of(frontend));
  ASSERT_EQ(memory[revs::at::kNumberOfLaps], 3);
  support::ClumsyDriver driver(*support::find_beginner("dpad"), 1);
  while (support::RoadAhead(support::ram_of(frontend)).lap() <= 3) {
    ASSERT_LT(frontend.frame(), 25'000U);
    revs::Pad pad = driver.drive(support::ram_of(frontend));
    pad.buttons &= kAllowed;
    frontend.input().pads[0] = support::to_headless(pad);
    frontend.run();
    replay.record_last_frame(frontend);
  }
  // The machine is switched off as the result comes up.
  replay.record(frontend, "release all \n wait until &6E == 0 \n wait 50");

  const headless::Picture screenshot = play(disc, replay);
  headless::write_png(scratch("result.png"), screenshot);
  EXPECT_TRUE(same_picture(screenshot, frontend.picture()));
  EXPECT_TRUE(headless::read_file(host.path(kSaveFile)) == frontend.save_ram().bytes());
}

}  // namespace
}  // namespace retroarch
