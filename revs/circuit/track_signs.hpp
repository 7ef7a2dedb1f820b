// Puts up a track's signs: a flag at the start line, and an arrow before each corner.
#pragma once

#include <vector>

#include "revs/circuit/track_plan.hpp"
#include "revs/circuit/track_sections.hpp"

namespace revs {

/// Writes the tables of signs into `file`, and each section's choice from them.
void write_signs(const std::vector<RoadLine>& road, const std::vector<TrackCorner>& corners,
                 const std::vector<TrackSection>& sections, Span<u8> file);

}  // namespace revs
