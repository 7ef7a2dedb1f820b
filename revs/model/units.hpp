// The units that the core measures the car and the race in. Each is a type of its own, so that the
// compiler rejects one where another is meant. world.hpp has lengths and angles.
#pragma once

#include "revs/model/types.hpp"

namespace revs {

/// A number with a unit. `Unit` is only a tag, which makes each kind of quantity a different type.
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

/// A time in hundredths of a second, by the game's clock.
using Hundredths = Quantity<struct HundredthsUnit, i32>;

constexpr Cycles kCyclesInAMillisecond = emu::kCyclesPerSecond / 1000;

/// A car's position in a race. The leader's is 1.
using RacePosition = Quantity<struct RacePositionUnit, u8>;

/// The distance round the lap from the start line. A segment is kLapDistanceSegment, which is
/// coarse enough for any lap to fit in 16 bits.
using LapDistance = Quantity<struct LapDistanceUnit, u16>;
constexpr int kLapDistanceSegment = 32;

/// How quick a lap is, in thousandths of the pace of its circuit's ideal lap.
using LapPace = Quantity<struct LapPaceUnit, u16>;
constexpr LapPace kIdealPace = {1000};

enum class Gear : u8 { kReverse, kNeutral, kFirst, kSecond, kThird, kFourth, kFifth };
constexpr int kGears = 7;
constexpr Gear operator+(Gear gear, int changes) {
  return static_cast<Gear>(static_cast<int>(gear) + changes);
}
constexpr Gear operator-(Gear gear, int changes) { return gear + -changes; }

}  // namespace revs
