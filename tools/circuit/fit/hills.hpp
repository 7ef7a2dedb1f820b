// Gives a level plan the hills of the line that it was fitted to.
#pragma once

#include <vector>

#include "revs/circuit/track_plan.hpp"

namespace circuit {

/// `heights` has one for the start of each segment, in metres. Long pieces are split where the
/// slope changes, while the plan has room. Hills that are too high or steep for the game are
/// lowered. Returns the share of their height that they keep.
double add_hills(revs::TrackPlan& plan, std::vector<double> heights);

}  // namespace circuit
