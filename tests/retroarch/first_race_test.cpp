// A newcomer's first minutes: a stock RetroArch with no options and no save file loads a disc, and
// two presses of A and the throttle lead from Home to a finished race.
#include <filesystem>

#include "revs/game/addresses.hpp"
#include "revs/profile/profile.hpp"
#include "tests/retroarch/practice.hpp"
#include "tests/retroarch/rig.hpp"
#include "tests/stand_in/rig.hpp"
#include "tests/support/content.hpp"
#include "tools/drive/headless_pad.hpp"
#include "tools/headless/frontend/files.hpp"

namespace retroarch {
namespace {

class RetroArchFirstRace : public Rig {
 protected:
  static constexpr int kLaps = 3;

  void expect_a_finished_race(const std::string& disc) {
    host.is_stock = true;
    headless::Frontend frontend(REVS_CORE, host.headless_config());
    ASSERT_TRUE(frontend.load_file(disc));
    Replay replay;
    {
      const support::Unwatched unwatched(frontend);
      replay.record(frontend, "wait 20 \n tap pad.a \n tap pad.a \n hold pad.b \n wait 100");
      const revs::ConstMemory memory(support::ram_of(frontend));
      ASSERT_EQ(memory[revs::at::kNumberOfLaps], kLaps);
      while (support::RoadAhead(support::ram_of(frontend)).lap() <= kLaps) {
        ASSERT_LT(frontend.frame(), 40'000U);
        frontend.run();
        replay.record_last_frame(frontend);
      }
      // The machine is switched off as the result comes up.
      replay.record(frontend, "wait until &6E == 0 \n wait 50");
    }
    replay.record(frontend, "wait 1");

    const headless::Picture screenshot = play(disc, replay);
    headless::write_png(scratch("result.png"), screenshot);
    EXPECT_TRUE(same_picture(screenshot, frontend.picture()));
    const std::string name = std::filesystem::path(disc).stem().string();
    const headless::Bytes saved = headless::read_file(host.path("savefile/" + name + ".srm"));
    ASSERT_TRUE(saved == frontend.save_ram().bytes());

    revs::Profile profile;
    std::copy(saved.begin(), saved.end(), profile.save_ram().begin());
    profile.read_file();
    EXPECT_NE(profile.best_laps(support::kSilverstone).aided, nullptr);
  }
};

TEST_F(RetroArchFirstRace, IsFinishedOnTheStandIn) {
  expect_a_finished_race(stand_in::superior_disc());
}

using SlowRetroArchFirstRace = RetroArchFirstRace;

TEST_F(SlowRetroArchFirstRace, IsFinishedOnARealDisc) {
  SKIP_WITHOUT_DISC(kOneTrackDisc);
  expect_a_finished_race(support::disc_path(kOneTrackDisc).string());
}

}  // namespace
}  // namespace retroarch
