#include "revs/model/lanes.hpp"

#include <gtest/gtest.h>

namespace revs::lanes_test {
namespace {

constexpr int kLap = 400;

/// Well spread out, in the middle of the road. The player is car 0.
Tick procession() {
  Tick tick;
  tick.backdrop.has_rivals = true;
  for (int car = 0; car < kDrivers; ++car) tick.pose.cars[car] = {car * 4000, 2048};
  return tick;
}

Lanes after(const Tick& tick, int ticks) {
  Lanes lanes;
  while (ticks-- > 0) lanes.record(tick, kLap, false);
  return lanes;
}

TEST(Lanes, AStepSidewaysBecomesAGlideThatEndsInTheSamePlace) {
  Tick tick = procession();
  Lanes lanes = after(tick, 1);
  tick.pose.cars[5].across += 640;
  i32 last = 2048;
  for (int ticks = 0; ticks < 4; ++ticks) {
    lanes.record(tick, kLap, false);
    for (int time = 32; time <= Fraction::kParts; time += 32) {
      const i32 now = lanes.at(5, {time}).across;
      EXPECT_GE(now, last);
      EXPECT_LE(now - last, 640 / 8);
      last = now;
    }
  }
  EXPECT_EQ(last, 2048 + 640);
}

TEST(Lanes, ACutIsNotSmoothed) {
  Tick tick = procession();
  Lanes lanes = after(tick, 3);
  tick.pose.cars[5].across = 512;
  lanes.record(tick, kLap, true);
  EXPECT_EQ(lanes.at(5, {}).across, 512);
  EXPECT_EQ(lanes.at(5, {}).drift, 0);
}

TEST(Lanes, RivalsInOnePlaceMoveACarsWidthApart) {
  Tick tick = procession();
  tick.pose.cars[6] = tick.pose.cars[5];
  const Lanes lanes = after(tick, 12);
  // 1.62 m of the narrowest road, which is 9.1 m.
  EXPECT_GE(std::abs(lanes.at(5, kWhole).across - lanes.at(6, kWhole).across), 4096 * 162 / 910);
}

TEST(Lanes, ACarThatThePlayerCouldHitStaysWhereTheGameHasIt) {
  Tick tick = procession();
  tick.pose.cars[1] = {200, 2048};
  tick.pose.cars[2] = {220, 2048};
  const Lanes lanes = after(tick, 12);
  for (const int car : {0, 1, 2}) EXPECT_EQ(lanes.at(car, kWhole).across, 2048);
}

}  // namespace
}  // namespace revs::lanes_test
