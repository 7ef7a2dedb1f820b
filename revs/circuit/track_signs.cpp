#include "revs/circuit/track_signs.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "revs/circuit/track_layout.hpp"
#include "revs/model/trig.hpp"

namespace revs {
namespace {

enum class SignShape : u8 { kStraight = 0, kFlag = 1, kChicane = 3, kRight = 4, kLeft = 5 };

struct PlacedSign {
  int segment;  // from the start of section 0
  SignShape shape;
  int section;   // the one that it is measured from
  Vector steps;  // from that section's start
};

int ground_reach(const Vector& way) { return std::max(std::abs(way.x), std::abs(way.z)); }

/// Returns nothing if the sign would be too far from every section's start, or in a car's way.
std::optional<PlacedSign> place_sign(const std::vector<RoadLine>& road,
                                     const std::vector<TrackSection>& sections, int segment,
                                     SignShape shape, bool on_right) {
  constexpr int kFromEdge = 200;
  constexpr int kLeastFromEdge = 130;
  constexpr int kHeight = 112;
  constexpr int kMostSteps = 127;
  const int lap = static_cast<int>(road.size());
  const RoadLine& line = road[modulo(segment, lap)];
  const Vector across = on_right ? line.right - line.left : line.left - line.right;
  const int width = to_polar(across.x, across.z).distance;
  const Vector point =
      line.centre() + across.scaled((width / 2 + kFromEdge) * 256 / width, 8) + Vector{0, kHeight};

  const int clearance = width / 2 + kLeastFromEdge;
  for (const RoadLine& other : road) {
    if (std::abs(other.right.x - point.x) > clearance + width) continue;
    const Vector way = other.centre() - point;
    if (ground_reach(way) < clearance && to_polar(way.x, way.z).distance < clearance) return {};
  }
  const auto from = [&](const TrackSection& section) { return point - road[section.start].right; };
  const auto nearest = std::min_element(sections.begin(), sections.end(),
                                        [&](const TrackSection& a, const TrackSection& b) {
                                          return ground_reach(from(a)) < ground_reach(from(b));
                                        });
  const auto in_steps = [](int length, int step) {
    return (length + step / 2 - modulo(length + step / 2, step)) / step;
  };
  const Vector way = from(*nearest);
  const Vector steps = {in_steps(way.x, track_layout::kSignGroundStep),
                        in_steps(way.y, track_layout::kSignHeightStep),
                        in_steps(way.z, track_layout::kSignGroundStep)};
  if (std::max(ground_reach(steps), std::abs(steps.y)) > kMostSteps) return {};
  return PlacedSign{modulo(segment - sections[0].start, lap), shape,
                    static_cast<int>(nearest - sections.begin()), steps};
}

std::vector<PlacedSign> place_signs(const std::vector<RoadLine>& road,
                                    const std::vector<TrackCorner>& corners,
                                    const std::vector<TrackSection>& sections) {
  constexpr int kWarning = 26;  // segments before the corner
  constexpr int kLeastWarning = 8;
  const int lap = static_cast<int>(road.size());
  std::vector<PlacedSign> signs;
  const auto add = [&](int segment, SignShape shape, bool on_right) {
    const std::optional<PlacedSign> sign = place_sign(road, sections, segment, shape, on_right);
    if (sign) signs.push_back(*sign);
    return sign.has_value();
  };
  if (!add(0, SignShape::kFlag, false)) add(0, SignShape::kFlag, true);
  const TrackCorner* before = &corners.back();
  for (const TrackCorner& corner : corners) {
    const int warning = std::min(straight_between(*before, corner, lap) - 2, kWarning);
    before = &corner;
    if (warning < kLeastWarning) continue;
    SignShape shape = corner.enters_right ? SignShape::kRight : SignShape::kLeft;
    if (corner.enters_right != corner.leaves_right) shape = SignShape::kChicane;
    if (!add(corner.start - warning, shape, !corner.enters_right))
      add(corner.start - warning, shape, corner.enters_right);
  }
  std::stable_sort(signs.begin(), signs.end(),
                   [](const PlacedSign& a, const PlacedSign& b) { return a.segment < b.segment; });
  // The game always shows some sign, so with nowhere to put one it goes far off.
  if (signs.empty()) signs.push_back({0, SignShape::kStraight, 0, {127, 0, 127}});
  return signs;
}

}  // namespace

void write_signs(const std::vector<RoadLine>& road, const std::vector<TrackCorner>& corners,
                 const std::vector<TrackSection>& sections, Span<u8> file) {
  const std::vector<PlacedSign> signs = place_signs(road, corners, sections);
  for (int i = 0; i < track_layout::kSignCount; ++i) {
    const PlacedSign& sign = signs[i % signs.size()];
    file[track_layout::kSignX + i] = emu::low_byte(sign.steps.x);
    file[track_layout::kSignY + i] = emu::low_byte(sign.steps.y);
    file[track_layout::kSignZ + i] = emu::low_byte(sign.steps.z);
    file[track_layout::kSignSectionAndShape + i] =
        emu::low_byte(sign.section * track_layout::kSectionRow + static_cast<int>(sign.shape));
  }
  // The game shows the sign that a section names until the car has passed it, and then the next.
  // So a section names its first sign, or if it has none, the last one before it.
  const int count = static_cast<int>(signs.size());
  int passed = 0;
  int end = 0;
  for (std::size_t i = 0; i < sections.size(); ++i) {
    end += sections[i].segments;
    const bool has_sign = passed < count && signs[passed].segment < end;
    const int named = modulo(has_sign ? passed : passed - 1, count);
    file[track_layout::kSignAndFarSections + i * track_layout::kSectionRow] |=
        emu::low_byte(named << 4);
    while (passed < count && signs[passed].segment < end) ++passed;
  }
}

}  // namespace revs
