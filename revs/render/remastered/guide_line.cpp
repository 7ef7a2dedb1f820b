#include "revs/render/remastered/guide_line.hpp"

namespace revs::remastered {
namespace {

constexpr int kSegmentsAhead = 28;
constexpr int kNotice = 3;  // segments of warning, for the driver to react in
constexpr i32 kSegment = Station::kInASegment * Station::kSteps;
constexpr i32 kHalfWidth = 520;

// An arrow's corners are this far through its segment. Its two tails are at the start.
constexpr Fraction kNotch = {50};
constexpr Fraction kShoulders = {160};
constexpr Fraction kTip = {210};

/// An arrow is green if the car has speed in hand, amber at the safe speed, and red well beyond it.
Rgb warning(Speed speed, Speed safe) {
  constexpr Rgb kAmber = 0xFFC820;
  const i32 excess = speed.count - safe.count;
  return excess < 0 ? mix(0x30E070, kAmber, ramp(-speed_steps(5).count, 0, excess))
                    : mix(kAmber, 0xFF3028, ramp(0, speed_steps(4).count, excess));
}

}  // namespace

void draw_guide_line(const Viewport& viewport, const Course& course, const RacingLine& line,
                     LineShown shown, const CarPose& car) {
  const int first = (car.along >> Fraction::kBits >> 1) - 1;  // the segment behind the car's
  for (int segment = first; segment < first + kSegmentsAhead; ++segment) {
    if (shown == LineShown::kCorners && !line[segment].corner) continue;
    const auto place = [&](Fraction share, i32 aside) {
      const Station station = course.at(segment * kSegment + share.of(kSegment));
      const i32 across = lerp(line[segment].across, line[segment + 1].across, share);
      return viewport.to_camera(station.centre +
                                times(station.right, station.offset_of(across) + aside));
    };
    // Each arrow widens from nothing as it comes into range, so that none appears suddenly.
    const i32 ahead = segment * kSegment - car.along;
    const i32 width =
        lerp(kHalfWidth, 0,
             ramp((kSegmentsAhead - 8) * kSegment, (kSegmentsAhead - 2) * kSegment, ahead));
    const Point notch = place(kNotch, 0);
    const Point tip = place(kTip, 0);
    // An arrow whose tip is no higher in the view than its notch is on the far side of a crest.
    const bool beyond_crest =
        i64{notch.y} * ground_distance(tip) >= i64{tip.y} * ground_distance(notch);
    if (beyond_crest && ground_distance(tip) > 4 * Station::kSpacing) continue;
    const Speed safe = std::min(line[segment].speed, line[segment + kNotice].speed);
    const Pixel colour = ground_pixel(warning(car.speed, safe));
    for (const i32 tail : {-width, width})
      viewport.quad(notch, place({}, tail), place(kShoulders, tail), tip, colour);
    // This depth paints the arrow after the road under it, and before a car on it.
    viewport.list().end_group(std::max(ground_distance(tip), ground_distance(notch)) + 2 * kMetre);
  }
}

}  // namespace revs::remastered
