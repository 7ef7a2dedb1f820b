// A journey as it was recorded or drawn, in metres, and the steps that take the faults out of it.
#pragma once

#include <vector>

#include "tools/circuit/point.hpp"

namespace circuit {

struct Fix {
  Point at;
  double height = 0;
};

/// Unlike a Loop, a trace has two ends.
using Trace = std::vector<Fix>;

inline Fix mix(const Fix& a, const Fix& b, double share_of_b) {
  return {a.at + share_of_b * (b.at - a.at), a.height + share_of_b * (b.height - a.height)};
}

std::vector<Point> points_of(const Trace& trace);
double trace_length(const Trace& trace);
double median(std::vector<double> values);

/// Removes repeated points, and the brief leaps far from the path that a GPS receiver makes.
Trace without_glitches(const Trace& trace);

/// Averages away any scatter from one point to the next, and the scribble of a receiver that is
/// standing still. A clean line is returned as it is.
Trace without_scatter(const Trace& trace);

/// Points exactly `step` apart along the trace, and then its last point.
Trace in_even_steps(const Trace& trace, double step);

}  // namespace circuit
