// Circuits of our own, in metres, and the files in which people might have them.
#pragma once

#include <algorithm>
#include <random>
#include <string>
#include <vector>

#include "tools/circuit/compiler.hpp"
#include "tools/circuit/text.hpp"

namespace circuit::made_up {

struct Bend {
  Point at;  ///< Where the straights on each side would meet.
  double radius;
};

/// Straights joined by arcs, with a point every 5 m, from the middle of the first straight.
inline Loop line_round(const std::vector<Bend>& bends) {
  Loop line = {(bends.back().at + bends[0].at) / 2.0};
  for (int i = 0; i < static_cast<int>(bends.size()); ++i) {
    const Point in = unit(bends[i].at - round_at(bends, i - 1).at);
    const double turn = turn_between(in, round_at(bends, i + 1).at - bends[i].at);
    const Point entry = bends[i].at - in * bends[i].radius * std::tan(std::abs(turn) / 2);
    const Point spoke = -std::copysign(bends[i].radius, turn) * left_of(in);
    for (int step = 0; step <= 24; ++step)
      line.push_back(entry - spoke + spoke * std::polar(1.0, turn * step / 24));
  }
  return resample(line, 5);
}

/// About 2.6 km anticlockwise, with a chicane, a hairpin and a long sweep: 9 corners in all.
inline Loop club_circuit() {
  return line_round({{{700, 0}, 60},
                     {{760, 420}, 150},
                     {{420, 460}, 25},
                     {{395, 425}, 25},
                     {{250, 430}, 80},
                     {{200, 560}, 30},
                     {{60, 560}, 30},
                     {{120, 250}, 90},
                     {{-160, 0}, 22}});
}

inline Loop figure_of_eight() {
  return line_round({{{400, 250}, 70}, {{400, -250}, 70}, {{-400, 250}, 70}, {{-400, -250}, 70}});
}

inline Loop oval() {
  return line_round({{{800, 0}, 140}, {{800, 300}, 140}, {{0, 300}, 140}, {{0, 0}, 140}});
}

inline Loop scaled(Loop line, double scale) {
  for (Point& point : line) point *= scale;
  return line;
}

inline Loop closed(Loop line) {
  line.push_back(line[0]);
  return line;
}

inline Drawing drawing_of(const std::vector<Loop>& lines) {
  Drawing drawing;
  for (const Loop& line : lines) {
    drawing.begin_line("");
    for (const Point point : line) drawing.add({point, {}, {}});
  }
  return drawing;
}

/// The lap, back in the coordinates of a drawing in metres.
inline Loop in_place(const Lap& lap, Loop line) {
  for (Point& point : line) point -= lap.ground.to_metres({});
  return line;
}

inline std::string csv_of(const Loop& line) {
  std::string text;
  for (const Point point : line)
    text += decimal(point.real(), 2) + ',' + decimal(point.imag(), 2) + '\n';
  return text;
}

/// What a receiver records in some laps: it stands in the pits, joins the circuit, and comes in
/// again. Its error drifts slowly, scatters from fix to fix, and now and then leaps.
inline Loop gps_trace(const Loop& circuit, double laps, double metres_per_fix, unsigned seed) {
  std::mt19937 random(seed);
  const auto error = [&random] {  // The standard deviation is 1 m each way.
    const auto dice = [&random] { return static_cast<double>(random() % 2001) / 1000 - 1; };
    Point sum;
    for (int i = 0; i < 3; ++i) sum += Point{dice(), dice()};
    return sum;
  };
  const Loop lap = resample(circuit, metres_per_fix);
  const Point way = direction_at(lap, 0);
  const Point pit = lap[0] - 60.0 * way - 45.0 * left_of(way);
  Loop path(80, pit);
  const auto drive_to = [&](Point to) {
    while (length(to - path.back()) > metres_per_fix)
      path.push_back(path.back() + metres_per_fix * unit(to - path.back()));
  };
  drive_to(lap[0]);
  for (int i = 0; i < laps * static_cast<double>(lap.size()); ++i) path.push_back(round_at(lap, i));
  drive_to(pit);

  Point drift;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const double memory = std::exp(-metres_per_fix / 300);
    drift = memory * drift + 1.5 * std::sqrt(1 - memory * memory) * error();
    path[i] += drift + error() + (i % 157 == 100 ? Point(150, -90) : Point());
  }
  return path;
}

inline CompileOptions named(const std::string& name) {
  CompileOptions options;
  options.name = name;
  return options;
}

/// The message of the Refusal that some work throws, or "accepted".
template <class Work>
std::string refusal_of(Work work) {
  try {
    work();
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
  return "accepted";
}

}  // namespace circuit::made_up
