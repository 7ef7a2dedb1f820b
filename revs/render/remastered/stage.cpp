#include "revs/render/remastered/stage.hpp"

namespace revs::remastered {

Stage::Stage(DisplayList& list, const Theme& theme, const Lens& lens, const Reach& reach)
    : list_(list),
      theme_(theme),
      lens_(lens),
      ahead_(heading(lens.yaw)),
      sun_(theme.sun()),
      scaled_focal_(static_cast<u64>(lens.focal) << kScaleBits),
      handedness_(lens.mirrored ? -1 : 1),
      far_(reach.far),
      sharpness_(std::max(1, lens.focal / 16 * reach.fineness / 100)) {
  const Window& window = list.window();
  const i32 half_width =
      std::max(lens.horizon.x - 16 * window.left, 16 * window.right - lens.horizon.x);
  edge_ = direction_of({lens.focal, 0, -half_width});
  // Each step takes the same share of what is left. The less far it sees, the thicker the air.
  const i32 thickness = (1 << (kHazeBits + 16)) / (reach.far + 600 * kMetre) * 5 / 4;
  i32 clear = 0x10000;
  for (std::size_t step = 4; step < haze_.size(); ++step) {
    clear -= clear * thickness >> 16;
    haze_[step] = static_cast<u8>((0x10000 - clear) >> 8);
  }
}

void Stage::polygon(Span<const Point> corners, Pixel colour, Paint paint) const {
  ScreenPoint* const points = list_.room();
  for (std::size_t i = 0; i < corners.size(); ++i) {
    if (corners[i].z < kNear) return cut_polygon(corners, colour, paint);
    points[i] = project(corners[i]);
  }
  list_.take(corners.size(), colour, paint);
}

void Stage::quad(const Point& a, const Point& b, const Point& c, const Point& d, Pixel colour,
                 Paint paint) const {
  if (std::min(std::min(a.z, b.z), std::min(c.z, d.z)) >= kNear)
    return list_.quad(project(a), project(b), project(c), project(d), colour, paint);
  if (std::max(std::max(a.z, b.z), std::max(c.z, d.z)) >= kNear)
    cut_polygon(std::array{a, b, c, d}, colour, paint);
}

// An edge is cut from its end in view, so that polygons which share it are cut alike.
void Stage::cut_polygon(Span<const Point> corners, Pixel colour, Paint paint) const {
  ScreenPoint* const points = list_.room();
  std::size_t count = 0;
  const auto cut = [this](const Point& seen, const Point& unseen) {
    const Point point =
        seen + (unseen - seen)
                   .scaled(static_cast<i32>((i64{seen.z - kNear} << 24) / (seen.z - unseen.z)), 24);
    return project({point.x, point.y, kNear});
  };
  const Point* previous = corners.end() - 1;
  for (const Point& corner : corners) {
    const bool seen = corner.z >= kNear;
    if (seen != (previous->z >= kNear))
      points[count++] = seen ? cut(corner, *previous) : cut(*previous, corner);
    if (seen) points[count++] = project(corner);
    previous = &corner;
  }
  if (count > 2) list_.take(count, colour, paint);
}

}  // namespace revs::remastered
