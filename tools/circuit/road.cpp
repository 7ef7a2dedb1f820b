#include "tools/circuit/road.hpp"

#include <algorithm>

#include "revs/circuit/track_file.hpp"
#include "tools/circuit/fit/arc_chain.hpp"
#include "tools/circuit/text.hpp"

namespace circuit {

Point metres_of(const revs::Vector& point) { return kMetresInUnit * Point(point.x, point.z); }

void check_track_file(revs::Bytes file) {
  const std::vector<revs::TrackSite> sites = revs::find_track_sites(file);
  if (sites.empty() || sites[0].offset != 0)
    throw Refusal("it is not a track file, or is cut short. \"revs-circuit compile\" makes one");
  if (!sites[0].intact) throw Refusal("the track is damaged: it fails the game's checksum");
}

Road::Road(revs::Bytes file) {
  check_track_file(file);
  const std::vector<revs::RoadLine> lines = revs::road_of_track(file);
  if (lines.empty()) throw Refusal("revs-circuit did not make this track, so cannot read its road");
  name = revs::read_track(file, "").name;
  for (const revs::RoadLine& line : lines) {
    centre.push_back((metres_of(line.left) + metres_of(line.right)) / 2.0);
    heights.push_back(line.right.y * kMetresInUnit / 10);
    width += length(metres_of(line.left - line.right)) / static_cast<double>(lines.size());
  }
  if (perimeter(centre) < kSegmentMetres) throw Refusal("the track is damaged: it has no length");
}

std::vector<Corner> Road::corners() const {
  constexpr double kWidestRadiusMetres = 450;
  constexpr double kLeastDegrees = 20;
  const auto size = static_cast<int>(centre.size());
  std::vector<double> turns;
  std::vector<double> steps;
  for (int i = 0; i < size; ++i) {
    const Point on = round_at(centre, i + 1) - centre[i];
    turns.push_back(turn_between(centre[i] - round_at(centre, i - 1), on));
    steps.push_back(length(on));
  }
  // The game's road is in whole units, which makes each segment's turn a little rough.
  turns = blur(turns, 1.2);
  steps = blur(steps, 1.2);
  const auto side = [&](int i) {
    const double turn = round_at(turns, i);
    return std::abs(turn) * kWidestRadiusMetres < round_at(steps, i) ? 0 : std::copysign(1, turn);
  };

  std::vector<Corner> found;
  for (int first = 0; first < size; ++first) {
    if (side(first) == 0 || side(first) == side(first - 1)) continue;
    Corner corner{first, 0, kWidestRadiusMetres};
    double whole = 0;
    for (int i = first; side(i) == side(first); ++i) {
      whole += round_at(turns, i);
      corner.radius = std::min(corner.radius, round_at(steps, i) / std::abs(round_at(turns, i)));
    }
    for (double done = turns[first]; done / whole < 0.5;) done += round_at(turns, ++corner.apex);
    corner.apex %= size;
    corner.degrees = whole * 180 / kPi;
    if (std::abs(corner.degrees) >= kLeastDegrees) found.push_back(corner);
  }
  return found;
}

std::string Road::summary() const {
  const std::vector<Corner> all = corners();
  const auto left = std::count_if(all.begin(), all.end(), [](Corner c) { return c.degrees > 0; });
  const auto [lowest, highest] = std::minmax_element(heights.begin(), heights.end());
  const double rise = *highest - *lowest;
  return decimal(perimeter(centre) / 1000, 2) + " km, " +
         (is_clockwise(centre) ? "clockwise, " : "anticlockwise, ") + std::to_string(all.size()) +
         (all.size() == 1 ? " corner (" : " corners (") + std::to_string(all.size() - left) +
         " right, " + std::to_string(left) + " left), " + decimal(width, 1) + " m wide" +
         (rise < 1 ? "" : ", " + decimal(rise) + " m of hills");
}

}  // namespace circuit
