// What a driver can see, read from the game's RAM.
#pragma once

#include <cmath>
#include <complex>
#include <vector>

#include "revs/game/memory.hpp"

namespace support {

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
      if (car == player_ || std::abs(ahead) > 30) continue;
      cars_.push_back(
          {ahead, across(car), memory_[revs::at::kCarSpeed + car] * 256 / kCarSpeedScale});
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

  /// In radians a segment, over the four that follow this one.
  double curvature(int segment) const {
    const auto heading = [this](int at) { return point(at + 1, 0.5) - point(at, 0.5); };
    return std::abs(std::arg(heading(segment + 4) * std::conj(heading(segment)))) / 4;
  }

 private:
  static constexpr emu::u16 kPlayerSegmentIndex = 0x22;

  static constexpr int kCarSpeedScale = 2 * 256 + 33;  // to the player's, as in ApplyElevation

  static constexpr int kRingSize = 120;  // the right edge; the left follows it

  double along(int car) const {
    return memory_.word(revs::at::kObjectSegment + car) +
           memory_[revs::at::kCarProgress + car] / 256.0;
  }
  double across(int car) const { return memory_[revs::at::kCarRacingLine + car] / 256.0; }

  /// From the car, as z + ix, so that its argument is a yaw angle.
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
