// Plans for the tests of the track writer, which reach limits that the built-in circuits do not.
#pragma once

#include <random>
#include <vector>

#include "revs/circuit/track_plan.hpp"

namespace support {

/// Two straights of this many segments, joined by half circles to the right.
inline revs::TrackPlan oval_plan(int straight = 150, int end = 64) {
  const revs::TrackPiece side = {straight, 0, 0};
  const revs::TrackPiece half_circle = {end, revs::kPlanTurn / 2 / end, 0};
  return {"Oval", 320, 0, {side, half_circle, side, half_circle}, 100};
}

/// A wild lap of up to the most pieces, which may cross itself. Its second half is its first half
/// turned round, so it closes.
inline revs::TrackPlan wild_plan(unsigned seed) {
  using revs::TrackPlan;
  std::mt19937 random(seed);
  const auto between = [&random](int least, int most) {
    return least + static_cast<int>(random() % static_cast<unsigned>(most - least + 1));
  };
  TrackPlan plan;
  plan.name = "Wild";
  plan.width = between(TrackPlan::kNarrowest, TrackPlan::kWidest);
  plan.heading = between(0, revs::kPlanTurn - 1);
  constexpr int kClosingArc = 64;
  const int pieces = seed % 2 == 0 ? TrackPlan::kMostPieces / 2 - 1 : between(4, 30);
  const int half_lap = between(TrackPlan::kShortestLap, TrackPlan::kLongestLap) / 2 - kClosingArc;
  const int sharpest = revs::sharpest_left_turn(plan.width);
  revs::i64 turned = 0;
  int segments = 0;
  for (int i = 1; i <= pieces; ++i) {
    const int length = half_lap * i / pieces - segments;
    const int size = between(0, sharpest) >> between(0, 6);
    const int turn = size * between(-1, 1);
    plan.pieces.push_back({length, turn, between(-8, 8) * revs::kPlanGradient});
    turned += revs::i64{turn} * length;
    segments += length;
  }
  const int rest = revs::wrap(static_cast<int>((revs::kPlanTurn / 2 - turned) % revs::kPlanTurn),
                              revs::kPlanTurn);
  plan.pieces.push_back({kClosingArc, rest / kClosingArc, 0});
  const std::vector<revs::TrackPiece> half = plan.pieces;
  plan.pieces.insert(plan.pieces.end(), half.begin(), half.end());
  plan.start_line = between(0, 2 * (half_lap + kClosingArc) - 1);
  return plan;
}

inline bool is_same_point(const revs::Vector& a, const revs::Vector& b) {
  return a.x == b.x && a.y == b.y && a.z == b.z;
}

}  // namespace support
