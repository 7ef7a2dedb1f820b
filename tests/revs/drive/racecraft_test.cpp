// Modern rivals on a made-up ring, moved as the game would move them.
#include "revs/drive/racecraft.hpp"

#include <gtest/gtest.h>

#include <set>

#include "revs/game/rival_pace.hpp"
#include "tests/support/made_up_scene.hpp"

namespace revs::racecraft_test {
namespace {

using Role = RaceCar::Role;
constexpr int kParts = RaceCar::kSpeedParts;

class Ring : public testing::Test {
 protected:
  // The road is 300 units wide and a segment 120 long, so these are the size of a car.
  static constexpr int kCarLength = 100 * CarPlace::kSegment / 120;
  static constexpr int kCarWidth = 43 * CarPlace::kRoad / 300;
  static constexpr int kLap = support::MadeUpScene::kLength * CarPlace::kSegment;

  /// The cars start in one line, with the quickest at the back.
  Ring() {
    line.lay(*scene.circuit);
    for (int car = 0; car < kDrivers; ++car)
      field.cars[car] = {Role::kRival, {(60 - 2 * car) * CarPlace::kSegment, CarPlace::kRoad / 2}};
  }

  void run(int ticks) {
    for (; ticks > 0; --ticks) {
      for (int number = 0; number < kDrivers; ++number) {
        RaceCar& car = field.cars[number];
        car.free_speed = std::min(car.speed + 2 * kParts, (100 + 2 * number) * kParts);
      }
      const RaceCars before = field;
      racecraft.drive(field, *scene.circuit, line, nullptr);
      field.clock.count += 9;
      for (int number = 0; number < kDrivers; ++number) {
        RaceCar& car = field.cars[number];
        ASSERT_LE(car.speed, before.cars[number].free_speed);
        ASSERT_LT(std::abs(car.place.across - before.cars[number].place.across), kCarWidth / 2);
        travelled[number] += 2 * (car.speed / kParts);
        car.place.along = (car.place.along + 2 * (car.speed / kParts)) % kLap;
      }
      ASSERT_EQ(overlaps(), 0) << "at " << field.clock.count;
    }
  }

  int overlaps() const {
    int count = 0;
    for (const RaceCar& a : field.cars) {
      for (const RaceCar& b : field.cars) {
        const bool touch =
            std::abs(wrap(a.place.along - b.place.along, kLap)) < kCarLength * 3 / 4 &&
            std::abs(a.place.across - b.place.across) < kCarWidth * 3 / 4;
        count += &a < &b && touch ? 1 : 0;
      }
    }
    return count;
  }

  support::MadeUpScene scene;
  RacingLine line;
  RaceCars field;
  Racecraft racecraft;
  std::array<int, kDrivers> travelled{};
};

TEST_F(Ring, QuickerCarsWorkThroughTheFieldWithoutTouching) {
  run(1500);
  EXPECT_GT(travelled[kDrivers - 1], travelled[0] + kLap / 4);
}

TEST_F(Ring, EveryoneGoesRoundACarThatHasStoppedOnTheLine) {
  field.cars[0] = {Role::kRetired, {150 * CarPlace::kSegment, line[150].across}};
  run(400);
  for (int car = 1; car < kDrivers; ++car)
    EXPECT_GT(travelled[car], 200 * CarPlace::kSegment) << car;
}

TEST(Form, ManyDriversHaveTheirDayAndTheBestHaveItMostOften) {
  std::array<int, kDrivers> poles{};
  for (u32 race = 0; race < 400; ++race) {
    const auto ranks = rank_drivers(race * 1000);
    EXPECT_EQ(std::set<u8>(ranks.begin(), ranks.end()).size(), ranks.size());
    ++poles[std::find(ranks.begin(), ranks.end(), 0) - ranks.begin()];
  }
  EXPECT_LE(std::count(poles.begin(), poles.end(), 0), 8);
  EXPECT_GT(poles[0], 2 * poles[6]);
}

}  // namespace
}  // namespace revs::racecraft_test
