// Fits straights and arcs to a centre line, within what the game's road can do.
#pragma once

#include "revs/circuit/track_plan.hpp"
#include "tools/circuit/loop.hpp"

namespace circuit {

struct Fit {
  revs::TrackPlan plan;  ///< It is level, has no name, and its start line is not yet placed.
  Point origin;          ///< Where the plan's 0, 0 lies, in the line's coordinates.
  Loop target;           ///< The line that was fitted, which has arcs in place of any sharp points.
};

/// `centre` is in metres, and `width` in the game's units. At least `spare_pieces` of the plan's
/// pieces are left unused.
Fit fit_plan(const Loop& centre, int width, int spare_pieces);

}  // namespace circuit
