#include "tools/circuit/clean/trace.hpp"

#include <algorithm>

namespace circuit {
namespace {

/// A line of fewer points was drawn by hand, so its zigzags and leaps are meant.
constexpr std::size_t kFewestRecordedPoints = 60;

/// If a glitch begins at `first`, returns how many points it has. It leaps out and back, each time
/// much farther than the steps on either side, and than the way straight past it.
std::size_t glitch_size(const Trace& trace, std::size_t first, Point before, double usual_step) {
  constexpr std::size_t kLongestGlitch = 3;
  constexpr double kLeap = 2.5;
  const double out = length(trace[first].at - before);
  if (out < kLeap * usual_step) return 0;
  for (std::size_t size = 1; size <= kLongestGlitch && first + size < trace.size(); ++size) {
    const Point after = trace[first + size].at;
    const double back = length(after - trace[first + size - 1].at);
    const double past = length(after - before) / std::sqrt(static_cast<double>(size));
    const double reach = size == 1 ? 1 : 4 * kLeap;  // Two long sides and a hairpin look alike.
    if (std::min(out, back) > reach * kLeap * past / 2) return size;
  }
  return 0;
}

/// Estimates the standard deviation of independent errors in the points. These put each point on
/// the other side of its neighbours' chord from the last, whereas a curve keeps to one side.
double scatter_of(const Trace& trace) {
  constexpr double kMedianToVariance = 2;  // for normal errors
  std::vector<double> zigzags;
  Point last;
  for (std::size_t i = 1; i + 1 < trace.size(); ++i) {
    const Point way =
        unit(trace[std::min(i + 4, trace.size() - 1)].at - trace[i < 4 ? 0 : i - 4].at);
    const Point offset = trace[i].at - (trace[i - 1].at + trace[i + 1].at) / 2.0;
    zigzags.push_back(-cross(way, offset) * cross(way, last));
    last = offset;
  }
  return std::sqrt(std::max(0.0, kMedianToVariance * median(zigzags)));
}

}  // namespace

std::vector<Point> points_of(const Trace& trace) {
  std::vector<Point> points;
  points.reserve(trace.size());
  for (const Fix& fix : trace) points.push_back(fix.at);
  return points;
}

double trace_length(const Trace& trace) {
  double sum = 0;
  for (std::size_t i = 1; i < trace.size(); ++i) sum += length(trace[i].at - trace[i - 1].at);
  return sum;
}

double median(std::vector<double> values) {
  if (values.empty()) return 0;
  std::sort(values.begin(), values.end());
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

Trace without_glitches(const Trace& trace) {
  constexpr double kSamePointMetres = 0.001;
  Trace distinct;
  std::vector<double> steps;
  for (const Fix& fix : trace) {
    const double step = distinct.empty() ? 1 : length(fix.at - distinct.back().at);
    if (step < kSamePointMetres) continue;
    steps.push_back(step);
    distinct.push_back(fix);
  }
  if (distinct.size() < kFewestRecordedPoints) return distinct;

  // A first or last fix that is this far from the next came before the receiver was ready.
  constexpr double kLostMetres = 5000;
  const double usual_step = median(steps);
  if (steps.back() > kLostMetres + 10 * usual_step) distinct.pop_back();
  if (steps[1] > kLostMetres + 10 * usual_step) distinct.erase(distinct.begin());
  Trace kept = {distinct[0]};
  for (std::size_t i = 1; i < distinct.size(); ++i) {
    i += glitch_size(distinct, i, kept.back().at, usual_step);
    kept.push_back(distinct[i]);
  }
  return kept;
}

Trace without_scatter(const Trace& trace) {
  constexpr double kLeastScatterMetres = 0.05;
  constexpr double kMostScatterMetres = 15;
  const double scatter = trace.size() < kFewestRecordedPoints ? 0 : scatter_of(trace);
  if (scatter < kLeastScatterMetres || scatter > kMostScatterMetres) return trace;

  // Each run of points that stays near its own mean is replaced by that mean.
  const double radius = 4 * scatter;
  Trace means = {trace[0]};
  int count = 0;
  for (const Fix& fix : trace) {
    if (length(fix.at - means.back().at) > radius) {
      means.push_back(fix);
      count = 0;
    }
    means.back() = mix(means.back(), fix, 1.0 / ++count);
  }
  if (trace.front().at == trace.back().at) means.push_back(means.front());
  return means;
}

Trace in_even_steps(const Trace& trace, double step) {
  Trace even;
  double along = 0;  // from the start of this side to the next new point
  for (std::size_t i = 1; i < trace.size(); ++i) {
    const double side = length(trace[i].at - trace[i - 1].at);
    while (along < side) {
      even.push_back(mix(trace[i - 1], trace[i], along / side));
      along += step;
    }
    along -= side;
  }
  even.push_back(trace.back());
  return even;
}

}  // namespace circuit
