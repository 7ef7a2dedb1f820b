// The road of one of our tracks, in the form that its file holds. The game's own format stores a
// vector for each segment of a curve, and has room for only 1.1 km of them. Our files store arcs
// instead, with 6502 code that works out each vector as the game asks for it. road_code.hpp has
// that code, and this file does the same sums in C++.
#pragma once

#include <vector>

#include "revs/model/world.hpp"

namespace revs {

/// A run of segments, in each of which a 16-bit quantity changes by the same amount.
struct Ramp {
  int segments = 0;
  int change = 0;
};

/// Both lists of ramps begin at the start line, and cover one lap.
struct RoadProgram {
  static constexpr int kMostRamps = 128;  // in the two lists together
  static constexpr int kMostNudge = 127;

  int across_scale = 0;  ///< A quarter of the road's width, in 256ths of a segment.
  int heading = 0;       ///< At the start line, out of kTurn. It is rounded down to kDirections.
  int slope = 0;         ///< At the start line, in 256ths of a unit of height. It is rounded down.
  std::vector<Ramp> bends;
  std::vector<Ramp> hills;
  /// One for each section. Rounding would make the road drift, so a nudge of n along an axis adds
  /// one unit to each of the section's first n segments. A negative nudge takes one away.
  std::vector<Vector> nudges;
};

/// A segment points in one of this many directions.
constexpr int kDirections = 512;
/// The length of a segment times the sine of a direction, from 0 to a quarter turn inclusive.
u8 segment_sine(int direction);

/// One segment, in the game's units.
struct RoadStep {
  Vector along;   ///< The right edge, before any nudge.
  Vector across;  ///< From the right edge to the left, where the segment begins.
};

std::vector<RoadStep> run_road_program(const RoadProgram& program);

/// What a section's nudge adds to the segment with this index in the section.
Vector nudge_at(const Vector& nudge, int segment);

}  // namespace revs
