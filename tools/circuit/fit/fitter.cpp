// The fit begins with hundreds of short arcs, which follow the line closely. Neighbours that bend
// alike are merged, a few at a time, and the chain is relaxed after each round. Arcs that are all
// but straight are then made so, and last the lengths are rounded to whole segments.
#include "tools/circuit/fit/fitter.hpp"

#include <algorithm>
#include <numeric>

#include "tools/circuit/fit/arc_chain.hpp"

namespace circuit {
namespace {

using revs::TrackPlan;

constexpr double kLineSpacingMetres = 4;
/// Of the road's centre. The game can hold a tighter left turn, but a car runs wide in it.
constexpr double kTightestRadiusMetres = 19;

/// Keeps only the points at which the line really bends (Douglas and Peucker's method).
Loop vertices_of(Loop line) {
  constexpr double kToleranceMetres = 0.4;
  const auto size = static_cast<int>(line.size());
  Loop vertices;
  // The method keeps the two points that it starts from, so they must be true vertices.
  const auto farthest_from_first = [&line] {
    return std::max_element(line.begin(), line.end(), [first = line[0]](Point a, Point b) {
      return length(a - first) < length(b - first);
    });
  };
  std::rotate(line.begin(), farthest_from_first(), line.end());
  std::vector<int> ends = {size, static_cast<int>(farthest_from_first() - line.begin())};
  for (int from = 0; !ends.empty();) {
    int farthest = from;
    double most = kToleranceMetres;
    for (int i = from + 1; i < ends.back(); ++i) {
      const double miss =
          length(nearest_on_segment(line[from], round_at(line, ends.back()), line[i]) - line[i]);
      if (miss > most) farthest = i;
      most = std::max(most, miss);
    }
    if (farthest != from) {
      ends.push_back(farthest);
    } else {
      vertices.push_back(line[from]);
      from = ends.back();
      ends.pop_back();
    }
  }
  return vertices;
}

/// Resampling splits a sharp vertex in two, and this puts them together again.
Loop without_tiny_sides(const Loop& vertices) {
  constexpr double kTinyMetres = 3.5;
  Loop kept;
  for (const Point vertex : vertices) {
    if (!kept.empty() && length(vertex - kept.back()) < kTinyMetres) {
      kept.back() = (kept.back() + vertex) / 2.0;
    } else {
      kept.push_back(vertex);
    }
  }
  if (length(kept.back() - kept.front()) < kTinyMetres) kept.pop_back();
  return kept;
}

/// People draw a bend as a few straight sides. This puts an arc in place of each vertex, as long as
/// the sides allow, so that the road does not copy the facets. A sharp point is cut well back, or
/// the road would have to swell into a keyhole to reach it.
Loop with_rounded_vertices(const Loop& line) {
  constexpr double kUsualDepthMetres = 6;   // from the vertex to the arc
  constexpr double kLongestCutMetres = 80;  // from the vertex to the ends of a gentle arc
  constexpr double kLeastRadiusMetres = 0.7 * kTightestRadiusMetres;
  constexpr int kSteps = 12;
  const Loop vertices = without_tiny_sides(vertices_of(line));
  Loop rounded;
  for (int i = 0; i < static_cast<int>(vertices.size()); ++i) {
    const Point in = vertices[i] - round_at(vertices, i - 1);
    const Point out = round_at(vertices, i + 1) - vertices[i];
    const double turn = turn_between(in, out);
    const double angle = std::max(std::abs(turn), 1e-6);
    const double wanted =
        std::max(std::min(kLongestCutMetres, kUsualDepthMetres / std::tan(angle / 4)),
                 kLeastRadiusMetres * std::tan(angle / 2));
    const double cut = std::min({length(in) / 2, length(out) / 2, wanted});
    const Point spoke = -std::copysign(cut / std::tan(angle / 2), turn) * left_of(unit(in));
    for (int step = 0; step <= kSteps; ++step)
      rounded.push_back(vertices[i] - cut * unit(in) +
                        spoke * (std::polar(1.0, turn * step / kSteps) - 1.0));
  }
  return rounded;
}

/// About how much making two arcs one would add to the integral of the squared misfit, in cubic
/// metres. One arc would end to the side of the two, and relaxing shares that out.
double merge_cost(const Arc& a, const Arc& b) {
  constexpr double kShareLeftAfterRelaxing = 1.0 / 40;
  const double first = a.segments * kSegmentMetres;
  const double second = b.segments * kSegmentMetres;
  const double shift = (a.curvature() - b.curvature()) * first * second / 2;
  return shift * shift * (first + second) * kShareLeftAfterRelaxing;
}

/// Merges some of the pairs that cost least, if they cost little or there are too many arcs. The
/// first arc stays first, so that it stays near the line's first point. Returns whether any were.
bool merge_some(std::vector<Arc>& arcs, std::size_t most_arcs) {
  constexpr double kCheapCubicMetres = 60;
  constexpr std::size_t kFewestArcs = 8;
  if (arcs.size() <= kFewestArcs) return false;
  std::vector<std::pair<double, std::size_t>> pairs;
  for (std::size_t i = 0; i + 1 < arcs.size(); ++i)
    pairs.emplace_back(merge_cost(arcs[i], arcs[i + 1]), i);
  std::sort(pairs.begin(), pairs.end());
  pairs.resize(arcs.size() / (arcs.size() > 2 * most_arcs ? 3 : 8));

  std::vector<char> touched(arcs.size());
  std::size_t count = arcs.size();
  for (const auto& [cost, i] : pairs) {
    if (touched[i] || touched[i + 1] || (cost > kCheapCubicMetres && count <= most_arcs)) continue;
    arcs[i].turn += arcs[i + 1].turn;
    arcs[i].segments += std::exchange(arcs[i + 1].segments, 0);
    touched[i] = touched[i + 1] = 1;
    --count;
  }
  const bool merged = count < arcs.size();
  arcs.erase(
      std::remove_if(arcs.begin(), arcs.end(), [](const Arc& arc) { return arc.segments == 0; }),
      arcs.end());
  return merged;
}

/// Two straights in a row must point the same way, so of two neighbours only the longer is marked,
/// unless the other hardly turns at all.
void mark_straights(std::vector<Arc>& arcs) {
  constexpr double kMostBulgeMetres = 1.5;
  constexpr double kLeastRadiusMetres = 700;
  constexpr double kMostShiftMetres = 1;
  std::vector<int> order(arcs.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](int a, int b) { return arcs[a].segments > arcs[b].segments; });
  for (const int i : order) {
    Arc& arc = arcs[i];
    const double shift = std::abs(arc.turn) * arc.segments * kSegmentMetres / 2;
    const Arc& before = round_at(arcs, i - 1);
    const Arc& after = round_at(arcs, i + 1);
    const double beside =
        (before.straight ? before.segments : 0) + (after.straight ? after.segments : 0);
    const bool fits = beside > 0 ? shift * (1 + beside / arc.segments) < kMostShiftMetres
                                 : shift / 4 < kMostBulgeMetres;
    if (fits && std::abs(arc.curvature()) * kLeastRadiusMetres < 1) arc.straight = true;
  }
}

/// Rounds the lengths that need it least, a third at a time, so that the rest can make up for them.
void make_lengths_whole(ArcChain& chain) {
  for (;;) {
    std::vector<Arc*> loose;
    for (Arc& arc : chain.arcs()) {
      if (!arc.whole) loose.push_back(&arc);
    }
    if (loose.empty()) return;
    const auto harm = [](const Arc* arc) { return std::abs(std::remainder(arc->segments, 1)); };
    std::stable_sort(loose.begin(), loose.end(), [&](Arc* a, Arc* b) { return harm(a) < harm(b); });
    loose.resize((loose.size() + 2) / 3);
    for (Arc* arc : loose) {
      arc->segments = std::max(1.0, std::round(arc->segments));
      arc->whole = true;
    }
    chain.relax(2);
  }
}

/// A plan's angles are clockwise from north.
revs::i32 plan_angle(double radians_left) {
  return static_cast<revs::i32>(std::lround(-radians_left / kRadiansInPlanAngle));
}

TrackPlan plan_of(const std::vector<Arc>& arcs, int width) {
  TrackPlan plan;
  plan.width = width;
  plan.heading = plan_angle(std::remainder(arcs[0].heading - kPi / 2, 2 * kPi));
  for (const Arc& arc : arcs) {
    const revs::i32 turn = std::clamp(arc.straight ? 0 : plan_angle(arc.turn / arc.segments),
                                      -revs::sharpest_left_turn(width), TrackPlan::kSharpestTurn);
    int left = static_cast<int>(arc.segments);
    if (!plan.pieces.empty() && plan.pieces.back().turn == turn) {
      left += plan.pieces.back().segments;
      plan.pieces.pop_back();
    }
    for (int parts = 1 + (left - 1) / TrackPlan::kLongestPiece; parts > 0; --parts) {
      plan.pieces.push_back({left / parts, turn, 0});
      left -= left / parts;
    }
  }
  return plan;
}

}  // namespace

Fit fit_plan(const Loop& centre, int width, int spare_pieces) {
  constexpr double kShareOfLimit = 0.97;  // The chain's limits give a little.
  constexpr int kMostSplits = TrackPlan::kLongestLap / TrackPlan::kLongestPiece;
  const double half_width = width * kMetresInUnit / 2;
  const auto most_turn = [](revs::i32 plan_limit, double edge_radius) {
    return std::min(kShareOfLimit * plan_limit * kRadiansInPlanAngle, kSegmentMetres / edge_radius);
  };
  const RoadLimits limits{
      half_width, most_turn(revs::sharpest_left_turn(width), kTightestRadiusMetres + half_width),
      most_turn(TrackPlan::kSharpestTurn, kTightestRadiusMetres - half_width)};
  Loop target = resample(with_rounded_vertices(centre), kLineSpacingMetres);
  const auto first = static_cast<std::ptrdiff_t>(nearest_index(target, centre[0]));
  std::rotate(target.begin(), target.begin() + first, target.end());
  ArcChain chain(target, limits);
  chain.relax(10);
  while (merge_some(chain.arcs(), TrackPlan::kMostPieces - kMostSplits - spare_pieces))
    chain.relax(2);
  for (int round = 0; round < 2; ++round) {
    chain.relax(3);
    mark_straights(chain.arcs());
  }
  chain.relax(4);
  make_lengths_whole(chain);
  chain.relax(6);
  return {plan_of(chain.arcs(), width), chain.arcs()[0].start, target};
}

}  // namespace circuit
