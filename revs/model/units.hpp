// Quantities that carry their unit, so that one cannot be taken for another.
#pragma once

#include "revs/model/types.hpp"

namespace revs {

template <class Unit, class Number>
struct Quantity {
  Number count = 0;

  static constexpr Quantity of(int value) { return {static_cast<Number>(value)}; }

  constexpr bool operator==(Quantity other) const { return count == other.count; }
  constexpr bool operator!=(Quantity other) const { return count != other.count; }
  constexpr bool operator<(Quantity other) const { return count < other.count; }
  constexpr bool operator>(Quantity other) const { return count > other.count; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(count);
  }
};

/// The game counts speed in steps of 1.82 mph, and a Speed divides each step into kSpeedStep parts.
using Speed = Quantity<struct SpeedUnit, u16>;
constexpr int kSpeedStep = 256;
/// Recordings keep a speed in one byte, as a number of half steps.
constexpr int kHalfSpeedStep = kSpeedStep / 2;
constexpr Speed speed_steps(int steps) { return Speed::of(steps * kSpeedStep); }
constexpr int whole_steps(Speed speed) { return speed.count / kSpeedStep; }

/// The game's rev count, of which 100 is 6 on the dial.
using Revs = Quantity<struct RevsUnit, i32>;
constexpr Revs kIdleRevs = {40};

/// How far the front wheels are turned. Right is positive.
using Lock = Quantity<struct LockUnit, i32>;
constexpr Lock kFullLock = {0x9100};

/// By the game's clock.
using Hundredths = Quantity<struct HundredthsUnit, i32>;

/// In a race; the leader's is 1.
using RacePosition = Quantity<struct RacePositionUnit, u8>;

/// The way round the lap from the line, in 32nds of a segment, so that it fits in 16 bits.
using LapDistance = Quantity<struct LapDistanceUnit, u16>;
constexpr int kLapDistanceSegment = 32;

enum class Gear : u8 { kReverse, kNeutral, kFirst, kSecond, kThird, kFourth, kFifth };
constexpr int kGears = 7;
constexpr Gear operator+(Gear gear, int changes) {
  return static_cast<Gear>(static_cast<int>(gear) + changes);
}
constexpr Gear operator-(Gear gear, int changes) { return gear + -changes; }

}  // namespace revs
