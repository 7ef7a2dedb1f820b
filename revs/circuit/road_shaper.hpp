// Turns the pieces of a TrackPlan into a RoadProgram, whose road keeps to the plan and closes
// exactly. The plan must already be within the limits of track_plan.hpp.
#pragma once

#include <vector>

#include "revs/circuit/road_program.hpp"
#include "revs/circuit/track_plan.hpp"

namespace revs {

int segments_in_lap(const TrackPlan& plan);
/// How far the plan's turns are from adding up to whole circles, out of kPlanTurn.
i32 heading_gap(const TrackPlan& plan);

/// The plan's right edge, on the level, from the start of its first piece. It has a point for each
/// segment, and one more where the last ends.
std::vector<Vector> trace_edge(const TrackPlan& plan);

/// All but the nudges, which depend on the sections.
RoadProgram program_of_plan(const TrackPlan& plan);

/// Where the right edge should be at each segment from the start line: on `edge` with its gap
/// closed, and at the height of the program's hills, which are centred in the game's range.
std::vector<Vector> wanted_edge(const std::vector<Vector>& edge, int start_line,
                                const RoadProgram& program);

/// Finds the nudges that bring each section's end as near as they can to where it is wanted, and
/// the last one's exactly to the first one's start. `starts` has each section's first segment.
/// Returns none if that cannot be done.
std::vector<Vector> find_nudges(const std::vector<RoadStep>& steps,
                                const std::vector<Vector>& wanted, const std::vector<int>& starts);

/// Divides, and rounds to the nearest whole number. `divisor` must be positive.
constexpr i32 divide_rounded(i64 value, i64 divisor) {
  return static_cast<i32>((value + (value < 0 ? -divisor : divisor) / 2) / divisor);
}

}  // namespace revs
