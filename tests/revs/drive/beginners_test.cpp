// Model beginners on the real game. revs-trial runs the same with more seeds: see docs/aids.md.
#include <gtest/gtest.h>

#include "tests/support/cockpit.hpp"
#include "tools/drive/clumsy_driver.hpp"
#include "tools/drive/trial.hpp"

namespace revs::beginners_test {
namespace {

using support::Cockpit;
using support::TrialResult;

PlaySettings aided(Aids aids, CircuitId track = support::kSnetterton) {
  PlaySettings settings = Cockpit::practice(track);
  settings.seats[0].aids = aids;
  settings.seats[0].automatic_gearbox = aids != Aids::kOff;
  return settings;
}

/// Counting from 0.
int place_of(CircuitId track) { return static_cast<int>(track) - 1; }

/// Odd tracks get Acornsoft's engine.
std::vector<Disc> discs_for(CircuitId track) {
  std::vector<Disc> discs = {examine_disc(support::read_disc(Cockpit::kDisc))};
  if (place_of(track) % 2 == 1)
    discs.insert(discs.begin(), examine_disc(support::read_disc(Cockpit::kAcornsoftDisc)));
  return discs;
}

TrialResult attempt(std::string_view model, const PlaySettings& settings) {
  support::ClumsyDriver driver(*support::find_beginner(model), 100 + place_of(settings.circuit));
  return support::Trial(discs_for(settings.circuit), {settings, {}}).run(driver, 1);
}

class BeginnersLaps : public testing::TestWithParam<int> {
 protected:
  void SetUp() override {
    SKIP_WITHOUT_DISC(Cockpit::kDisc);
    SKIP_WITHOUT_DISC(Cockpit::kAcornsoftDisc);
  }
  static CircuitId track() { return support::nth_circuit(GetParam()); }
};

TEST_P(BeginnersLaps, WithTheThrottleHeldAndALateDpadEndARookiesRaceInTheTopTen) {
  PlaySettings settings = aided(Aids::kFull, track());
  settings.start = Start::kRace;
  settings.race_class = RaceClass::kRookie;
  settings.laps = 3;
  const TrialResult result = attempt("dpad", settings);
  EXPECT_TRUE(result.finished);
  EXPECT_EQ(result.laps.size(), 3U);
  EXPECT_LE(result.place, 10);
}

TEST_P(BeginnersLaps, AreCleanWithStabilityButSlowerThanTheExperts) {
  const TrialResult::Lap lap = attempt("stick", aided(Aids::kStability, track())).laps.at(0);
  EXPECT_TRUE(lap.clean);
  const PlaySettings unaided = aided(Aids::kOff, track());
  support::TestDriver expert(unaided, support::kExpertStyle);
  const TrialResult::Lap best =
      support::Trial(discs_for(track()), {unaided, {}}).run(expert, 1).laps.at(0);
  EXPECT_TRUE(best.clean);
  EXPECT_LT(best.hundredths, lap.hundredths);
}

INSTANTIATE_TEST_SUITE_P(FirstTrack, BeginnersLaps, testing::Values(0));
INSTANTIATE_TEST_SUITE_P(SlowOtherTracks, BeginnersLaps, testing::Range(1, 6));

TEST(BeginnersOtherLaps, EndInTheFenceWithNoAidsAndAreSlowWithNoSteering) {
  SKIP_WITHOUT_DISC(Cockpit::kDisc);
  EXPECT_GT(attempt("stick", aided(Aids::kOff)).crashes +
                attempt("dpad", aided(Aids::kStability)).crashes,
            0);
  EXPECT_GT(attempt("passenger", aided(Aids::kFull)).laps.at(0).hundredths,
            attempt("dpad", aided(Aids::kFull)).laps.at(0).hundredths * 11 / 10);
}

TEST(FullAids, GetASpunAndStalledCarGoingTheRightWayWithOnlyTheThrottle) {
  SKIP_WITHOUT_DISC(Cockpit::kDisc);
  for (int eighth = 2; eighth <= 6; ++eighth) {
    Cockpit car(aided(Aids::kFull));
    car.memory()[at::kPlayerYawAngle.high] =
        emu::low_byte(car[at::kPlayerYawAngle.high] + 32 * eighth);
    car.pad().buttons = mask(Button::kB);
    const Tick& tick = car.game().motion().latest();
    const auto is_away = [&] { return car.crashed() || (car.speed() > 30 && !car.on_grass()); };
    EXPECT_TRUE(car.run_until(is_away, 25 * 50)) << eighth;
    EXPECT_FALSE(car.crashed() || tick.backdrop.backwards) << eighth;
  }
}

}  // namespace
}  // namespace revs::beginners_test
