// A whole round of the real game, driven by a model of a thumb on the d-pad.
#include "tests/play/each_disc.hpp"
#include "tests/support/thumb_driver.hpp"
#include "tools/drive/headless_pad.hpp"

namespace stand_in::full_round_test {
namespace {

using revs::Prompt;
using support::ThumbDriver;
using testing::ContainsRegex;

// Neither session is cut short: the clock ends qualifying, and the flag ends the race.
TEST(SlowRound, CanBeDrivenToTheFlagWithTheDpadAndButtons) {
  SKIP_WITHOUT_DISC(support::kSuperiorDisc);
  const Options options = automatic({{"revs_track", "silverstone"}, {"revs_pace", "original"}});
  Rig rig(options, support::read_disc(support::kSuperiorDisc));
  const auto drive_until = [&](const std::string& page) {
    take_wings(rig);
    ThumbDriver driver(support::settings_of(support::plain(options)).play, ThumbDriver::kDpad);
    for (int frames = 0; rig[kLeaveTrackTimer] == 0; ++frames) {
      ASSERT_LT(frames, 50 * 60 * 15);
      rig.input().pads[0].buttons = driver.drive(support::ram_of(rig)).buttons;
      rig.run();
    }
    rig.input().pads[0] = {};
    rig.wait_for_page(page, kLongWait);
  };
  rig.answer(Prompt::kMode, "pad.down pad.a");
  for (const Prompt prompt : {Prompt::kClass, Prompt::kQualifying, Prompt::kName})
    rig.answer(prompt);
  drive_until("START RACE");
  rig.answer(Prompt::kAnotherDriver);
  rig.answer(Prompt::kPage);
  rig.wait_for(Prompt::kPage);
  EXPECT_THAT(rig.page(), ContainsRegex("GRID POSITIONS.*DRIVER 1 +[12]:"));
  turn_pages_to(rig, Prompt::kLaps);
  rig.tap("pad.a");
  turn_pages_to(rig, Prompt::kRearWing);
  drive_until("POINTS");
  EXPECT_EQ(support::RoadAhead(support::ram_of(rig)).lap(), 6);
  rig.answer(Prompt::kPage);
  rig.wait_for(Prompt::kPage);
  EXPECT_THAT(rig.page(), ContainsRegex("BEST LAP.*DRIVER 1 +[12]:"));
  turn_pages_to(rig, Prompt::kLastTable);
  rig.tap("pad.a");
  rig.wait_for(Prompt::kQualifying);
}

}  // namespace
}  // namespace stand_in::full_round_test
