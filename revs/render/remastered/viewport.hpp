// One camera's view of the world, in true perspective. Everything in the remastered view draws
// itself through a Viewport, which takes points from the world to camera space, projects and clips
// polygons into the DisplayList, and says how much haze and detail a distance calls for.
//
// In camera space the eye is the origin, x is to its right, y is up and z is ahead. The camera
// never rolls, and looks up or down by moving its horizon, so upright things stay upright.
#pragma once

#include "revs/render/remastered/display_list.hpp"
#include "revs/render/remastered/reciprocal.hpp"
#include "revs/render/remastered/space.hpp"
#include "revs/render/remastered/theme.hpp"

namespace revs::remastered {

/// Where a camera is, and how it projects. cameras.hpp makes these.
struct PerspectiveCamera {
  Point eye;
  int yaw = 0;
  i32 focal = 0;          // the focal length, in subpixels
  ScreenPoint horizon{};  // where a distant point that is level and straight ahead appears
  bool mirrored = false;  // a mirror's view is reversed, and has less drawn in it
  i32 clearing = 0;       // scenery this near is left out or see-through, as it would hide the car
  i32 clear_air = 0;      // haze begins this much further off, for a camera that is zoomed in
};

/// How much of the world is drawn.
struct DrawRange {
  i32 far;             // nothing is drawn beyond this
  int detail_percent;  // at 50, things are drawn as plainly as if they were twice as far away
};

class Viewport {
 public:
  /// The near clipping plane.
  static constexpr i32 kNear = 200;

  /// The viewport fills the window that `list` has at present.
  Viewport(DisplayList& list, const Theme& theme, const PerspectiveCamera& camera,
           const DrawRange& range);

  DisplayList& list() const { return list_; }
  const Theme& theme() const { return theme_; }
  const PerspectiveCamera& camera() const { return camera_; }
  const Point& sun() const { return theme_.sun; }  // the direction towards the sun
  i32 far() const { return far_; }

  /// These take a direction, a position or a model's transform from the world to camera space.
  Point rotate(const Point& way) const {
    return {static_cast<i32>((i64{way.x} * ahead_.z - i64{way.z} * ahead_.x) >> kSineBits), way.y,
            static_cast<i32>((i64{way.x} * ahead_.x + i64{way.z} * ahead_.z) >> kSineBits)};
  }
  Point to_camera(const Point& place) const { return rotate(place - camera_.eye); }
  Transform to_camera(const Transform& transform) const {
    return {to_camera(transform.origin), rotate(transform.x), rotate(transform.y),
            rotate(transform.z)};
  }
  i32 distance_to(const Point& place) const { return ground_distance(place - camera_.eye); }

  /// Whether any of an upright cylinder might be in view. `centre` is in camera space.
  bool may_see(const Point& centre, i32 radius) const {
    return centre.z > -radius && dot({std::abs(centre.x), 0, centre.z}, edge_) < radius;
  }
  /// Projects a point in camera space, which must be at least kNear ahead.
  EMU_ALWAYS_INLINE ScreenPoint project(const Point& point) const {
    const i32 scale = scale_at(point.z);
    // Only a nonsensical circuit puts a point more than 2^29 subpixels off the screen. Such an
    // offset is made to wrap, so that later sums cannot overflow.
    const auto offset = [scale](i32 length) {
      return static_cast<i32>(i64{length} * scale >> (kScaleBits - 2)) >> 2;
    };
    return {camera_.horizon.x + offset(point.x * handedness_), camera_.horizon.y - offset(point.y)};
  }

  /// These add a convex polygon to the list. It has up to kMostCorners corners, in camera space.
  static constexpr std::size_t kMostCorners = 16;
  void polygon(Span<const Point> corners, Pixel colour, Paint paint = Paint::kSolid) const;
  void quad(const Point& a, const Point& b, const Point& c, const Point& d, Pixel colour,
            Paint paint = Paint::kSolid) const;

  /// A point in camera space that several polygons share, and so is projected only once.
  struct Vertex : Point {
    ScreenPoint flat;  // valid only if the point is at least kNear ahead
  };
  Vertex vertex(const Point& point) const {
    return {point, point.z >= kNear ? project(point) : ScreenPoint{}};
  }
  void quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d, Pixel colour,
            Paint paint = Paint::kSolid) const;

  /// Adds an upright rectangle that faces the camera, and stands on `foot`.
  void cutout(const Point& foot, i32 half_width, i32 height, Pixel colour) const;

  /// Tells the list's Occlusion that all is hidden behind and below a line in camera space.
  void cover_below(const Point& one, const Point& other) const {
    if (std::min(one.z, other.z) >= kNear)
      list_.occlusion().cover_below(project(one), project(other), std::max(one.z, other.z));
  }
  /// These are DisplayList::clip_to_visible(), for the box around some vertices, and for an upright
  /// cylinder that goes down from the middle of its top.
  template <class... Vertices>
  EMU_ALWAYS_INLINE bool clip_to_visible(const Vertex& first, const Vertices&... others) const {
    i32 depth = first.z;
    ((depth = std::min(depth, others.z)), ...);
    return !list_.occlusion().may_hide(depth) ||
           list_.clip_to_visible(ScreenBox::around(first.flat, others.flat...), depth);
  }
  bool clip_to_cylinder(const Point& top, i32 radius) const;
  /// Whether nearer scenery hides all of a line.
  bool hides(const Vertex& one, const Vertex& other) const {
    ScreenBox box = ScreenBox::around(one.flat, other.flat);
    return !list_.occlusion().trim(box, std::min(one.z, other.z));
  }

  /// The same view, with `percent` of the detail.
  Viewport finer(int percent) const {
    Viewport viewport = *this;
    viewport.sharpness_ = sharpness_ * percent / 100;
    return viewport;
  }
  /// How many pixels a length covers at a distance, scaled by the detail setting. It is for
  /// choosing how finely to draw something, not where.
  i32 apparent_size(i32 size, i32 distance) const {
    return static_cast<i32>(quotient(i64{size} * sharpness_, std::max(distance, 1)));
  }
  /// The length that covers one such pixel at a distance.
  i32 pixel_size(i32 distance) const { return distance / sharpness_; }
  /// The inverse of apparent_size(): the distance at which a length covers `pixels`.
  i32 distance_for(i32 size, int pixels) const {
    return static_cast<i32>(std::min<i64>(quotient(i64{size} * sharpness_, pixels), 1 << 28));
  }

  /// How much of a colour is replaced by the theme's haze at a distance.
  Fraction haze(i32 distance) const {
    return {haze_[std::min<std::size_t>(distance >> kHazeBits, haze_.size() - 1)]};
  }
  Rgb hazy(Rgb colour, Fraction haze) const { return mix(colour, theme_.haze, haze); }

 private:
  static constexpr int kScaleBits = 20;

  /// The focal length over the depth, with kScaleBits of fraction. It takes one 32-bit division,
  /// and is exact to one part in 4,000 at a kilometre.
  i32 scale_at(i32 depth) const {
    const u32 inverse = reciprocal(static_cast<u32>(depth));
    return static_cast<i32>(u64{inverse} * static_cast<u32>(camera_.focal) >> (32 - kScaleBits));
  }
  static constexpr int kHazeBits = 13;  // haze_ has an entry for every 8 m

  void clip_polygon(Span<const Point> corners, Pixel colour, Paint paint) const;

  DisplayList& list_;
  const Theme& theme_;
  PerspectiveCamera camera_;
  Point ahead_;
  Point edge_;      // the outward normal of the view's right-hand edge
  i32 handedness_;  // -1 in a mirror
  i32 far_;
  i32 sharpness_;  // the focal length in pixels, scaled by the detail setting
  std::array<u8, 160> haze_{};
};

}  // namespace revs::remastered
