#include "revs/circuit/circuit_outline.hpp"

#include <algorithm>
#include <cstdlib>

#include "revs/circuit/road_shaper.hpp"
#include "revs/model/trig.hpp"

namespace revs {
namespace {

int units_of_metres(int metres) { return metres * kGroundMetre / kUnit; }

/// The straight that leads to a peg, and the arc round it.
struct OutlineLeg {
  Polar way;  // from the peg before
  int straight = 0;
  int arc = 0;    // in segments, as is `straight`
  int angle = 0;  // out of kTurn
  int cut = 0;    // from the peg to either end of the arc
  i32 gradient = 0;
};

void round_off(OutlineLeg& leg, int radius, int width) {
  const int angle = std::max(std::abs(leg.angle), 1);
  const int to_edge = leg.angle > 0 ? -width / 2 : width / 2;
  const i32 sharpest = leg.angle > 0 ? TrackPlan::kSharpestTurn : sharpest_left_turn(width);
  leg.arc = std::max(divide_rounded(i64{radius + to_edge} * angle, kRadian * kPlanSegment),
                     angle * (kPlanTurn / kTurn) / sharpest + 1);
  const i64 true_radius = i64{leg.arc} * kPlanSegment * kRadian / angle - to_edge;
  leg.cut = divide_rounded(true_radius * sine(angle / 2), std::max(cosine(angle / 2), 1));
}

std::vector<OutlineLeg> measure_legs(const CircuitOutline& outline) {
  const std::size_t count = outline.pegs.size();
  std::vector<OutlineLeg> legs(count);
  const auto before = [count](std::size_t i) { return (i + count - 1) % count; };
  for (std::size_t i = 0; i < count; ++i) {
    const Peg& from = outline.pegs[before(i)];
    const Peg& to = outline.pegs[i];
    legs[i].way =
        to_polar(units_of_metres(to.east - from.east), units_of_metres(to.north - from.north));
  }
  for (std::size_t i = 0; i < count; ++i) {
    legs[i].angle = wrap(legs[(i + 1) % count].way.bearing - legs[i].way.bearing, kTurn);
    round_off(legs[i], units_of_metres(outline.pegs[i].radius), outline.width);
  }
  for (std::size_t i = 0; i < count; ++i) {
    constexpr int kHeightsInUnit = 10;
    OutlineLeg& leg = legs[i];
    const int straight = leg.way.distance - leg.cut - legs[before(i)].cut;
    leg.straight = std::max(divide_rounded(straight, kPlanSegment), 0);
    const int rise = units_of_metres(outline.pegs[i].height - outline.pegs[before(i)].height);
    const int half_segments = 2 * leg.straight + leg.arc + legs[before(i)].arc;
    leg.gradient =
        std::clamp(divide_rounded(2 * rise * kHeightsInUnit * kPlanGradient, half_segments),
                   -TrackPlan::kSteepest, TrackPlan::kSteepest);
  }
  return legs;
}

std::vector<TrackPiece> pieces_of_legs(const std::vector<OutlineLeg>& legs) {
  std::vector<TrackPiece> pieces;
  const auto add = [&pieces](int segments, i32 turn, i32 gradient) {
    for (; segments > 0; segments -= TrackPlan::kLongestPiece)
      pieces.push_back({std::min(segments, TrackPlan::kLongestPiece), turn, gradient});
  };
  for (std::size_t i = 0; i < legs.size(); ++i) {
    const OutlineLeg& leg = legs[i];
    add(leg.straight, 0, leg.gradient);
    add(leg.arc, divide_rounded(leg.angle * (kPlanTurn / kTurn), leg.arc),
        (leg.gradient + legs[(i + 1) % legs.size()].gradient) / 2);
  }
  return pieces;
}

// Rounding leaves a gap of a few segments. Each pass takes a segment from, or gives one to, the
// straight that narrows it most. Short straights are spared, as they hold hairpins open.
void close_gap(std::vector<OutlineLeg>& legs, Vector gap) {
  constexpr int kShortestToChange = 6;  // segments
  const auto size = [](const Vector& v) { return i64{v.x} * v.x + i64{v.z} * v.z; };
  for (;;) {
    OutlineLeg* best = nullptr;
    int best_change = 0;
    Vector best_gap = gap;
    for (OutlineLeg& leg : legs) {
      if (leg.straight < kShortestToChange) continue;
      const Vector unit = {sine(leg.way.bearing), 0, cosine(leg.way.bearing)};
      for (const int change : {-1, 1}) {
        const Vector new_gap = gap + unit.scaled(change * kPlanSegment, kSineBits);
        if (size(new_gap) >= size(best_gap)) continue;
        best = &leg;
        best_change = change;
        best_gap = new_gap;
      }
    }
    if (!best) return;
    best->straight += best_change;
    gap = best_gap;
  }
}

}  // namespace

PlannedOutline plan_outline(const CircuitOutline& outline) {
  std::vector<OutlineLeg> legs = measure_legs(outline);
  PlannedOutline planned;
  TrackPlan& plan = planned.plan;
  plan.name = outline.name;
  plan.width = outline.width;
  plan.heading = legs[0].way.bearing * (kPlanTurn / kTurn);
  plan.pieces = pieces_of_legs(legs);
  close_gap(legs, trace_edge(plan).back());
  plan.pieces = pieces_of_legs(legs);
  plan.start_line =
      std::max(legs[0].straight - units_of_metres(outline.run_to_first_corner) / kPlanSegment, 0);

  int place = -plan.start_line;
  for (const OutlineLeg& leg : legs) {
    planned.apexes.push_back(place + leg.straight + leg.arc / 2);
    place += leg.straight + leg.arc;
  }
  return planned;
}

}  // namespace revs
