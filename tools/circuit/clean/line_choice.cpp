#include "tools/circuit/clean/line_choice.hpp"

#include <algorithm>

#include "tools/circuit/loop.hpp"
#include "tools/circuit/text.hpp"

namespace circuit {
namespace {

struct Part {
  Candidate candidate;
  double length = 0;  ///< In the drawing's units, which is good enough for ranking.
  int joined = 0;     ///< How many other lines have been added to it.

  std::vector<DrawnPoint>& points() { return candidate.line.points; }
  double gap() const {
    return circuit::length(candidate.line.points.front().at - candidate.line.points.back().at);
  }
};

Part part_of(const DrawnLine& line, std::size_t number) {
  Part part{{line, "line " + std::to_string(number)}};
  if (!line.name.empty()) part.candidate.label += ", " + in_quotes(line.name);
  bool upright = true;
  for (std::size_t i = 1; i < line.points.size(); ++i) {
    const Point side = line.points[i].at - line.points[i - 1].at;
    part.length += length(side);
    upright = upright && side.real() * side.imag() == 0;
  }
  constexpr std::size_t kMostPointsInBox = 6;
  if (upright && line.points.size() <= kMostPointsInBox)
    part.candidate.line.kind = DrawnLine::Kind::kFrame;
  return part;
}

/// Adds to the end of `part` the line that carries on from there, if there is one. At a fork, the
/// line that is not a pit lane and turns least is taken.
bool extend(Part& part, std::vector<Part>& others, double tolerance) {
  const Point end = part.points().back().at;
  const Point way = unit(end - part.points().end()[-2].at);
  Part* best = nullptr;
  bool backwards = false;
  double best_score = -4;
  for (Part& other : others) {
    const std::vector<DrawnPoint>& points = other.points();
    if (points.empty() || other.gap() == 0) continue;
    for (const bool reversed : {false, true}) {
      const Point first = (reversed ? points.back() : points.front()).at;
      if (length(first - end) > tolerance) continue;
      const Point second = (reversed ? points.end()[-2] : points[1]).at;
      const bool pits = lower_case(other.candidate.line.name).find("pit") != std::string::npos;
      const double score = dot(way, unit(second - first)) - (pits ? 2 : 0);
      if (score <= best_score) continue;
      best = &other;
      backwards = reversed;
      best_score = score;
    }
  }
  if (!best) return false;
  if (backwards) std::reverse(best->points().begin(), best->points().end());
  part.points().insert(part.points().end(), best->points().begin(), best->points().end());
  part.length += best->length;
  part.candidate.line.kind = DrawnLine::Kind::kLine;
  ++part.joined;
  best->points().clear();
  return true;
}

void join(Part& part, std::vector<Part>& others) {
  constexpr double kToleranceShare = 0.005;  // of the first line's length
  const double tolerance = kToleranceShare * part.length;
  for (int end = 0; end < 2; ++end) {
    // Exact meetings come first, so that a short line is not stepped over.
    while (part.gap() > tolerance && (extend(part, others, 0) || extend(part, others, tolerance))) {
    }
    std::reverse(part.points().begin(), part.points().end());
  }
  if (part.joined > 0)
    part.candidate.label += " and " + std::to_string(part.joined) + " more that it leads into";
}

bool is_likelier(const Part& a, const Part& b) {
  return std::pair(a.candidate.line.kind, a.length) > std::pair(b.candidate.line.kind, b.length);
}

}  // namespace

std::vector<Candidate> likely_lines(const Drawing& drawing, const std::string& wanted) {
  std::vector<Part> parts;
  for (std::size_t i = 0; i < drawing.lines.size(); ++i) {
    const DrawnLine& line = drawing.lines[i];
    const bool chosen = wanted.empty() || wanted == std::to_string(i + 1) ||
                        lower_case(wanted) == lower_case(line.name);
    if (chosen && line.points.size() > 1) parts.push_back(part_of(line, i + 1));
  }
  if (parts.empty() && wanted.empty()) throw Refusal("no line in it has more than one point");
  if (parts.empty()) {
    throw Refusal("it has no line " + in_quotes(wanted) + ". Give a name, or a number from 1 to " +
                  std::to_string(drawing.lines.size()));
  }
  std::stable_sort(parts.begin(), parts.end(), is_likelier);

  constexpr std::size_t kMostJoined = 40;
  std::vector<Part> whole;
  for (std::size_t i = 0; i < parts.size() && whole.size() < kMostJoined; ++i) {
    if (parts[i].points().empty()) continue;
    whole.push_back(parts[i]);
    parts[i].points().clear();
    join(whole.back(), parts);
  }

  // A line that is tiny beside the longest is an arrow or a label, whatever its kind.
  constexpr double kLeastShare = 0.1;
  double longest = 0;
  for (const Part& part : whole) longest = std::max(longest, part.length);
  std::stable_sort(whole.begin(), whole.end(), is_likelier);
  std::stable_partition(whole.begin(), whole.end(),
                        [&](const Part& part) { return part.length >= kLeastShare * longest; });

  constexpr std::size_t kMostCandidates = 6;
  std::vector<Candidate> candidates;
  for (Part& part : whole) {
    // If the circuit is faulty, the user should hear of that, and not be given a grandstand.
    if (part.length < 2 * kLeastShare * whole[0].length) continue;
    if (part.candidate.line.kind == DrawnLine::Kind::kFrame && !candidates.empty() &&
        part.length > whole[0].length)
      continue;
    if (candidates.size() < kMostCandidates) candidates.push_back(std::move(part.candidate));
  }
  return candidates;
}

}  // namespace circuit
