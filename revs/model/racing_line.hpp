// The quick way round a circuit, and the highest safe speed at each point of it. It is worked out
// from a Circuit by race/survey.hpp. The braking aid keeps to its speeds, and the remastered view
// draws it on the road.
#pragma once

#include <array>

#include "revs/model/circuit.hpp"
#include "revs/model/fraction.hpp"

namespace revs {

class RacingLine {
 public:
  /// The line at the start of one segment.
  struct Point {
    i16 across = CarPlace::kRoad / 2;  // as in a CarPlace
    /// The highest safe speed on the line with the usual wings, allowing for braking for what
    /// follows.
    Speed speed;
    /// A lower speed that is safe anywhere across the road, with grip to spare for clumsy steering.
    Speed easy_speed;
    bool corner = false;  // in a bend that limits the speed, or braking for one
  };

  /// A speed that the car cannot reach, which therefore means "no limit".
  static constexpr Speed kFlatOut = speed_steps(100);

  /// This is defined out of line, because GCC 7 would emit a store for every point wherever one is
  /// constructed.
  RacingLine();

  /// Works out the whole line at once.
  void lay(const Circuit& circuit);
  /// To spread the work over several frames, call lay_step() with each step from 0 to kLayingSteps
  /// - 1.
  static constexpr int kLayingSteps = 8;
  void lay_step(const Circuit& circuit, int step);

  /// The segment's number wraps round the lap.
  const Point& operator[](int segment) const { return points_[modulo(segment, length_)]; }
  /// Interpolates Point::speed at a CarPlace::along.
  Speed speed_at(i32 along) const;

  /// The time of a good flying lap with no aids, which medals and the player's pace
  /// are measured against. `tick` is the length of the game's tick on this circuit.
  Hundredths ideal_lap(Cycles tick) const;

 private:
  void straighten(const Circuit& circuit, int stride);
  void find_speeds(const Circuit& circuit);
  void find_easy_speeds(const Circuit& circuit);
  void allow_for_braking();
  void time_lap();

  int length_ = 1;
  Fraction lap_ticks_;
  std::array<Point, kMaxSegments> points_{};
  // These are needed only while the line is being laid.
  std::array<i32, kMaxSegments> turns_{};  // the road's change of yaw at the start of each segment
  std::array<i16, kMaxSegments> left_{};   // how far the line is to the left of the road's middle
};

}  // namespace revs
