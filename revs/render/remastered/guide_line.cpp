#include "revs/render/remastered/guide_line.hpp"

#include <utility>

namespace revs::remastered {
namespace {

constexpr int kSegmentsAhead = 28;
constexpr int kNotice = 3;  // segments of warning, for the driver to react in
constexpr i32 kSegment = Station::kInASegment * Station::kSteps;
constexpr i32 kHalfWidth = 520;

// An arrow's corners are this far through its segment. Its two tails are at the start.
constexpr Fraction kNotch = {60};
constexpr Fraction kShoulders = {110};
constexpr Fraction kTip = {170};
// A bar is wider and has no point.
constexpr i32 kBarHalfWidth = 950;
constexpr Fraction kBarEnd = {90};

/// How far a mark has changed from an arrow, when the car has speed in hand, into a bar, when it
/// must brake.
Fraction urgency(Speed speed, Speed safe) {
  return ramp(-speed_steps(2).count, speed_steps(2).count, speed.count - safe.count);
}

}  // namespace

void draw_guide_line(const Viewport& viewport, const Course& course, const RacingLine& line,
                     LineShown shown, const CarPose& car) {
  const int first = (car.along >> Fraction::kBits >> 1) - 1;  // the segment behind the car's
  for (int segment = first; segment < first + kSegmentsAhead; ++segment) {
    if (shown == LineShown::kCorners && !line[segment].corner) continue;
    // A point on the line, and the direction to its right, in camera space.
    const auto on_line = [&](Fraction share) {
      const Station station = course.at(segment * kSegment + share.of(kSegment));
      const i32 across = lerp(line[segment].across, line[segment + 1].across, share);
      return std::pair{
          viewport.to_camera(station.centre + times(station.right, station.offset_of(across))),
          viewport.rotate(station.right)};
    };
    // Each arrow widens from nothing as it comes into range, so that none appears suddenly.
    const i32 ahead = segment * kSegment - car.along;
    const Speed safe = std::min(line[segment].speed, line[segment + kNotice].speed);
    const Fraction bar = urgency(car.speed, safe);
    const i32 width =
        lerp(lerp(kHalfWidth, kBarHalfWidth, bar), 0,
             ramp((kSegmentsAhead - 8) * kSegment, (kSegmentsAhead - 2) * kSegment, ahead));
    const Point notch = on_line(lerp(kNotch, Fraction{}, bar)).first;
    const Point tip = on_line(lerp(kTip, kBarEnd, bar)).first;
    // An arrow whose tip is no higher in the view than its notch is on the far side of a crest.
    const bool beyond_crest =
        i64{notch.y} * ground_distance(tip) >= i64{tip.y} * ground_distance(notch);
    if (beyond_crest && ground_distance(tip) > 4 * Station::kSpacing) continue;
    const Pixel colour = ground_pixel(mix(meaning::kDriveOn, meaning::kBrake, bar));
    const auto [tails, tails_right] = on_line({});
    const auto [shoulders, shoulders_right] = on_line(lerp(kShoulders, kBarEnd, bar));
    for (const i32 aside : {-width, width})
      viewport.quad(notch, tails + times(tails_right, aside),
                    shoulders + times(shoulders_right, aside), tip, colour);
    // This depth paints the arrow after the road under it, and before a car on it.
    viewport.list().end_group(std::max(ground_distance(tip), ground_distance(notch)) + 2 * kMetre);
  }
}

}  // namespace revs::remastered
