#include "revs/render/remastered/viewport.hpp"

namespace revs::remastered {

Viewport::Viewport(DisplayList& list, const Theme& theme, const PerspectiveCamera& camera,
                   const DrawRange& range)
    : list_(list),
      theme_(theme),
      camera_(camera),
      ahead_(heading(camera.yaw)),
      handedness_(camera.mirrored ? -1 : 1),
      far_(range.far),
      sharpness_(std::max(1, camera.focal / kPixel * range.detail_percent / 100)) {
  const Window& window = list.window();
  const i32 half_width =
      std::max(camera.horizon.x - kPixel * window.left, kPixel * window.right - camera.horizon.x);
  list.occlusion().begin(window, camera.horizon.y);
  edge_ = direction_of({camera.focal, 0, -half_width});
  // Haze is exponential: each step of distance takes the same share of the colour that is left. A
  // shorter view has thicker haze, to hide where it ends. Shares here have 16 bits of fraction, and
  // on a fine day the first four steps are clear.
  const i32 thickness =
      (1 << (kHazeBits + 16)) / (range.far + 600 * kMetre) * theme.haze_percent / 80;
  i32 clear = 0x10000;
  const std::size_t clear_steps = 400 / theme.haze_percent + (camera.clear_air >> kHazeBits);
  for (std::size_t step = clear_steps; step < haze_.size(); ++step) {
    clear -= clear * thickness >> 16;
    haze_[step] = static_cast<u8>((0x10000 - clear) >> 8);
  }
}

void Viewport::polygon(Span<const Point> corners, Pixel colour, Paint paint) const {
  ScreenPoint* const points = list_.corner_buffer();
  for (std::size_t i = 0; i < corners.size(); ++i) {
    if (corners[i].z < kNear) return clip_polygon(corners, colour, paint);
    points[i] = project(corners[i]);
  }
  list_.commit(corners.size(), colour, paint);
}

void Viewport::quad(const Point& a, const Point& b, const Point& c, const Point& d, Pixel colour,
                    Paint paint) const {
  if (a.z >= kNear && b.z >= kNear && c.z >= kNear && d.z >= kNear)
    return list_.quad(project(a), project(b), project(c), project(d), colour, paint);
  if (a.z >= kNear || b.z >= kNear || c.z >= kNear || d.z >= kNear)
    clip_polygon(std::array{a, b, c, d}, colour, paint);
}

void Viewport::quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d,
                    Pixel colour, Paint paint) const {
  if (a.z >= kNear && b.z >= kNear && c.z >= kNear && d.z >= kNear)
    return list_.quad(a.flat, b.flat, c.flat, d.flat, colour, paint);
  if (a.z >= kNear || b.z >= kNear || c.z >= kNear || d.z >= kNear)
    clip_polygon(std::array<Point, 4>{a, b, c, d}, colour, paint);
}

void Viewport::cutout(const Point& foot, i32 half_width, i32 height, Pixel colour) const {
  if (foot.z < kNear) return;
  const ScreenPoint low = project({foot.x - half_width, foot.y, foot.z});
  const ScreenPoint high = project({foot.x + half_width, foot.y + height, foot.z});
  list_.quad(low, {low.x, high.y}, high, {high.x, low.y}, colour, Paint::kSolid);
}

bool Viewport::clip_to_cylinder(const Point& top, i32 radius) const {
  const i32 nearest = top.z - radius;
  if (!list_.occlusion().may_hide(nearest)) return true;
  // The cylinder is inside a box, each side of which looks furthest out at its front or its back.
  const auto depth = [&](bool outwards) { return outwards ? nearest : top.z + radius; };
  const i32 left = top.x - radius;
  const i32 right = top.x + radius;
  const ScreenBox box = {
      {project({left, 0, depth(left < 0)}).x, project({0, top.y, depth(top.y > 0)}).y},
      {project({right, 0, depth(right > 0)}).x, kPixel * list_.window().bottom}};
  return list_.clip_to_visible(box, nearest);
}

// Clips a polygon to the near plane. Each edge is measured from its visible end, so that polygons
// which share the edge are clipped alike.
void Viewport::clip_polygon(Span<const Point> corners, Pixel colour, Paint paint) const {
  ScreenPoint* const points = list_.corner_buffer();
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
  if (count > 2) list_.commit(count, colour, paint);
}

}  // namespace revs::remastered
