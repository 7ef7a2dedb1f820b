#include "revs/circuit/road_shaper.hpp"

#include <algorithm>

#include "revs/model/trig.hpp"

namespace revs {
namespace {

/// A plan's angles are this much finer than the game's.
constexpr int kPlanAngleParts = kPlanTurn / kTurn;

// Each arc aims at the heading with which the plan leaves it, so errors of rounding do not add up.
// The last arc also takes up the plan's gap in heading.
std::vector<Ramp> round_turns(const TrackPlan& plan, int heading) {
  const auto last_arc = std::find_if(plan.pieces.rbegin(), plan.pieces.rend(),
                                     [](const TrackPiece& piece) { return piece.turn != 0; });
  std::vector<Ramp> bends;
  i64 owed = modulo(plan.heading, kPlanTurn) - heading * kPlanAngleParts;
  for (const TrackPiece& piece : plan.pieces) {
    owed += i64{piece.turn} * piece.segments;
    if (piece.turn != 0 && &piece == &*last_arc) owed -= heading_gap(plan);
    const int turn = piece.turn == 0 ? 0 : divide_rounded(owed, piece.segments * kPlanAngleParts);
    owed -= i64{turn} * piece.segments * kPlanAngleParts;
    bends.push_back({piece.segments, turn});
  }
  return bends;
}

void lay_bends(const TrackPlan& plan, RoadProgram& program) {
  program.heading = modulo(plan.heading, kPlanTurn) / kPlanAngleParts;
  std::vector<Ramp> before_line;
  int to_line = plan.start_line;
  for (const Ramp& bend : round_turns(plan, program.heading)) {
    const int before = std::min(to_line, bend.segments);
    if (before > 0) before_line.push_back({before, bend.change});
    if (before < bend.segments) program.bends.push_back({bend.segments - before, bend.change});
    program.heading += before * bend.change;
    to_line -= before;
  }
  program.bends.insert(program.bends.end(), before_line.begin(), before_line.end());
  // Adding half a step makes the program round to the nearest direction.
  program.heading = modulo(program.heading + kTurn / kDirections / 2, kTurn);
}

// The slope changes steadily between evenly spaced knots. At each it is the mean of the plan's
// gradients as far as the knots on either side, with the nearest counting most.
void lay_hills(const TrackPlan& plan, RoadProgram& program) {
  constexpr int kLeastKnotSpacing = 24;  // segments
  std::vector<i32> gradients;
  i64 total = 0;
  for (const TrackPiece& piece : plan.pieces) {
    gradients.insert(gradients.end(), piece.segments, piece.gradient);
    total += i64{piece.gradient} * piece.segments;
  }
  std::rotate(gradients.begin(), gradients.begin() + plan.start_line, gradients.end());
  const int lap = static_cast<int>(gradients.size());
  const int knots = std::min(lap / kLeastKnotSpacing,
                             RoadProgram::kMostRamps - static_cast<int>(program.bends.size()));
  const auto slope_at = [&](int place) {
    const int reach = lap / knots;
    i64 sum = 0;
    for (int i = 0; i < reach; ++i) {
      sum += i64{gradients[(place + i) % lap] + gradients[(place + lap - 1 - i) % lap]} *
             (2 * (reach - i) - 1);
    }
    // Adding half a unit makes the program round to the nearest.
    return divide_rounded(sum, 2 * reach * reach) - divide_rounded(total, lap) + kPlanGradient / 2;
  };
  program.slope = slope_at(0);
  int slope = program.slope;
  for (int knot = 1; knot <= knots; ++knot) {
    const int segments = lap * knot / knots - lap * (knot - 1) / knots;
    const int change = divide_rounded(slope_at(lap * knot / knots) - slope, segments);
    program.hills.push_back({segments, change});
    slope += segments * change;
  }
}

/// Shares `needs` among the sections, each of which can take no more than its `room`. What one
/// cannot take passes to the next. Returns false if some is left after going round twice.
bool share_nudges(const std::vector<Vector>& needs, const std::vector<int>& room, i32 Vector::*axis,
                  std::vector<Vector>& nudges) {
  int owed = 0;
  for (int round = 0; round < 2; ++round) {
    for (std::size_t i = 0; i < needs.size(); ++i) {
      owed += round == 0 ? needs[i].*axis : nudges[i].*axis;
      nudges[i].*axis = std::clamp(owed, -room[i], room[i]);
      owed -= nudges[i].*axis;
    }
  }
  return owed == 0;
}

}  // namespace

int segments_in_lap(const TrackPlan& plan) {
  int lap = 0;
  for (const TrackPiece& piece : plan.pieces) lap += piece.segments;
  return lap;
}

i32 heading_gap(const TrackPlan& plan) {
  i64 total = 0;
  for (const TrackPiece& piece : plan.pieces) total += i64{piece.turn} * piece.segments;
  return wrap(static_cast<i32>(total % kPlanTurn), kPlanTurn);
}

std::vector<Vector> trace_edge(const TrackPlan& plan) {
  const auto to_units = [](i32 sines) {
    return static_cast<i32>((i64{sines} * kPlanSegment + (1 << (kSineBits - 1))) >> kSineBits);
  };
  std::vector<Vector> edge(1);
  edge.reserve(segments_in_lap(plan) + 1);
  i32 heading = plan.heading & (kPlanTurn - 1);
  Vector sum;
  for (const TrackPiece& piece : plan.pieces) {
    for (int i = 0; i < piece.segments; ++i) {
      const int chord =
          (heading + kPlanTurn + (piece.turn + kPlanAngleParts) / 2) / kPlanAngleParts;
      sum = sum + Vector{sine(chord), 0, cosine(chord)};
      edge.push_back({to_units(sum.x), 0, to_units(sum.z)});
      heading = (heading + piece.turn) & (kPlanTurn - 1);
    }
  }
  return edge;
}

RoadProgram program_of_plan(const TrackPlan& plan) {
  RoadProgram program;
  program.across_scale = divide_rounded(plan.width * 256, 4 * kPlanSegment);
  lay_bends(plan, program);
  lay_hills(plan, program);
  return program;
}

std::vector<Vector> wanted_edge(const std::vector<Vector>& edge, int start_line,
                                const RoadProgram& program) {
  const int lap = static_cast<int>(edge.size()) - 1;
  std::vector<i32> climbed(1);
  int slope = program.slope - kPlanGradient / 2;
  for (const Ramp& hill : program.hills) {
    for (int i = 0; i < hill.segments; ++i, slope += hill.change)
      climbed.push_back(climbed.back() + slope);
  }

  std::vector<Vector> wanted(lap);
  const i32 drift = climbed.back() / lap;
  for (int i = 0; i < lap; ++i) {
    const int at = (start_line + i) % lap;
    wanted[i] = {edge[at].x - edge.back().x * at / lap, (climbed[i] - drift * i) / kPlanGradient,
                 edge[at].z - edge.back().z * at / lap};
  }
  constexpr int kMiddleHeight = 4000;  // the game's heights run from 0 to 8,191
  const auto [lowest, highest] = std::minmax_element(
      wanted.begin(), wanted.end(), [](const Vector& a, const Vector& b) { return a.y < b.y; });
  const int lift = kMiddleHeight - (lowest->y + highest->y) / 2;
  for (Vector& point : wanted) point.y += lift;
  return wanted;
}

std::vector<Vector> find_nudges(const std::vector<RoadStep>& steps,
                                const std::vector<Vector>& wanted, const std::vector<int>& starts) {
  const int lap = static_cast<int>(steps.size());
  std::vector<Vector> needs;
  std::vector<int> room;
  for (std::size_t i = 0; i < starts.size(); ++i) {
    const int end = starts[(i + 1) % starts.size()];
    const int segments = modulo(end - starts[i], lap);
    Vector need = wanted[end] - wanted[starts[i]];
    for (int j = 0; j < segments; ++j) need = need - steps[(starts[i] + j) % lap].along;
    needs.push_back(need);
    room.push_back(std::min(segments, RoadProgram::kMostNudge));
  }
  std::vector<Vector> nudges(needs.size());
  for (const auto axis : {&Vector::x, &Vector::y, &Vector::z}) {
    if (!share_nudges(needs, room, axis, nudges)) return {};
  }
  return nudges;
}

}  // namespace revs
