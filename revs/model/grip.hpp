// How much grip the game's tyres have, and the speeds that this allows in a bend and under braking.
// The formulas are worked out from the game's driving model. RacingLine and the aids plan with
// them.
#pragma once

#include <algorithm>

#include "revs/model/fraction.hpp"
#include "revs/model/units.hpp"

namespace revs {

/// Wings are set from 0 to 40. More wing gives more grip and more drag.
constexpr int kUsualWing = 20;

/// The most force that an axle takes on the road, in the game's own unit: 53 to 98.
constexpr int tyre_grip(Speed speed, int wing = kUsualWing) {
  constexpr int kGripAtRest = 53;
  // Downforce grows with speed as far as this many steps.
  constexpr int kMostSteps = 53;
  // These are as the game's ScaleWingSettings has them.
  constexpr Fraction kGainWithNoWing = {90};
  constexpr int kMostWing = 40;
  constexpr Fraction kGainOfMostWing = {128};
  const Fraction gain_per_step =
      kGainWithNoWing + Fraction{kGainOfMostWing.parts * std::min(wing, kMostWing) / kMostWing};
  return kGripAtRest + gain_per_step.of(std::min(whole_steps(speed), kMostSteps));
}

/// How sharply a path bends: the yaw that it gains in a segment's length. Right is positive.
using Bend = Quantity<struct BendUnit, i32>;

/// The sideways acceleration that one unit of grip can give, measured as a Bend times the square of
/// the speed in whole steps.
constexpr int kHoldOfGrip = 19'560;

/// The greatest speed, up to `most`, at which `percent` of the grip holds the car in a bend. Grip
/// itself depends on speed, so this is a binary search.
constexpr Speed cornering_speed(Bend bend, int percent, Speed most, int wing = kUsualWing) {
  const i64 size = bend.count < 0 ? -i64{bend.count} : bend.count;
  int speed = 0;
  for (int step = 0x4000; step >= 16; step /= 2) {
    const int next = speed + step;
    const i64 hold = i64{kHoldOfGrip} * tyre_grip(Speed::of(next), wing) * percent / 100;
    const i64 step_squared = i64{speed_steps(1).count} * speed_steps(1).count;
    if (size * next * next / step_squared <= hold) speed = next;
  }
  return std::min(Speed::of(speed), most);
}

/// The speed from which a car can brake to `end`. `loss` is the fall in the square of its speed in
/// whole steps; full braking gives about 300 in each segment.
constexpr Speed speed_before(Speed end, i32 loss) {
  const i64 square = i64{end.count} * end.count + i64{loss} * kSpeedStep * kSpeedStep;
  int speed = 0;
  for (int step = 0x4000; step > 0; step /= 2) {
    if (i64{speed + step} * (speed + step) <= square) speed += step;
  }
  return Speed::of(speed);
}

}  // namespace revs
