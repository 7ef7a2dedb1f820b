// Props are the fixed 3D objects beside and over the road, such as stands and bridges. Props stores
// and draws them, and PropBuilder makes one from boxes and quadrilaterals. Neither they nor the sun
// ever move, so they are stored in world coordinates and already lit. buildings.hpp decides what to
// build, and where.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "revs/model/timing.hpp"
#include "revs/render/remastered/course.hpp"
#include "revs/render/remastered/viewport.hpp"

namespace revs::remastered {

class Props {
 public:
  /// A lamp's face changes colour with the start lights.
  enum class Lamp : u8 { kNone, kStop, kGo };

  struct Face {
    std::array<Point, 4> corners;
    Point normal;
    /// The face's "detail size". The face is left out when this length would be less than a pixel.
    i32 size;
    Rgb colour : 24;
    Lamp lamp : 8;
  };

  /// A prop's faces are painted in order, so later ones cover earlier ones.
  struct Prop {
    Point centre;
    i32 radius = 0;
    std::vector<Face> faces;
    std::optional<std::array<Point, 4>> shadow;
  };

  /// Adds a prop and returns true, unless any of its corners is on or near a road and not high
  /// above it.
  bool add(Prop prop, const Course& course);
  Span<const Prop> all() const { return props_; }
  /// Whether something of this radius would stand in a prop, or close to one.
  bool is_near(const Point& place, i32 radius) const;

  void draw(const Viewport& viewport, Timing::Lights lights) const;

 private:
  std::vector<Prop> props_;
};

/// Makes one prop. Coordinates are millimetres in the prop's own space, which the constructor's
/// transform places in the world. Beside the road, x is away from the road and z is along it.
class PropBuilder {
 public:
  /// The detail size of a face that is drawn at any distance.
  static constexpr i32 kAlways = 1000 * kMetre;

  /// A range along one axis.
  struct Extent {
    i32 from;
    i32 to;
  };

  PropBuilder(const Theme& theme, const Transform& transform)
      : theme_(theme), transform_(transform) {}

  void face(const std::array<Point, 4>& corners, const Point& outwards, Rgb colour,
            i32 size = kAlways);
  /// These add an upright face: a side at one x, or an end at one z. `facing` is 1 if the face is
  /// seen from greater x or z, and -1 if from less.
  void side(i32 x, Extent y, Extent z, int facing, Rgb colour, i32 size = kAlways);
  void end(Extent x, Extent y, i32 z, int facing, Rgb colour, i32 size = kAlways);
  void box(Extent x, Extent y, Extent z, Rgb colour, i32 size = kAlways);
  /// Adds upright text, which reads the right way round from the direction `outwards`.
  void text(std::string_view words, const Point& middle, const Point& outwards, i32 height,
            Rgb colour);
  /// Makes the face that was added last into a lamp.
  void light(Props::Lamp lamp) { prop_.faces.back().lamp = lamp; }
  /// Gives the prop the shadow that a flat roof of this extent and height would cast.
  void shadow(Extent x, i32 height, Extent z);

  Props::Prop take() { return std::move(prop_); }

 private:
  const Theme& theme_;
  Transform transform_;
  Props::Prop prop_;
};

}  // namespace revs::remastered
