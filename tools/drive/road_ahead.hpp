// What a model driver can see of the road and the other cars. It reads the game's RAM directly, and
// not the core's own Tick, so it also works through the libretro API. Speeds are in the game's
// whole steps.
#pragma once

#include <algorithm>
#include <cmath>
#include <complex>
#include <vector>

#include "revs/game/memory.hpp"
#include "revs/model/fraction.hpp"

namespace support {

/// How much the square of the speed falls in a segment under braking.
constexpr double kBraking = 200;
/// The square of a speed that no car can reach.
constexpr double kNoLimit = 1e6;

/// The share of the road that a car needs, with some room to spare.
constexpr double kCarWidth = 0.36;

struct OtherCar {
  double ahead;   // in segments
  double across;  // from the right edge of the road, 0, to the left, 1
  int speed;
};

class RoadAhead {
 public:
  explicit RoadAhead(emu::Bytes ram) : memory_(ram), player_(memory_[revs::at::kCurrentPlayer]) {
    if (memory_.is_practice()) return;  // practice has no other cars
    const double length = memory_.word(revs::at::kTrackLength);
    for (int car = 0; car < revs::kDrivers; ++car) {
      const double ahead = std::remainder(along(car) - along(player_), length);
      if (car == player_ || std::abs(ahead) > kSegmentsSeen) continue;
      cars_.push_back(
          {ahead, across(car),
           memory_[revs::at::kCarSpeed + car] * revs::Fraction::kParts / kCarSpeedPerStep.parts});
    }
  }

  revs::ConstMemory memory() const { return memory_; }
  const std::vector<OtherCar>& cars() const { return cars_; }
  int tick() const { return memory_[revs::at::kMainLoopCounter.low]; }
  int speed() const { return memory_[revs::at::kPlayerSpeed.high]; }
  int yaw_rate() const { return static_cast<emu::i16>(memory_.word(revs::at::kSpinYawAngle)); }
  double along() const { return along(player_); }
  double across() const { return across(player_); }
  int lap() const { return memory_[revs::at::kDriverLapNumber + player_]; }

  /// How far to the right of the car's nose a point on the road lies, in 65,536ths of a turn.
  int bearing_error(int segment, double across) const {
    const auto bearing = std::lround(std::arg(point(segment, across)) * 0x8000 / M_PI);
    return static_cast<emu::i16>(bearing - memory_.word(revs::at::kPlayerYawAngle));
  }

  /// The road's curvature in radians a segment, averaged over the four segments from this one.
  double curvature(int segment) const {
    const auto heading = [this](int at) { return point(at + 1, 0.5) - point(at, 0.5); };
    return std::abs(std::arg(heading(segment + 4) * std::conj(heading(segment)))) / 4;
  }

  /// The highest speed from which the car can gently slow to that of any car in its way, and be
  /// this many segments behind it.
  double following_speed(double gap) const {
    constexpr double kShareOfBraking = 0.4;
    double least = kNoLimit;
    for (const OtherCar& car : cars_) {
      if (car.ahead <= 0 || std::abs(car.across - across()) > kCarWidth) continue;
      least =
          std::min(least, car.speed * car.speed + kBraking * kShareOfBraking * (car.ahead - gap));
    }
    return std::sqrt(std::max(0.0, least));
  }

  /// The highest speed from which the car can brake for every bend in sight. `grip` is as in
  /// DrivingStyle.
  double cornering_speed(double grip) const {
    constexpr int kSegmentsPlanned = 26;
    constexpr int kSegmentsBeforeBraking = 3;
    constexpr double kStraight = 1e-4;  // the least curvature, to avoid dividing by zero
    double least_squared = kNoLimit;
    for (int segment = 0; segment < kSegmentsPlanned; ++segment) {
      least_squared =
          std::min(least_squared, grip / std::max(curvature(segment), kStraight) +
                                      kBraking * std::max(segment - kSegmentsBeforeBraking, 0));
    }
    return std::sqrt(least_squared);
  }

  /// The same for a driver who minds slow corners. The game measures segments along the right edge,
  /// so a left turn is tighter than curvature() says. And in a tight bend the whole steps of speed
  /// are coarse, and the steering lags, so more grip must be kept in hand.
  double careful_speed(double grip) const {
    constexpr int kSegmentsPlanned = 28;
    constexpr int kSegmentsBeforeBraking = 3;
    constexpr double kSegment = 120;
    constexpr double kGripLostPerCurvature = 1.8;
    const auto chord = [this](int at) { return point(at + 2, 0.5) - point(at, 0.5); };
    double least_squared = kNoLimit;
    for (int segment = 0; segment < kSegmentsPlanned; ++segment) {
      const double turn = std::abs(std::arg(chord(segment + 2) * std::conj(chord(segment))));
      const double run = (std::abs(chord(segment)) + std::abs(chord(segment + 2))) / 2 / kSegment;
      const double bend = std::max(turn / run, 1 / kNoLimit);
      least_squared =
          std::min(least_squared, grip / (bend * (1 + kGripLostPerCurvature * bend)) +
                                      kBraking * std::max(segment - kSegmentsBeforeBraking, 0));
    }
    return std::sqrt(least_squared);
  }

 private:
  static constexpr emu::u16 kPlayerSegmentIndex = 0x22;

  static constexpr int kSegmentsSeen = 30;
  /// The game's ApplyElevation multiplies the player's speed by this to get kCarSpeed's unit.
  static constexpr revs::Fraction kCarSpeedPerStep = {545};

  /// The bytes that the right edge takes in the game's ring of segments. The left edge follows.
  static constexpr int kRingSize = 120;

  double along(int car) const {
    return memory_.word(revs::at::kObjectSegment + car) +
           memory_[revs::at::kCarProgress + car] / double{revs::Fraction::kParts};
  }
  double across(int car) const {
    return memory_[revs::at::kCarRacingLine + car] / double{revs::Fraction::kParts};
  }

  /// A point on the road relative to the car, as the complex number z + ix, so that its argument is
  /// a yaw angle.
  std::complex<double> point(int segment, double across) const {
    const int right = (memory_[kPlayerSegmentIndex] + 3 * segment) % kRingSize;
    const auto edge = [this](int entry) {
      const auto from_car = [&](int axis) {
        return static_cast<emu::i16>(memory_.word(revs::at::kSegmentCoord + (entry + axis)) -
                                     memory_.word(revs::at::kPlayerCoord + axis));
      };
      return std::complex<double>(from_car(2), from_car(0));
    };
    return edge(right) * (1 - across) + edge(right + kRingSize) * across;
  }

  revs::ConstMemory memory_;
  int player_;
  std::vector<OtherCar> cars_;
};

}  // namespace support
