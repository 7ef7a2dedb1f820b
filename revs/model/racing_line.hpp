// The quick way round a circuit, and how fast a car may be going at each place on it.
#pragma once

#include <array>

#include "revs/model/circuit.hpp"

namespace revs {

class RacingLine {
 public:
  /// Where a segment begins.
  struct Point {
    i16 across = CarPlace::kRoad / 2;  // as in a CarPlace
    /// The most that is safe with the usual wings, allowing for braking for what follows.
    Speed speed;
    /// The same for a car anywhere on the road, with grip to spare for clumsy steering.
    Speed easy_speed;
    bool corner = false;  // in a bend that limits the speed, or braking for one
  };

  /// More than the car can do.
  static constexpr Speed kFlatOut = speed_steps(100);

  /// Out of line, like a Circuit's.
  RacingLine();

  void lay(const Circuit& circuit);
  /// The same, when called for each stage in turn.
  static constexpr int kStages = 8;
  void lay_stage(const Circuit& circuit, int stage);

  /// Any number will do: it goes round the lap.
  const Point& operator[](int segment) const { return points_[modulo(segment, length_)]; }
  /// Between segments, for a CarPlace::along.
  Speed speed_at(i32 along) const;

 private:
  void straighten(const Circuit& circuit, int stride);
  void find_speeds(const Circuit& circuit);
  void find_easy_speeds(const Circuit& circuit);
  void allow_for_braking();

  int length_ = 1;
  std::array<Point, kMaxSegments> points_{};
  // While it is being laid.
  std::array<i32, kMaxSegments> turns_{};  // of the road, where each segment begins
  std::array<i16, kMaxSegments> left_{};   // of the middle
};

}  // namespace revs
