// A newcomer's first minutes: a stock RetroArch with no options and no save file loads a disc, and
// two presses of A and the throttle lead from Home to a finished race. A slow test goes on to a
// new circuit and a season.
#include <filesystem>
#include <sstream>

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

  static void drive_to_result(headless::Frontend& frontend, Replay& replay) {
    replay.record(frontend, "hold pad.b \n wait 100");
    const revs::ConstMemory memory(support::ram_of(frontend));
    ASSERT_EQ(memory[revs::at::kNumberOfLaps], kLaps);
    const auto limit = frontend.frame() + 40'000;
    while (support::RoadAhead(support::ram_of(frontend)).lap() <= kLaps) {
      ASSERT_LT(frontend.frame(), limit);
      frontend.run();
      replay.record_last_frame(frontend);
    }
    // The machine is switched off as the result comes up.
    replay.record(frontend, "wait until &6E == 0 \n wait 50");
  }

  void expect_a_finished_race(const std::string& disc) {
    host.is_stock = true;
    headless::Frontend frontend(REVS_CORE, host.headless_config());
    ASSERT_TRUE(frontend.load_file(disc));
    Replay replay;
    {
      const support::Unwatched unwatched(frontend);
      replay.record(frontend, "wait 20 \n tap pad.a \n tap pad.a");
      drive_to_result(frontend, replay);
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

TEST_F(SlowRetroArchFirstRace, LeadsToANewCircuitAndASeasonThatCarryOnTheNextDay) {
  SKIP_WITHOUT_DISC(kOneTrackDisc);
  const std::string disc = support::disc_path(kOneTrackDisc).string();
  const auto tap = [](headless::Frontend& frontend, Replay& replay, const std::string& buttons) {
    std::istringstream words(buttons);
    replay.record(frontend, "release all \n wait 40");
    for (std::string button; words >> button;) replay.record(frontend, "tap pad." + button);
  };
  const auto play_and_quit = [&](headless::Frontend& frontend, Replay& replay, const char* name) {
    replay.record(frontend, "wait 40");
    const headless::Picture screenshot = play(disc, replay);
    headless::write_png(scratch(name), screenshot);
    EXPECT_TRUE(same_picture(screenshot, frontend.picture())) << name;
  };
  host.is_stock = true;
  {
    headless::Frontend frontend(REVS_CORE, host.headless_config());
    ASSERT_TRUE(frontend.load_file(disc));
    Replay replay;
    {
      const support::Unwatched unwatched(frontend);
      tap(frontend, replay, "up up up a down down down a up up a");  // NEW CIRCUIT: keep, and race
      drive_to_result(frontend, replay);
      tap(frontend, replay, "up a down a a a");  // HOME, SEASON, START SEASON, RACE
      drive_to_result(frontend, replay);
    }
    play_and_quit(frontend, replay, "first_round.png");
  }
  const headless::Bytes saved = headless::read_file(host.path("savefile/revs-acornsoft.srm"));
  revs::Profile profile;
  std::copy(saved.begin(), saved.end(), profile.save_ram().begin());
  profile.read_file();
  EXPECT_EQ(profile.kept_circuits().size(), 1);
  EXPECT_NE(profile.best_laps(profile.last_circuit()).aided, nullptr);
  EXPECT_EQ(profile.season().raced, 1);

  headless::Frontend frontend(REVS_CORE, host.headless_config());
  ASSERT_TRUE(frontend.load_file(disc));
  std::copy(saved.begin(), saved.end(), frontend.save_ram().begin());
  Replay replay;
  tap(frontend, replay, "down a");
  play_and_quit(frontend, replay, "next_day.png");
}

}  // namespace
}  // namespace retroarch
