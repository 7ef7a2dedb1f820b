#include "revs/circuit/plan_checks.hpp"

#include <algorithm>
#include <cstdlib>

#include "revs/circuit/road_shaper.hpp"
#include "revs/model/trig.hpp"

namespace revs {
namespace {

/// A length along the ground in the game's units, as text.
std::string in_metres(i64 units) {
  constexpr int kMillimetresInUnit = 38;
  return std::to_string(divide_rounded(units * kMillimetresInUnit, 1000)) + " m";
}

std::string segments_in_metres(int segments) { return in_metres(i64{segments} * kPlanSegment); }

std::string fault_of_piece(const TrackPiece& piece, int width) {
  if (piece.segments < 1 || piece.segments > TrackPlan::kLongestPiece)
    return "must have from 1 to " + std::to_string(TrackPlan::kLongestPiece) + " segments";
  if (piece.turn > TrackPlan::kSharpestTurn) return "turns right too sharply";
  if (piece.turn < -sharpest_left_turn(width)) return "turns left too sharply";
  if (piece.gradient > TrackPlan::kSteepest || piece.gradient < -TrackPlan::kSteepest) {
    constexpr int kHeightsInSegment = 10 * kPlanSegment * kPlanGradient;
    return "is steeper than 1 in " + std::to_string(kHeightsInSegment / TrackPlan::kSteepest);
  }
  return {};
}

}  // namespace

std::string check_pieces(const TrackPlan& plan) {
  if (plan.width < TrackPlan::kNarrowest || plan.width > TrackPlan::kWidest) {
    return "The road must be from " + in_metres(TrackPlan::kNarrowest) + " to " +
           in_metres(TrackPlan::kWidest) + " wide.";
  }
  if (plan.pieces.size() > TrackPlan::kMostPieces) {
    return "The lap has " + std::to_string(plan.pieces.size()) +
           " straights and arcs, and a track has room for " +
           std::to_string(TrackPlan::kMostPieces) + ".";
  }
  int lap = 0;
  for (std::size_t i = 0; i < plan.pieces.size(); ++i) {
    const std::string fault = fault_of_piece(plan.pieces[i], plan.width);
    if (!fault.empty()) {
      return "Piece " + std::to_string(i + 1) + ", which begins " + segments_in_metres(lap) +
             " along the plan, " + fault + ".";
    }
    lap += plan.pieces[i].segments;
  }
  if (lap < TrackPlan::kShortestLap || lap > TrackPlan::kLongestLap) {
    return "The lap is " + segments_in_metres(lap) + " long, and must be from " +
           segments_in_metres(TrackPlan::kShortestLap) + " to " +
           segments_in_metres(TrackPlan::kLongestLap) + ".";
  }
  if (plan.start_line < 0 || plan.start_line >= lap) return "The start line is not on the lap.";
  return {};
}

std::string check_closure(const TrackPlan& plan, const std::vector<Vector>& edge) {
  const i32 askew = std::abs(heading_gap(plan));
  if (askew > TrackPlan::kMostHeadingGap) {
    const int tenths = divide_rounded(i64{askew} * 3600, kPlanTurn);
    return "The lap ends at an angle of " + std::to_string(tenths / 10) + "." +
           std::to_string(tenths % 10) + " degrees to its start.";
  }
  const int gap = to_polar(edge.back().x, edge.back().z).distance;
  const int allowed = segments_in_lap(plan) / TrackPlan::kSegmentsPerUnitOfGap;
  if (gap <= allowed) return {};
  return "The lap ends " + in_metres(gap) + " from its start, and must end within " +
         in_metres(allowed) + ".";
}

std::string check_heights(const std::vector<Vector>& edge) {
  const auto [lowest, highest] = std::minmax_element(
      edge.begin(), edge.end(), [](const Vector& a, const Vector& b) { return a.y < b.y; });
  if (highest->y - lowest->y <= TrackPlan::kMostHeight) return {};
  constexpr int kHeightsInUnit = 10;
  return "The highest point, " + segments_in_metres(static_cast<int>(highest - edge.begin())) +
         " after the start line, is " + in_metres((highest->y - lowest->y) / kHeightsInUnit) +
         " above the lowest, and the game allows " +
         in_metres(TrackPlan::kMostHeight / kHeightsInUnit) + ".";
}

}  // namespace revs
