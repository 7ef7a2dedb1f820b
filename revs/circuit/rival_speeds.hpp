// Sets how quick a track's rivals are. The game's rivals brake and accelerate quite unlike the
// player's car, so the same speeds would be easy to beat on one circuit and impossible on another.
// They are therefore scaled until their lap is the same share of a good driver's as it is, on
// average, on the game's own six tracks.
#pragma once

#include <array>
#include <vector>

#include "revs/circuit/track_sections.hpp"

namespace revs {

struct RivalSpeeds {
  std::vector<TrackSection> sections;
  std::array<int, 3> top_speeds;  ///< For novices, amateurs and professionals.
};

/// `turns` has the turn in each segment, out of kTurn.
RivalSpeeds match_rivals(const std::vector<TrackCorner>& corners, const std::vector<int>& turns,
                         int width);

}  // namespace revs
