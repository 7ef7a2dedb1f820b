// A circuit starts as a plain polygon. Features such as hairpins and chicanes are then added to its
// sides, and each is kept only if it leaves room for the rest. Last, the corners get their radii
// and heights. If the result is not a good circuit, the dice roll on and it all starts again.
//
// Lengths are in metres. The dice are never rolled twice in one expression, because compilers
// differ in the order that they would do that.
#include "revs/circuit/random_circuit.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "revs/circuit/circuit_outline.hpp"
#include "revs/circuit/plan_checks.hpp"
#include "revs/circuit/road_shaper.hpp"
#include "revs/model/trig.hpp"

namespace revs {
namespace {

using Pegs = std::vector<Peg>;

constexpr int kLeastPegSpacing = 56;
constexpr int kTightestRadius = 24;

constexpr int angle_of_degrees(int degrees) { return degrees * kTurn / 360; }

/// This is the SplitMix64 generator.
class CircuitDice {
 public:
  explicit CircuitDice(u32 seed) : state_(seed) {}

  /// Both ends are included.
  int between(int least, int most) {
    state_ += 0x9E3779B97F4A7C15;
    u64 bits = (state_ ^ state_ >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return least + static_cast<int>((bits >> 32) * static_cast<u32>(most - least + 1) >> 32);
  }
  int sign() { return 2 * between(0, 1) - 1; }

 private:
  u64 state_;
};

const Peg& peg_at(const Pegs& pegs, int index) {
  const int count = static_cast<int>(pegs.size());
  if (index < 0) return pegs[index + count];
  return pegs[index < count ? index : index - count];
}

/// Side i of the polygon leads to peg i. Side 0 is the main straight.
Polar side_to(const Pegs& pegs, int index) {
  const Peg& from = peg_at(pegs, index - 1);
  const Peg& to = peg_at(pegs, index);
  return to_polar(to.east - from.east, to.north - from.north);
}

int perimeter_of(const Pegs& pegs) {
  int sum = 0;
  for (int i = 0; i < static_cast<int>(pegs.size()); ++i) sum += side_to(pegs, i).distance;
  return sum;
}

struct PegRoom {
  int turn;    // right is positive, out of kTurn
  int radius;  // of the widest arc that takes no more than its half of either side
};

PegRoom room_at(const Pegs& pegs, int index) {
  constexpr int kLongestCut = 130;
  const Polar in = side_to(pegs, index);
  const Polar out = side_to(pegs, index + 1);
  const int turn = wrap(out.bearing - in.bearing, kTurn);
  const int cut = std::min(std::min(in.distance, out.distance) / 2, kLongestCut);
  return {turn, cut * cosine(std::abs(turn) / 2) / std::max(sine(std::abs(turn) / 2), 1)};
}

/// Positive if `point` is to the left of the line from `from` to `to`.
int side_of_line(const Peg& from, const Peg& to, const Peg& point) {
  return (to.east - from.east) * (point.north - from.north) -
         (to.north - from.north) * (point.east - from.east);
}

bool is_near_line(const Peg& from, const Peg& to, const Peg& point) {
  const auto dot = [](const Peg& origin, const Peg& a, const Peg& b) {
    return (a.east - origin.east) * (b.east - origin.east) +
           (a.north - origin.north) * (b.north - origin.north);
  };
  constexpr int kNearSquared = kLeastPegSpacing * kLeastPegSpacing;
  if (dot(from, to, point) <= 0) return dot(from, point, point) < kNearSquared;
  if (dot(to, from, point) <= 0) return dot(to, point, point) < kNearSquared;
  const i64 area = side_of_line(from, to, point);
  return area * area < i64{kNearSquared} * dot(from, to, to);
}

bool do_sides_clash(const Peg& a, const Peg& b, const Peg& c, const Peg& d) {
  const auto are_apart = [&](int Peg::*axis) {
    return std::min(a.*axis, b.*axis) - std::max(c.*axis, d.*axis) >= kLeastPegSpacing ||
           std::min(c.*axis, d.*axis) - std::max(a.*axis, b.*axis) >= kLeastPegSpacing;
  };
  if (are_apart(&Peg::east) || are_apart(&Peg::north)) return false;
  const bool cross = (side_of_line(a, b, c) > 0) != (side_of_line(a, b, d) > 0) &&
                     (side_of_line(c, d, a) > 0) != (side_of_line(c, d, b) > 0);
  return cross || is_near_line(a, b, c) || is_near_line(a, b, d) || is_near_line(c, d, a) ||
         is_near_line(c, d, b);
}

/// Whether the sides from `first` to `last`, and the corners at their ends, have room for a road.
bool have_room(const Pegs& pegs, int first, int last) {
  const int count = static_cast<int>(pegs.size());
  for (int i = first - 1; i <= last; ++i) {
    const PegRoom room = room_at(pegs, i);
    if (std::abs(room.turn) < angle_of_degrees(14) || room.radius < kTightestRadius) return false;
  }
  for (int i = first; i <= last; ++i) {
    for (int ahead = 2; ahead < count - 1; ++ahead) {
      if (do_sides_clash(peg_at(pegs, i - 1), pegs[i], peg_at(pegs, i + ahead - 1),
                         peg_at(pegs, i + ahead)))
        return false;
    }
  }
  return true;
}

// The main straight runs east, and from two to four more pegs make an arch to the north of it.
Pegs plain_polygon(CircuitDice& dice, int perimeter) {
  const int straight = dice.between(560, std::max(perimeter * 3 / 10, 620));
  const int half_span = straight * dice.between(50, 75) / 100;
  const int depth = std::max((perimeter - straight - 2 * half_span) * 6 / 10, 240);
  const int lean = dice.between(-35, 35);
  const int arch_pegs = dice.between(2, 4);
  Pegs pegs = {{straight / 2, 0}};
  for (int i = 0; i < arch_pegs; ++i) {
    const int angle = kTurn / 2 * (100 * i + 50 + dice.between(-22, 22)) / (100 * arch_pegs);
    const int reach = dice.between(80, 125);
    const int north = depth * reach / 100 * sine(angle) >> kSineBits;
    const int east = half_span * reach / 85 * cosine(angle) >> kSineBits;
    pegs.push_back({east + north * lean / 100, north});
  }
  pegs.push_back({-straight / 2, 0});
  return pegs;
}

// Each feature is a few pegs, placed as if the side ran east from 0 to `length`.

Pegs bulge_feature(CircuitDice& dice, int length) {
  const int along = length * dice.between(30, 70) / 100;
  return {{along, length * dice.between(16, 55) / 100}};
}

Pegs hairpin_feature(CircuitDice& dice, int length) {
  const int tip = length * dice.between(0, 100) / 100;
  const int half_width = dice.between(30, 55);
  const int depth = dice.between(130, 340);
  Pegs pegs = {{tip - half_width, depth}, {tip + half_width, depth}};
  // Where the side is long enough, the road keeps to it before the hairpin or after.
  constexpr int kLeastKept = 110;
  const int mouth = half_width + dice.between(5, 90);
  if (tip - mouth > kLeastKept) pegs.insert(pegs.begin(), {tip - mouth, 0});
  if (tip + mouth < length - kLeastKept) pegs.push_back({tip + mouth, 0});
  return pegs;
}

Pegs chicane_feature(CircuitDice& dice, int length) {
  const int along = length * dice.between(45, 75) / 100;
  const int step = dice.between(22, 34);
  return {{along - 20, step}, {along + 20, -step}};
}

Pegs esses_feature(CircuitDice& dice, int length) {
  const int bends = dice.between(2, 4);
  const int spacing = std::min(dice.between(90, 170), length / (bends + 1));
  int swing = spacing * dice.between(20, 38) / 100;
  Pegs pegs;
  for (int i = 0; i < bends; ++i, swing = -swing)
    pegs.push_back({(length + spacing * (2 * i + 1 - bends)) / 2, swing});
  return pegs;
}

void try_feature(CircuitDice& dice, int most_perimeter, Pegs& pegs) {
  constexpr int kShortestSide = 230;
  constexpr std::array<Pegs (*)(CircuitDice&, int), 7> kFeatures = {
      bulge_feature,   bulge_feature,   hairpin_feature, hairpin_feature,
      hairpin_feature, chicane_feature, esses_feature};
  const int index = dice.between(1, static_cast<int>(pegs.size()) - 1);
  const Polar side = side_to(pegs, index);
  if (side.distance < kShortestSide) return;
  const int kind = dice.between(0, kFeatures.size() - 1);
  Pegs feature = kFeatures[kind](dice, side.distance);
  // Most features go inside the polygon, which is to the left.
  const int left = dice.between(0, 3) == 0 ? -1 : 1;
  const Peg from = pegs[index - 1];
  const int east = sine(side.bearing);
  const int north = cosine(side.bearing);
  for (Peg& peg : feature) {
    peg = {from.east + ((peg.east * east - left * peg.north * north) >> kSineBits),
           from.north + ((peg.east * north + left * peg.north * east) >> kSineBits)};
  }
  Pegs changed = pegs;
  changed.insert(changed.begin() + index, feature.begin(), feature.end());
  if (have_room(changed, index, index + static_cast<int>(feature.size())) &&
      perimeter_of(changed) <= most_perimeter)
    pegs = std::move(changed);
}

/// Returns false unless there is a slow corner, and two real corners each way.
bool choose_radii(CircuitDice& dice, Pegs& pegs) {
  const int percent_fast = dice.between(25, 70);
  int sharpest = 0;
  int slowest = 0;
  int lefts = 0;
  int rights = 0;
  for (int i = 0; i < static_cast<int>(pegs.size()); ++i) {
    const PegRoom room = room_at(pegs, i);
    const bool is_fast = dice.between(1, 100) <= percent_fast;
    const int wanted = is_fast ? dice.between(100, 260) : dice.between(32, 90);
    pegs[i].radius = std::min(wanted, room.radius);
    if (std::abs(room.turn) >= angle_of_degrees(30)) ++(room.turn < 0 ? lefts : rights);
    if (std::abs(room.turn) > sharpest) slowest = i;
    sharpest = std::max(sharpest, std::abs(room.turn));
  }
  pegs[slowest].radius = std::min(pegs[slowest].radius, dice.between(kTightestRadius, 32));
  return sharpest >= angle_of_degrees(80) && lefts >= 2 && rights >= 2;
}

// The land is two waves round the lap: one long, and one shorter and lower.
void choose_heights(CircuitDice& dice, Pegs& pegs) {
  const int perimeter = std::max(perimeter_of(pegs), 1);
  const int long_height = dice.between(2, 8);
  const int long_phase = dice.between(0, kTurn - 1);
  const int short_height = dice.between(1, 3);
  const int short_phase = dice.between(0, kTurn - 1);
  const int short_waves = dice.between(2, 3);
  int along = 0;
  for (int i = 0; i < static_cast<int>(pegs.size()); ++i) {
    along += side_to(pegs, i).distance;
    const int angle = along * kTurn / perimeter;
    pegs[i].height = divide_rounded(long_height * sine(angle + long_phase) +
                                        short_height * sine(short_waves * angle + short_phase),
                                    1 << kSineBits);
  }
}

/// `edge` is from trace_edge().
bool keeps_apart(const std::vector<Vector>& edge, int width) {
  // This is 45 m, with 4 m more for the points that are skipped and for the writer's rounding.
  constexpr int kClearance = 49 * kGroundMetre / kUnit;
  constexpr int kNeighbours = 22;  // segments
  constexpr int kStride = 2;
  const int lap = static_cast<int>(edge.size()) - 1;
  const int to_middle = width * 128 / kPlanSegment;  // in 256ths of a segment
  std::vector<Vector> middle;
  for (int i = 0; i < lap; i += kStride) {
    const Vector along = edge[i + 1] - edge[i];
    middle.push_back(edge[i] + Vector{-along.z, 0, along.x}.scaled(to_middle, 8));
  }
  const int count = static_cast<int>(middle.size());
  for (int i = 0; i < count; ++i) {
    const int end = std::min(count, count + i - kNeighbours / kStride + 1);
    for (int j = i + kNeighbours / kStride; j < end;) {
      const Vector way = middle[j] - middle[i];
      const int reach = std::max(std::abs(way.x), std::abs(way.z));
      if (reach < kClearance && way.x * way.x + way.z * way.z < kClearance * kClearance)
        return false;
      // The centre line's segments are at most half as long again as the edge's.
      j += 1 + std::max(reach - kClearance, 0) / (kStride * kPlanSegment * 3 / 2);
    }
  }
  return true;
}

bool is_good_circuit(const TrackPlan& plan) {
  // These are 2.2 and 4.5 km, with room for the difference between the edge and the centre line.
  constexpr int kFewestSegments = 496;
  constexpr int kMostSegments = 974;
  constexpr int kGridSegments = 42;
  const int lap = segments_in_lap(plan);
  if (lap < kFewestSegments || lap > kMostSegments || plan.start_line < kGridSegments) return false;
  if (!check_pieces(plan).empty()) return false;
  const std::vector<Vector> edge = trace_edge(plan);
  return check_closure(plan, edge).empty() && keeps_apart(edge, plan.width);
}

/// Returns no pegs if the dice were unkind.
Pegs random_pegs(CircuitDice& dice) {
  constexpr int kMostTries = 40;
  const int perimeter = dice.between(2600, 4700);
  const int corners = perimeter / 330 + dice.between(1, 6);
  Pegs pegs = plain_polygon(dice, perimeter * dice.between(62, 80) / 100);
  if (!have_room(pegs, 0, static_cast<int>(pegs.size()) - 1)) return {};
  for (int i = 0; i < kMostTries && static_cast<int>(pegs.size()) < corners; ++i)
    try_feature(dice, perimeter, pegs);
  if (!choose_radii(dice, pegs)) return {};
  choose_heights(dice, pegs);
  // The polygon runs anticlockwise, and its mirror image clockwise.
  const int mirror = dice.sign();
  for (Peg& peg : pegs) peg.north *= mirror;
  return pegs;
}

}  // namespace

TrackPlan random_circuit(u32 number) {
  CircuitDice dice(number);
  CircuitOutline outline;
  outline.name = "Circuit " + std::to_string(number);
  outline.width = dice.between(300, 360);
  for (;;) {
    outline.pegs = random_pegs(dice);
    if (outline.pegs.empty()) continue;
    outline.run_to_first_corner = side_to(outline.pegs, 0).distance * 3 / 10;
    TrackPlan plan = plan_outline(outline).plan;
    if (is_good_circuit(plan)) return plan;
  }
}

}  // namespace revs
