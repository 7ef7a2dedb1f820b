#include "revs/render/remastered/guide_line.hpp"

namespace revs::remastered {
namespace {

constexpr int kSegmentsAhead = 28;
constexpr int kNotice = 3;        // segments, for the driver to react in
constexpr i32 kSegment = 1 << 9;  // as the course measures
constexpr i32 kHalfWidth = 520;

/// Green with speed in hand, amber at the limit, and red well beyond it.
Rgb warning(Speed speed, Speed safe) {
  constexpr Rgb kAmber = 0xFFC820;
  const i32 excess = speed.count - safe.count;
  return excess < 0 ? mix(0x30E070, kAmber, ramp(-5 * 256, 0, excess))
                    : mix(kAmber, 0xFF3028, ramp(0, 4 * 256, excess));
}

}  // namespace

void draw_guide_line(const Stage& stage, const Course& course, const RacingLine& line,
                     LineShown shown, const CarPose& car) {
  const int first = (car.along >> 9) - 1;
  for (int segment = first; segment < first + kSegmentsAhead; ++segment) {
    if (shown == LineShown::kCorners && !line[segment].corner) continue;
    // `share` is in 256ths of the segment.
    const auto place = [&](int share, i32 aside) {
      const Station station = course.at(segment * kSegment + 2 * share);
      const i32 across = between(line[segment].across, line[segment + 1].across, share);
      return stage.view(station.centre + times(station.right, station.offset_of(across) + aside));
    };
    // Each widens from nothing as it comes into range.
    const i32 ahead = segment * kSegment - car.along;
    const i32 width =
        between(kHalfWidth, 0,
                ramp((kSegmentsAhead - 8) * kSegment, (kSegmentsAhead - 2) * kSegment, ahead));
    const Point notch = place(50, 0);
    const Point tip = place(210, 0);
    const bool beyond_crest = i64{notch.y} * range(tip) >= i64{tip.y} * range(notch);
    if (beyond_crest && range(tip) > 4 * Station::kSpacing) continue;
    const Speed safe = std::min(line[segment].speed, line[segment + kNotice].speed);
    const Pixel colour = ground_pixel(warning(car.speed, safe));
    for (const i32 side : {-width, width})
      stage.quad(notch, place(0, side), place(160, side), tip, colour);
    // After the road under it, and before a car on it.
    stage.list().end_group(std::max(range(tip), range(notch)) + 2 * kMetre);
  }
}

}  // namespace revs::remastered
