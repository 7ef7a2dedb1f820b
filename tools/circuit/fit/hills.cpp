#include "tools/circuit/fit/hills.hpp"

#include <algorithm>

#include "tools/circuit/loop.hpp"

namespace circuit {
namespace {

using revs::TrackPlan;

constexpr double kMetresInHeightUnit = 0.0038;

/// Splits the piece in which a steady slope misses the heights most. Returns false if none misses
/// by enough to matter.
bool split_at_worst_miss(TrackPlan& plan, const std::vector<double>& heights) {
  constexpr int kShortestPart = 8;  // segments
  double worst = 0.3;               // metres
  std::ptrdiff_t worst_piece = -1;
  int worst_segment = 0;
  int start = 0;
  for (int i = 0; i < static_cast<int>(plan.pieces.size()); ++i) {
    const int segments = plan.pieces[i].segments;
    const double slope = (round_at(heights, start + segments) - heights[start]) / segments;
    for (int n = kShortestPart; n <= segments - kShortestPart; ++n) {
      const double miss = std::abs(heights[start] + n * slope - heights[start + n]);
      if (miss <= worst) continue;
      worst = miss;
      worst_piece = i;
      worst_segment = n;
    }
    start += segments;
  }
  if (worst_piece < 0) return false;
  revs::TrackPiece first = plan.pieces[worst_piece];
  first.segments = worst_segment;
  plan.pieces[worst_piece].segments -= worst_segment;
  plan.pieces.insert(plan.pieces.begin() + worst_piece, first);
  return true;
}

}  // namespace

double add_hills(TrackPlan& plan, std::vector<double> heights) {
  constexpr double kBlurSegments = 10;  // Heights from GPS are much rougher than its positions.
  constexpr double kShareOfLimit = 0.92;
  heights = blur(heights, kBlurSegments);
  double steepest = 0;
  for (int i = 0; i < static_cast<int>(heights.size()); ++i)
    steepest = std::max(steepest, std::abs(round_at(heights, i + 1) - heights[i]));
  const auto [lowest, highest] = std::minmax_element(heights.begin(), heights.end());
  const double excess = std::max((*highest - *lowest) / TrackPlan::kMostHeight,
                                 steepest * revs::kPlanGradient / TrackPlan::kSteepest) /
                        kMetresInHeightUnit;
  const double share = 1 / std::max(1.0, excess / kShareOfLimit);
  for (double& height : heights) height *= share;

  while (plan.pieces.size() < TrackPlan::kMostPieces && split_at_worst_miss(plan, heights)) {
  }
  int start = 0;
  for (revs::TrackPiece& piece : plan.pieces) {
    const double rise = round_at(heights, start + piece.segments) - heights[start];
    piece.gradient = static_cast<revs::i32>(
        std::lround(rise / kMetresInHeightUnit / piece.segments * revs::kPlanGradient));
    start += piece.segments;
  }
  return share;
}

}  // namespace circuit
