// Cuts a lap into the game's sections, which say where the kerbs and corner markers are, and how
// the rivals brake and steer. To the game each is a straight or a curve. Here that says only how it
// is driven, as the shape of the road comes from a RoadProgram.
#pragma once

#include <vector>

#include "revs/circuit/track_corners.hpp"

namespace revs {

struct TrackSection {
  int start = 0;  ///< In segments from the start line.
  int segments = 0;
  u8 flags = 0;  ///< Of track_layout::SectionFlag.
  /// On a straight, rivals slow to `speed` by segment `turn`, and begin to steer for the curve. A
  /// curve's steering lasts for its `turn` segments, and is reversed for the last `speed` of them.
  int turn = 0;
  int speed = 0;
  u8 steering = 0;
};

/// The first section is the straight that holds the start line, or else the last one before it.
std::vector<TrackSection> cut_sections(std::vector<TrackCorner> corners, int lap);

/// The ticks that a rival with this top speed takes for a flying lap, by the game's rule.
int rival_lap_ticks(const std::vector<TrackSection>& sections, int top_speed);

}  // namespace revs
