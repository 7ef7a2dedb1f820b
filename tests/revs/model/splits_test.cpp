#include "revs/model/splits.hpp"

#include <gtest/gtest.h>

#include <functional>

#include "revs/model/trig.hpp"

namespace revs {
namespace {

/// The player is car 1, between cars 0 and 2.
struct TimedCars {
  static constexpr int kSegments = 700;

  /// `way` gives a car's distance at a time in hundredths.
  void run(int ticks, const std::function<int(int car, int time)>& way, bool cut = false) {
    while (ticks-- > 0) {
      const Tick before = tick;
      tick = {};
      tick.backdrop.has_rivals = true;
      tick.backdrop.player = 1;
      tick.timing.behind = 2;
      tick.timing.clock = {before.timing.clock.count + 9};
      for (int car = 0; car < 3; ++car) {
        tick.pose.cars[car].along =
            modulo(way(car, tick.timing.clock.count), kSegments * CarPlace::kSegment);
      }
      splits.record(before.pose, tick, kSegments, cut);
    }
  }

  Splits splits;
  Tick tick;
};

/// All take the same corners, at a third of their top speed, 3.5 and then 12 seconds apart.
int in_procession(int car, int time) {
  const int own = time - (car > 0 ? 350 : 0) - (car > 1 ? 1200 : 0);
  return 20 * own + sine(own * 60) / 19;
}

TEST(Splits, GapsHoldThroughCornersOverTheLineAndAsTheTimesWrap) {
  TimedCars cars;
  cars.run(300, in_procession);
  while (cars.tick.timing.clock.count < 140'000) {
    cars.run(1, in_procession);
    ASSERT_NEAR(cars.tick.timing.gap_ahead.count, 350, 4) << cars.tick.timing.clock.count;
    ASSERT_NEAR(cars.tick.timing.gap_behind.count, 1200, 4) << cars.tick.timing.clock.count;
  }
}

TEST(Splits, TheGapGrowsWhileThePlayerStandsStill) {
  TimedCars cars;
  cars.run(1000, in_procession);
  cars.run(100, [](int car, int time) { return in_procession(car, car == 1 ? 9000 : time); });
  EXPECT_NEAR(cars.tick.timing.gap_ahead.count, 350 + 900 - 100, 100);
}

TEST(Splits, ACarThatHasJustBeenPassedIsNotALapAhead) {
  TimedCars cars;
  const auto alongside = [](int car, int time) { return 20 * time - (car == 0 ? 300 : 0); };
  cars.run(1500, alongside);
  for (int tick = 0; tick < 50; ++tick) {
    cars.run(1, alongside);
    EXPECT_EQ(cars.tick.timing.gap_ahead.count, 0);
  }
}

TEST(Splits, NothingIsKnownJustAfterCarsAreMoved) {
  TimedCars cars;
  cars.run(300, in_procession);
  cars.run(1, in_procession, true);
  cars.run(5, in_procession);
  EXPECT_EQ(cars.tick.timing.gap_ahead, Timing::kNoTime);
}

}  // namespace
}  // namespace revs
