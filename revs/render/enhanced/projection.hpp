// The enhanced view's camera. It uses the game's own projection, carried on past the edges of the
// game's screen, so that the middle of a wide picture matches the original. The projection is
// cylindrical: x on the screen is proportional to a point's bearing, and y to its "elevation",
// which is its height over its distance. A "line" is one row of the game's pixels.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "revs/model/tick.hpp"
#include "revs/model/trig.hpp"
#include "revs/render/layout.hpp"
#include "revs/render/painter.hpp"

namespace revs {

/// One of the game's pixels spans this much bearing, in kTurn.
constexpr int kBearingOfAPixel = 64;
/// Elevation is this times height over distance.
constexpr i32 kElevationScale = 32 * kLine;
/// Elevations are limited to this, up or down, so that later arithmetic cannot overflow.
constexpr i32 kSteepest = 4096 * kLine;

/// A point as the driver sees it.
struct Sighting {
  Vector place;   // from the eye: x to the right, z ahead
  i32 bearing;    // to the right of straight ahead, in kTurn
  i32 distance;   // across the ground
  i32 elevation;  // in kLine
};

class Projection {
 public:
  /// The near clipping plane. Whatever it cuts off is out of sight even at 32:9.
  static constexpr i32 kNear = 4 * kUnit;

  Projection(const Layout& layout, const Camera& camera)
      : layout_(layout), camera_(camera), sine_(sine(camera.yaw)), cosine_(cosine(camera.yaw)) {}

  const Layout& layout() const { return layout_; }
  i32 horizon() const { return camera_.horizon - kRounding; }

  /// Rotates a direction in the world into the driver's frame: x to the right, and z ahead.
  Vector turn(const Vector& way) const {
    return {static_cast<i32>((i64{way.x} * cosine_ - i64{way.z} * sine_) >> kSineBits), way.y,
            static_cast<i32>((i64{way.x} * sine_ + i64{way.z} * cosine_) >> kSineBits)};
  }

  Vector from_eye(const Vector& world) const { return turn((world - camera_.position).wrapped()); }

  /// `place` is relative to the eye, as from_eye() gives it.
  static Sighting sight(const Vector& place) {
    constexpr i32 kHighest = (1 << 18) - 1;

    const Polar polar = to_polar(place.x, place.z);
    const i32 elevation =
        std::clamp(place.y, -kHighest, kHighest) * kElevationScale / std::max(polar.distance, 1);
    return {place, polar.bearing, polar.distance, std::clamp(elevation, -kSteepest, kSteepest)};
  }

  /// x() and y() are in subpixels. The shifts convert from kBearingOfAPixel and kLine to kPixel.
  i32 x(i32 bearing) const { return bearing * layout_.pixel_width >> 2; }
  i32 y(i32 elevation) const {
    return kPixel * layout_.y(kLevelRow) -
           ((elevation + kRounding - camera_.pitch) * layout_.pixel_height >> 4);
  }
  ScreenPoint point(const Sighting& s) const { return {x(s.bearing), y(s.elevation)}; }
  int row(i32 elevation) const { return pixel_from(y(elevation)); }

 private:
  /// The row of the game's screen that is level with the eye when the car is not pitching.
  static constexpr int kLevelRow = Layout::kLineZeroRow - kLevelLine;

  /// The game rounds the ground's elevation upwards. Raising everything by this much matches it
  /// best.
  static constexpr int kRounding = kLine / 4;

  Layout layout_;
  Camera camera_;
  i32 sine_;
  i32 cosine_;
};

/// The outline on the screen of a flat, convex shape. Straight edges come out curved in this
/// projection, so each is halved again and again until its pieces are nearly straight.
class Outline {
 public:
  static constexpr std::size_t kMaxCorners = 4;

  Outline(const Projection& projection, Span<const Sighting> corners);

  Span<const ScreenPoint> points() const { return {points_.data(), count_}; }

  /// Whether an edge is drawn as one straight line.
  static bool is_straight(const Sighting& from, const Sighting& to) {
    return std::abs(to.bearing - from.bearing) <= kStraightEnough;
  }

  /// The least elevation of an edge as it is drawn. Both its ends must be ahead.
  static i32 lowest(const Sighting& from, const Sighting& to, int halvings = 0);

 private:
  /// Over this much bearing, an edge in view strays from its chord by under a tenth of a line.
  static constexpr int kStraightEnough = 1024;
  static constexpr int kMostHalvings = 5;

  void add_edge(const Sighting& from, const Sighting& to, int halvings);

  const Projection& projection_;
  std::size_t count_ = 0;
  std::array<ScreenPoint, (kMaxCorners + 1) << kMostHalvings> points_;
};

}  // namespace revs
