// Whole laps and a whole race, through the pad alone.

#include <gtest/gtest.h>

#include "tests/support/cockpit.hpp"
#include "tests/support/thumb_driver.hpp"

namespace revs {
namespace {

using support::Cockpit;
using support::ThumbDriver;

class Laps : public testing::TestWithParam<int> {
 protected:
  void SetUp() override { SKIP_WITHOUT_DISC(Cockpit::kDisc); }

  static PlaySettings with_gearbox(bool automatic) {
    PlaySettings settings = Cockpit::practice(support::nth_circuit(GetParam()));
    settings.seats[0].automatic_gearbox = automatic;
    return settings;
  }

  /// From the pits to the line, and once round. Returns the frames spent on the grass.
  template <class AnyDriver>
  static int lap(const PlaySettings& settings, AnyDriver driver) {
    Cockpit car(settings);
    int on_grass = 0;
    const auto over = [&] {
      on_grass += car.on_grass() ? 1 : 0;
      return car.crashed() || car.road().lap() == 2;
    };
    EXPECT_TRUE(car.drive_until(driver, over, 12000));
    EXPECT_FALSE(car.crashed()) << "in frame " << car.frames;
    return on_grass;
  }
};

INSTANTIATE_TEST_SUITE_P(FirstTrack, Laps, testing::Values(0));
INSTANTIATE_TEST_SUITE_P(SlowOtherTracks, Laps, testing::Range(1, 6));

TEST_P(Laps, WithManualGearsNeverLeaveTheRoad) {
  EXPECT_EQ(lap(with_gearbox(false), support::TestDriver(with_gearbox(false))), 0);
}

TEST_P(Laps, WithAutomaticGearsNeverLeaveTheRoad) {
  EXPECT_EQ(lap(with_gearbox(true), support::TestDriver(with_gearbox(true))), 0);
}

TEST(SlowRace, TheTestDriverFinishesFiveLapsAmongTheOtherCars) {
  SKIP_WITHOUT_DISC(Cockpit::kAcornsoftDisc);
  PlaySettings settings = Cockpit::practice();
  settings.start = Start::kRace;
  Cockpit car(settings, Cockpit::kAcornsoftDisc);
  support::TestDriver driver(settings);
  EXPECT_TRUE(car.drive_until(
      driver, [&] { return !car.driving(); }, 45000));
  EXPECT_EQ(car.road().lap(), 6);  // the count goes up at the start line too
}

// A thumb's lap is chaotic: any change of timing gives another. So three tracks of six will do.
TEST(SlowThumb, TheDefaultsGetItRoundWithStickOrDpad) {
  SKIP_WITHOUT_DISC(Cockpit::kDisc);
  PlaySettings settings = Cockpit::practice();
  settings.seats[0].automatic_gearbox = true;
  for (const auto control : {ThumbDriver::kStick, ThumbDriver::kDpad}) {
    int laps = 0;
    for (unsigned seed = 1; seed <= 6 && laps < 3; ++seed) {
      settings.circuit = support::nth_circuit(seed - 1);
      Cockpit car(settings);
      ThumbDriver driver(settings, control, seed);
      car.drive_until(
          driver, [&] { return car.crashed() || car.road().lap() == 2; }, 12000);
      if (car.road().lap() == 2) ++laps;
    }
    EXPECT_EQ(laps, 3) << "control " << control;
  }
}

}  // namespace
}  // namespace revs
