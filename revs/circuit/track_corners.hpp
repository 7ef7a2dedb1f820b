// Finds the corners of a lap, and how fast a rival may take each. A track file has room for only 13
// corners, each with the straight before it, so the least important are dropped or joined. That
// affects the rivals, the kerbs and the signs, but never the shape of the road.
#pragma once

#include <vector>

#include "revs/circuit/road_program.hpp"

namespace revs {

/// Rivals' speeds are in the game's unit, of which 128 is one segment in a tick.
constexpr int kRivalSegmentSpeed = 128;
/// No rival is as quick as this, so a corner with this speed is taken flat out.
constexpr int kRivalFlatOut = 190;

struct TrackCorner {
  int start = 0;  ///< In segments from the start line.
  int segments = 0;
  int apex = 0;  ///< In segments from `start`, to the middle of the first bend.
  /// Whether the first and the last bend go to the right. They differ in a chicane.
  bool enters_right = false;
  bool leaves_right = false;
  int speed = 0;
  int angle = 0;  ///< All its turning, left and right, out of kTurn.
};

/// The segments between the end of a corner and the start of the next.
inline int straight_between(const TrackCorner& first, const TrackCorner& second, int lap) {
  return modulo(second.start - first.start - first.segments, lap);
}

/// The number of sections that the straight between two corners takes.
int sections_between(const TrackCorner& first, const TrackCorner& second, int lap);

/// The turn in each segment from the start line, out of kTurn.
std::vector<int> turns_of(const RoadProgram& program);

/// The corners are in order, and there is at least one. There is a straight between each two,
/// however short, and together they fit in a track file's sections.
std::vector<TrackCorner> find_corners(const std::vector<int>& turns, int width);

}  // namespace revs
