#include "tools/circuit/clean/lap.hpp"

#include <algorithm>

#include "tools/circuit/clean/lap_finder.hpp"
#include "tools/circuit/clean/line_choice.hpp"
#include "tools/circuit/clean/trace.hpp"
#include "tools/circuit/text.hpp"

namespace circuit {
namespace {

/// Sizes below are counted in these, so that they suit a lap of any length.
constexpr int kPointsInLap = 3000;

/// A point with no height takes the last that was given.
Trace trace_of(const DrawnLine& line, const Ground& ground) {
  const auto first = std::find_if(line.points.begin(), line.points.end(),
                                  [](const DrawnPoint& point) { return point.height; });
  double height = first == line.points.end() ? 0 : first->height.value_or(0);
  Trace trace;
  for (const DrawnPoint& point : line.points) {
    height = point.height.value_or(height);
    trace.push_back({ground.to_metres(point.at), height});
  }
  return trace;
}

void check_size(const Trace& trace, const Ground& ground) {
  constexpr double kShortestMetres = 20;
  const double metres = trace_length(trace);
  if (metres > kLongestTraceMetres) {
    throw Refusal("the line is " + decimal(metres / 1000) + " km long, and the limit is " +
                  decimal(kLongestTraceMetres / 1000) + " km for all its laps");
  }
  if (ground.units() == Drawing::Units::kMetres && metres < kShortestMetres) {
    throw Refusal("the line is only " + decimal(metres, 2) +
                  " m long. If its numbers are degrees, name the columns lon and lat in a header");
  }
  if (trace.size() < 3 || metres < kShortestMetres)
    throw Refusal("the line is too short: a lap needs three different points, and 20 m");
}

/// Returns one lap of the trace, whose last point leads back to its first.
Trace one_lap(const Trace& trace, Lap& lap) {
  constexpr double kStepsAcross = 400;
  constexpr double kMostSteps = 300'000;
  constexpr double kWidestGapShare = 0.25;
  const double metres = trace_length(trace);
  const double across = length(Bounds(points_of(trace)).size());
  const double step = std::max(std::min(1.0, across / kStepsAcross), metres / kMostSteps);
  if (std::optional<FoundLap> found = find_repeated_lap(in_even_steps(trace, step), step)) {
    if (found->laps > 1.4) {
      lap.notes.push_back("The line goes round about " + decimal(found->laps, 1) +
                          " times, so the laps were averaged.");
    }
    return std::move(found->lap);
  }

  const double gap = length(trace.back().at - trace.front().at);
  // Someone who clicks on each corner may leave out the whole of the last side.
  constexpr std::size_t kMostClickedCorners = 30;
  const bool clicked = trace.size() > 3 && trace.size() <= kMostClickedCorners;
  if (gap > (clicked ? 2 : 1) * kWidestGapShare * metres) {
    throw Refusal("the line does not come back to its start. It begins at " +
                  lap.ground.describe(trace.front().at) + ", and ends at " +
                  lap.ground.describe(trace.back().at));
  }
  if (gap > metres / 100) {
    lap.notes.push_back("The line's ends were joined across a gap of " +
                        decimal(100 * gap / (metres + gap)) + "% of the lap.");
  }
  return trace;
}

Trace evenly_round(Trace lap) {
  lap.push_back(lap.front());
  Trace even = in_even_steps(lap, trace_length(lap) / kPointsInLap);
  even.resize(kPointsInLap, lap.front());
  return even;
}

/// Cuts out small loops and dead ends, such as a spin, or the ends of a line that overshoot.
Trace without_knots(const Trace& lap) {
  constexpr int kLongestKnot = kPointsInLap / 25;
  constexpr int kShortestKnot = 4;
  const double touching = 0.75 * trace_length(lap) / kPointsInLap;
  std::vector<char> cut(lap.size());
  for (int from = 0; from < kPointsInLap; ++from) {
    int size = kLongestKnot;
    while (size >= kShortestKnot && length(round_at(lap, from + size).at - lap[from].at) > touching)
      --size;
    for (int i = 1; size >= kShortestKnot && i < size; ++i) round_at(cut, from + i) = 1;
  }
  Trace kept;
  for (int i = 0; i < kPointsInLap; ++i) {
    if (!cut[i]) kept.push_back(lap[i]);
  }
  if (kept.size() < lap.size() / 2)
    throw Refusal("the line is a tangle, or goes out and back along one path");
  return evenly_round(kept);
}

/// Refuses a lap that turns round and goes back along its own path, as no road can.
void check_no_dead_end(const Lap& lap) {
  constexpr int kReach = 30;
  const double step = perimeter(lap.centre) / kPointsInLap;
  for (int i = 0; i < kPointsInLap; ++i) {
    const auto touches = [&](int reach) {
      return length(round_at(lap.centre, i - reach) - round_at(lap.centre, i + reach)) < 2 * step;
    };
    if (touches(kReach) && touches(2 * kReach))
      throw Refusal("the line doubles back on itself near " + lap.ground.describe(lap.centre[i]));
  }
}

Lap lap_of_line(const Drawing& drawing, const DrawnLine& line) {
  Lap lap;
  lap.ground = Ground(drawing.units, line);
  Trace trace = trace_of(line, lap.ground);
  if (drawing.units != Drawing::Units::kNone) trace = without_scatter(without_glitches(trace));
  check_size(trace, lap.ground);
  Trace round = without_knots(evenly_round(one_lap(trace, lap)));

  lap.start_is_marked = drawing.start.has_value();
  const Point start = drawing.start ? lap.ground.to_metres(*drawing.start) : trace[0].at;
  const auto first = static_cast<std::ptrdiff_t>(nearest_index(points_of(round), start));
  std::rotate(round.begin(), round.begin() + first, round.end());
  lap.centre = points_of(round);
  for (const Fix& fix : round) lap.heights.push_back(fix.height);
  check_no_dead_end(lap);

  std::vector<double> widths;
  for (const DrawnPoint& point : line.points) {
    if (point.width && *point.width > 0) widths.push_back(*point.width);
  }
  if (!widths.empty()) lap.width = median(widths);
  // The names in an SVG are mostly an editor's, such as "path123".
  const bool named = !line.name.empty() && drawing.units != Drawing::Units::kNone;
  lap.name = named ? line.name : drawing.name;
  return lap;
}

}  // namespace

Lap find_lap(const Drawing& drawing, const std::string& wanted) {
  const bool several = drawing.lines.size() > 1;
  std::string first_problem;
  for (const Candidate& candidate : likely_lines(drawing, wanted)) {
    try {
      Lap lap = lap_of_line(drawing, candidate.line);
      if (several && wanted.empty()) {
        lap.notes.insert(lap.notes.begin(), "Of " + std::to_string(drawing.lines.size()) +
                                                " lines, the circuit is taken to be " +
                                                candidate.label + ". --pick chooses another.");
      }
      return lap;
    } catch (const Refusal& refusal) {
      if (first_problem.empty())
        first_problem = (several ? candidate.label + ": " : "") + refusal.what();
    }
  }
  throw Refusal(first_problem);
}

}  // namespace circuit
