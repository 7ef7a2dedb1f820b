#include "revs/circuit/track_sections.hpp"

#include <algorithm>

#include "revs/circuit/track_layout.hpp"

namespace revs {
namespace {

constexpr int kRivalBraking = 4;  // speed lost in a tick
/// Only a corner that is slower than this has markers on the approach.
constexpr int kMarkedSpeed = 160;

/// How many segments of a straight are spent turning into the next corner, or out of the last.
int turning_room(int straight) { return std::min(straight / 3, 5); }

u8 kerb_on(bool right) { return right ? track_layout::kRightKerb : track_layout::kLeftKerb; }

u8 markers_on(bool right) {
  return (right ? track_layout::kRightMarker : track_layout::kLeftMarker) |
         track_layout::kRedMarker;
}

/// The steering that takes a rival most of the way across the road in so many segments.
u8 steering_across(bool to_right, int segments, int speed) {
  constexpr int kMostOfRoad = 190;  // in 256ths
  constexpr int kQuickest = 31;
  constexpr int kWhateverTheClass = 2;
  const int each_tick =
      kMostOfRoad * std::min(speed, kMarkedSpeed) / (kRivalSegmentSpeed * std::max(segments, 1));
  return emu::low_byte(std::clamp(each_tick, 2, kQuickest) << 2 | kWhateverTheClass |
                       (to_right ? 1 : 0));
}

// Rivals brake only on straights, so a short one needs a slower corner before it.
void allow_for_short_straights(std::vector<TrackCorner>& corners, int lap) {
  const int count = static_cast<int>(corners.size());
  for (int i = 2 * count - 1; i >= 0; --i) {
    TrackCorner& corner = corners[i % count];
    const TrackCorner& next = corners[(i + 1) % count];
    const int straight = straight_between(corner, next, lap);
    corner.speed =
        std::min(corner.speed, next.speed + kRivalBraking * (straight - turning_room(straight)));
  }
}

void add_straight(const TrackCorner& before, const TrackCorner& corner, int lap,
                  std::vector<TrackSection>& sections) {
  const int straight = straight_between(before, corner, lap);
  const int parts = sections_between(before, corner, lap);
  for (int part = 0; part < parts; ++part) {
    TrackSection section;
    section.start = (before.start + before.segments + straight * part / parts) % lap;
    section.segments = straight * (part + 1) / parts - straight * part / parts;
    section.turn = section.segments;
    section.speed = kRivalFlatOut;
    section.steering = steering_across(!corner.enters_right, straight * 3 / 5, kMarkedSpeed);
    if (part == 0) section.flags = kerb_on(!before.leaves_right);
    if (part == parts - 1) {
      if (corner.speed < kMarkedSpeed) section.flags |= markers_on(!corner.enters_right);
      section.turn -= turning_room(straight);
      section.speed = corner.speed;
    }
    sections.push_back(section);
  }
}

TrackSection curve_of(const TrackCorner& corner, int straight_before, int straight_after) {
  const int inward = turning_room(straight_before) + corner.apex;
  const int outward = corner.segments - corner.apex + turning_room(straight_after);
  TrackSection section;
  section.start = corner.start;
  section.segments = corner.segments;
  section.flags = track_layout::kCurve | track_layout::kHoldSpeed | kerb_on(corner.enters_right) |
                  kerb_on(corner.leaves_right);
  if (corner.enters_right == corner.leaves_right) section.flags |= markers_on(corner.enters_right);
  section.turn = inward + outward;
  section.speed = outward;
  section.steering = steering_across(corner.enters_right, inward, corner.speed);
  return section;
}

}  // namespace

std::vector<TrackSection> cut_sections(std::vector<TrackCorner> corners, int lap) {
  allow_for_short_straights(corners, lap);
  std::vector<TrackSection> sections;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const TrackCorner& before = corners[(i + corners.size() - 1) % corners.size()];
    const TrackCorner& after = corners[(i + 1) % corners.size()];
    add_straight(before, corners[i], lap, sections);
    sections.push_back(curve_of(corners[i], straight_between(before, corners[i], lap),
                                straight_between(corners[i], after, lap)));
  }
  const auto behind_line = [lap](const TrackSection& section) {
    return (section.flags & track_layout::kCurve) != 0 ? lap : modulo(-section.start, lap);
  };
  const auto first = std::min_element(sections.begin(), sections.end(),
                                      [&](const TrackSection& a, const TrackSection& b) {
                                        return behind_line(a) < behind_line(b);
                                      });
  std::rotate(sections.begin(), first, sections.end());
  return sections;
}

// This follows the game's MoveCars. The first of the two laps is only to get up to speed.
int rival_lap_ticks(const std::vector<TrackSection>& sections, int top_speed) {
  constexpr int kParts = 64;  // of a unit of speed; a tick gains one for each unit that is lacking
  // Below kLowSpeed, a car accelerates as if its speed were kPullingAway.
  constexpr int kLowSpeed = 60;
  constexpr int kPullingAway = 22;
  int parts = top_speed * kParts;
  int limit = kRivalFlatOut;
  int along = 0;
  int ticks = 0;
  for (int lap = 0; lap < 2; ++lap) {
    ticks = 0;
    for (const TrackSection& section : sections) {
      const bool is_curve = (section.flags & track_layout::kCurve) != 0;
      if (!is_curve) limit = section.speed;
      for (; along < section.segments * kRivalSegmentSpeed; along += parts / kParts, ++ticks) {
        const int speed = parts / kParts;
        const int to_go = is_curve ? 0 : section.turn - along / kRivalSegmentSpeed;
        if (speed < limit || to_go > (speed - limit) / kRivalBraking + 1) {
          parts += top_speed - (speed < kLowSpeed ? kPullingAway : speed);
        } else if (to_go > 0) {
          parts -= kRivalBraking * kParts;
        }
      }
      along -= section.segments * kRivalSegmentSpeed;
    }
  }
  return ticks;
}

}  // namespace revs
