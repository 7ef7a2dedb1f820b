// The easy way to design a circuit: as a polygon whose corners are rounded off. The built-in
// circuits and the numbered ones are both made this way, and then turned into a TrackPlan.
#pragma once

#include <string>
#include <vector>

#include "revs/circuit/track_plan.hpp"

namespace revs {

/// A corner of the polygon, where two straights of the centre line would meet. All is in metres.
struct Peg {
  int east = 0;
  int north = 0;
  int radius = 0;  ///< Of the centre line. The arc must fit between the neighbouring pegs' arcs.
  int height = 0;
  const char* name = nullptr;
};

struct CircuitOutline {
  std::string name;
  int width = 0;  ///< In the game's units.
  /// The start line is on the straight from the last peg to the first, this many metres before the
  /// first corner begins.
  int run_to_first_corner = 0;
  std::vector<Peg> pegs;
};

struct PlannedOutline {
  TrackPlan plan;
  std::vector<int> apexes;  ///< The middle of each peg's arc, in segments from the start line.
};

/// Straights and arcs are rounded to whole segments, which moves the road by a few metres.
PlannedOutline plan_outline(const CircuitOutline& outline);

}  // namespace revs
