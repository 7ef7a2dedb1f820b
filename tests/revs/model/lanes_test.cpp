#include "revs/model/lanes.hpp"

#include <gtest/gtest.h>

namespace revs::lanes_test {
namespace {

/// Well spread out, in the middle of the road. The player is car 0.
Tick procession() {
  Tick tick;
  tick.backdrop.has_rivals = true;
  for (int car = 0; car < kDrivers; ++car) tick.pose.cars[car] = {car * 4000, 2048};
  return tick;
}

Lanes after(const Tick& tick, int ticks) {
  Lanes lanes;
  while (ticks-- > 0) lanes.record(tick, false);
  return lanes;
}

TEST(Lanes, AStepSidewaysBecomesAGlideThatEndsInTheSamePlace) {
  Tick tick = procession();
  Lanes lanes = after(tick, 1);
  tick.pose.cars[5].across += 640;
  i32 last = 2048;
  for (int ticks = 0; ticks < 4; ++ticks) {
    lanes.record(tick, false);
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
  lanes.record(tick, true);
  EXPECT_EQ(lanes.at(5, {}).across, 512);
  EXPECT_EQ(lanes.at(5, {}).drift, 0);
}

}  // namespace
}  // namespace revs::lanes_test
