// One camera's view of the world, in true perspective. The camera never rolls, and looks up or down
// by moving its horizon, so upright things stay upright.
#pragma once

#include "revs/render/remastered/display_list.hpp"
#include "revs/render/remastered/space.hpp"
#include "revs/render/remastered/theme.hpp"

namespace revs::remastered {

struct Lens {
  Point eye;
  int yaw = 0;
  i32 focal = 0;          // in sixteenths of a pixel
  ScreenPoint horizon{};  // where level and straight ahead falls
  bool mirrored = false;
  i32 clearing = 0;  // scenery this near would hide the subject
};

/// How much of the world is drawn.
struct Reach {
  i32 far;       // nothing is drawn beyond this
  int fineness;  // in percent: at 50, things are as plain as they would be at twice the distance
};

class Stage {
 public:
  /// Anything nearer is cut off.
  static constexpr i32 kNear = 200;

  /// It draws in the list's present window.
  Stage(DisplayList& list, const Theme& theme, const Lens& lens, const Reach& reach);

  DisplayList& list() const { return list_; }
  const Theme& theme() const { return theme_; }
  const Lens& lens() const { return lens_; }
  const Point& sun() const { return sun_; }
  i32 far() const { return far_; }

  /// Into the camera's terms: x to its right, and z ahead.
  Point turn(const Point& way) const {
    return {static_cast<i32>((i64{way.x} * ahead_.z - i64{way.z} * ahead_.x) >> kSineBits), way.y,
            static_cast<i32>((i64{way.x} * ahead_.x + i64{way.z} * ahead_.z) >> kSineBits)};
  }
  Point view(const Point& place) const { return turn(place - lens_.eye); }
  Basis view(const Basis& basis) const {
    return {view(basis.origin), turn(basis.x), turn(basis.y), turn(basis.z)};
  }
  i32 range_to(const Point& place) const { return range(place - lens_.eye); }

  /// Whether any of an upright cylinder might be in view.
  bool sees(const Point& centre, i32 radius) const {
    return centre.z > -radius && dot({std::abs(centre.x), 0, centre.z}, edge_) < radius;
  }
  /// Of a point at least kNear ahead.
  ScreenPoint project(const Point& point) const {
    const i64 scale = scale_at(static_cast<u32>(point.z));
    // Only nonsense is more than 2^29 off the screen. It wraps, so that sums of places cannot
    // overflow.
    const auto offset = [scale](i64 length) {
      return static_cast<i32>(length * scale >> (kScaleBits - 2)) >> 2;
    };
    return {lens_.horizon.x + offset(point.x * handedness_), lens_.horizon.y - offset(point.y)};
  }

  /// Convex, with up to kMostCorners corners in the camera's terms.
  static constexpr std::size_t kMostCorners = 16;
  void polygon(Span<const Point> corners, Pixel colour, Paint paint = Paint::kSolid) const;
  void quad(const Point& a, const Point& b, const Point& c, const Point& d, Pixel colour,
            Paint paint = Paint::kSolid) const;

  /// The same view, with things drawn this many percent as finely.
  Stage finer(int percent) const {
    Stage stage = *this;
    stage.sharpness_ = sharpness_ * percent / 100;
    return stage;
  }
  /// In pixels, for choosing how finely to draw something.
  i32 apparent(i32 size, i32 distance) const {
    return static_cast<i32>(quotient(i64{size} * sharpness_, std::max(distance, 1)));
  }
  /// The distance at which something comes to that many.
  i32 distance_for(i32 size, int pixels) const {
    return static_cast<i32>(std::min<i64>(quotient(i64{size} * sharpness_, pixels), 1 << 28));
  }

  /// In 256ths.
  int haze(i32 distance) const {
    return haze_[std::min<std::size_t>(distance >> kHazeBits, haze_.size() - 1)];
  }
  Rgb hazy(Rgb colour, int haze) const { return mix(colour, theme_.haze, haze); }

 private:
  static constexpr int kScaleBits = 20;

  /// A 32-bit CPU gets the same answer sooner by long division.
  i64 scale_at(u32 depth) const {
    constexpr int kLowBits = 6;  // of scaled_focal_, which are zeros
    if (sizeof(void*) > 4 || scaled_focal_ >> (32 + kLowBits) != 0 || depth >> (32 - kLowBits) != 0)
      return static_cast<i64>(scaled_focal_ / depth);
    const auto high = static_cast<u32>(scaled_focal_ >> kLowBits);
    return i64{high / depth} << kLowBits | (high % depth << kLowBits) / depth;
  }
  static constexpr int kHazeBits = 13;

  void cut_polygon(Span<const Point> corners, Pixel colour, Paint paint) const;

  DisplayList& list_;
  const Theme& theme_;
  Lens lens_;
  Point ahead_;
  Point edge_;  // out of the right-hand edge of the view
  Point sun_;
  u64 scaled_focal_;
  i32 handedness_;
  i32 far_;
  i32 sharpness_;
  std::array<u8, 160> haze_{};
};

}  // namespace revs::remastered
