// What the game's tyres can do, worked out from its driving model.
#pragma once

#include <algorithm>

#include "revs/model/units.hpp"

namespace revs {

constexpr int kUsualWing = 20;

/// The most force that an axle takes on the road, in the game's own unit: 53 to 98.
constexpr int tyre_grip(Speed speed, int wing = kUsualWing) {
  return 53 + std::min(whole_steps(speed), 53) * (90 + std::min(wing, 40) * 16 / 5) / 256;
}

/// How sharply a path bends: the yaw that it gains in a segment's length. Right is positive.
using Bend = Quantity<struct BendUnit, i32>;

/// Whole steps of speed, squared, times a bend, that each unit of grip will hold.
constexpr int kHoldOfGrip = 19'560;

/// The greatest speed at which `percent` of the grip holds the car in a bend, up to `most`.
constexpr Speed cornering_speed(Bend bend, int percent, Speed most, int wing = kUsualWing) {
  const i64 size = bend.count < 0 ? -i64{bend.count} : bend.count;
  int speed = 0;
  for (int step = 0x4000; step >= 16; step /= 2) {
    const int next = speed + step;
    const i64 hold = i64{kHoldOfGrip} * tyre_grip(Speed::of(next), wing) * percent / 100;
    if (size * next * next >> 16 <= hold) speed = next;
  }
  return std::min(Speed::of(speed), most);
}

/// The speed from which a car can slow to `end` while it loses `loss`, in whole steps squared. Full
/// braking loses about 300 in a segment.
constexpr Speed speed_before(Speed end, i32 loss) {
  const i64 square = i64{end.count} * end.count + i64{loss} * 0x10000;
  int speed = 0;
  for (int step = 0x4000; step > 0; step /= 2) {
    if (i64{speed + step} * (speed + step) <= square) speed += step;
  }
  return Speed::of(speed);
}

}  // namespace revs
