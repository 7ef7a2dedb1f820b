// Lengths, angles and positions in the game's three-dimensional world. circuit.hpp builds the road
// from these, and units.hpp has the other units.
#pragma once

#include <initializer_list>

#include "revs/model/types.hpp"

namespace revs {

/// The game numbers the lines of its view upwards, and this one is level with the car.
constexpr int kLevelLine = 60;

/// One of the game's units of length. Along the ground it is about 3.8 cm, and in height about a
/// tenth of that. The core counts sixteenths of a unit.
constexpr int kUnit = 16;
/// One metre along the ground.
constexpr int kGroundMetre = 421;
/// Pitch and elevation are measured by lines of the game's screen, and this is one line.
constexpr int kLine = 256;
/// A whole turn of yaw. It grows clockwise, from the z axis.
constexpr int kTurn = 0x10000;

constexpr int kMaxSegments = 2048;
/// The road is laid in segments of this length.
constexpr int kSegmentLength = 120 * kUnit;
/// The driver's eye is this far above the road.
constexpr int kEyeHeight = 172 * kUnit;

/// The value nearest to 0 that differs from `value` by a multiple of `period`.
constexpr i32 wrap(i32 value, i32 period) {
  const i32 rest = (value + period / 2) % period;
  return (rest < 0 ? rest + period : rest) - period / 2;
}

/// The remainder that is never negative.
constexpr i32 modulo(i32 value, i32 period) { return (value % period + period) % period; }

/// The game's coordinates have 16 bits, and wrap.
constexpr i32 wrap_coordinate(i32 value) {
  constexpr i32 kHalf = 0x8000 * kUnit;
  return ((value + kHalf) & (2 * kHalf - 1)) - kHalf;
}

/// A position, or the displacement from one position to another. y is up.
struct Vector {
  i32 x = 0;
  i32 y = 0;
  i32 z = 0;

  constexpr Vector operator+(const Vector& v) const { return {x + v.x, y + v.y, z + v.z}; }
  constexpr Vector operator-(const Vector& v) const { return {x - v.x, y - v.y, z - v.z}; }
  constexpr Vector wrapped() const {
    return {wrap_coordinate(x), wrap_coordinate(y), wrap_coordinate(z)};
  }
  /// Multiplies by `factor`, and divides by 2 to the power of `shift`, rounding down.
  constexpr Vector scaled(i32 factor, int shift) const {
    return {static_cast<i32>(i64{x} * factor >> shift), static_cast<i32>(i64{y} * factor >> shift),
            static_cast<i32>(i64{z} * factor >> shift)};
  }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(x, y, z);
    constexpr i32 kLimit = 0x10000 * kUnit;
    for (const i32 value : {x, y, z}) archive.require(value >= -kLimit && value <= kLimit);
  }
};

}  // namespace revs
