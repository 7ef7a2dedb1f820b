// Draws a plan view of a track, with its start line, direction and numbered corners.
#pragma once

#include <vector>

#include "tools/circuit/road.hpp"

namespace circuit {

/// A track file does not say where it came from, so this finds the shift and the scale that lay a
/// line best over the road, and returns the line moved by them. North stays north.
Loop laid_over(const Loop& line, const Loop& road);

/// Returns a PNG file. `source` is drawn as a thin red line, unless it is empty.
std::vector<revs::u8> draw_map(const Road& road, const Loop& source);

}  // namespace circuit
