// Checks a TrackPlan against the limits in track_plan.hpp. Each function returns a sentence that
// says where and why the plan breaks one, or nothing if it does not.
#pragma once

#include <string>
#include <vector>

#include "revs/circuit/track_plan.hpp"

namespace revs {

/// The width, each piece, the length of the lap and the start line. Nothing else may be done with a
/// plan until it has passed this.
std::string check_pieces(const TrackPlan& plan);
/// `edge` is from trace_edge().
std::string check_closure(const TrackPlan& plan, const std::vector<Vector>& edge);
/// `edge` is from wanted_edge().
std::string check_heights(const std::vector<Vector>& edge);

}  // namespace revs
