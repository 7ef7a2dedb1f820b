// Modern rivals in the real game. revs-trial --census runs the same with more seeds.
#include <gmock/gmock.h>

#include "revs/game/readings.hpp"
#include "tests/support/content.hpp"
#include "tests/support/plain_settings.hpp"
#include "tools/drive/clumsy_driver.hpp"
#include "tools/drive/trial.hpp"

namespace revs::rivals_test {
namespace {

using support::Options;

std::unique_ptr<support::Trial> start(const char* disc, Options options) {
  options.insert({{"revs_start", "race"},
                  {"revs_track", "silverstone"},
                  {"revs_class", "matched"},
                  {"revs_aids", "full"},
                  {"revs_laps", "1"},
                  {"revs_grid", "10"}});
  return std::make_unique<support::Trial>(std::vector<Disc>{examine_disc(support::read_disc(disc))},
                                          support::settings_of(support::for_robots(options)));
}

support::TrialResult race(const char* disc, const Options& options) {
  support::ClumsyDriver driver(*support::find_beginner("dpad"), 1);
  return start(disc, options)->run(driver, 0);
}

class ModernRivals : public testing::TestWithParam<const char*> {
 protected:
  void SetUp() override { SKIP_WITHOUT_DISC(GetParam()); }
};

TEST_P(ModernRivals, NeverOverlapOrJumpWhereTheGamesOwnDo) {
  const support::TrialResult modern = race(GetParam(), {});
  EXPECT_TRUE(modern.finished);
  EXPECT_EQ(modern.census.rivals_into_player, 0);
  EXPECT_EQ(modern.census.rivals_into_rivals, 0);
  EXPECT_EQ(modern.census.jumps, 0);
  const support::TrialResult original = race(GetParam(), {{"revs_rivals", "original"}});
  EXPECT_GT(original.census.rivals_into_rivals, 0);
  EXPECT_GT(original.census.jumps, 0);
}

/// Starts the engine on pole, drives for a while if asked, and then stops dead or spins.
struct Obstacle {
  int frames_of_driving;
  bool spins;
  int frame = 0;
  support::TestDriver robot{};

  Pad drive(Bytes ram) {
    constexpr int kFramesOnGrid = 560;
    if (++frame < kFramesOnGrid + frames_of_driving) return robot.drive(ram);
    const bool is_spinning = spins && frame < kFramesOnGrid + frames_of_driving + 40;
    return is_spinning ? Pad{mask(Button::kB), kFullTravel} : Pad{mask(Button::kY)};
  }
};

TEST_P(ModernRivals, AllGetPastAPlayerWhoStallsStopsOrSpins) {
  for (Obstacle obstacle : {Obstacle{-400, false}, Obstacle{500, false}, Obstacle{250, true}}) {
    SCOPED_TRACE(obstacle.frames_of_driving);
    const auto trial = start(GetParam(), {{"revs_aids", "off"}, {"revs_grid", "1"}});
    const support::TrialResult result = trial->run(obstacle, 0, 4000);
    EXPECT_EQ(result.census.rivals_into_player, 0);
    EXPECT_EQ(result.census.rivals_into_rivals, 0);
    EXPECT_EQ(result.place, kDrivers);
  }
}

/// The middle driver's best lap, once the player has retired and the game has run the race out.
int middle_lap(const char* disc, Options options, LapPace pace) {
  options.insert({"revs_laps", "3"});
  const auto trial = start(disc, options);
  Career career;
  career.add_lap(Aids::kFull, pace, 1);
  trial->profile().read_file();
  trial->profile().keep_career(career);
  Session& session = trial->session();
  emu::SilentLog log;
  Controls controls;
  controls.pads[0] = {mask(Button::kB)};
  for (int frame = 0; frame < 4000 && session.seat().game().prompt() != Prompt::kPage; ++frame) {
    if (frame == 900) session.state().race.first_seat().leave(Leave::kRetire);
    session.run_frame(controls, trial->profile(), nullptr, log);
  }
  std::vector<int> laps(kDrivers - 1);
  for (int car = 0; car < kDrivers - 1; ++car)
    laps[car] = read_best_lap(Memory(session.ram()), car).count;
  std::sort(laps.begin(), laps.end());
  return laps[laps.size() / 2] * 1000 / session.race().ideal_lap().count;
}

TEST_P(ModernRivals, LapAtThePlayersPaceTimesTheStrengthEvenUnderPleaseWait) {
  // These are in thousandths of the ideal lap's time, and may be 2% out.
  EXPECT_NEAR(middle_lap(GetParam(), {}, {800}), 1250, 25);
  EXPECT_NEAR(middle_lap(GetParam(), {}, {1000}), 1000, 20);
  EXPECT_NEAR(middle_lap(GetParam(), {{"revs_strength", "80"}}, {1000}), 1250, 25);
  EXPECT_NEAR(middle_lap(GetParam(), {{"revs_rivals", "original"}}, {1000}), 1000, 40);
  const int professional = middle_lap(GetParam(), {{"revs_class", "professional"}}, {1000});
  EXPECT_NEAR(
      middle_lap(GetParam(), {{"revs_class", "professional"}, {"revs_strength", "110"}}, {1000}),
      professional / 1.1, 20);
}

INSTANTIATE_TEST_SUITE_P(OneEdition, ModernRivals, testing::Values("revs-plus.ssd"));
INSTANTIATE_TEST_SUITE_P(SlowOtherEdition, ModernRivals, testing::Values("revs-acornsoft.ssd"));

}  // namespace
}  // namespace revs::rivals_test
