// Things that are built beside the road. buildings.cpp has their shapes, and places them by rule.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "revs/model/timing.hpp"
#include "revs/render/remastered/course.hpp"
#include "revs/render/remastered/stage.hpp"

namespace revs::remastered {

class Props {
 public:
  enum class Finish : u8 { kMatt, kStopLamp, kGoLamp };

  struct Face {
    std::array<Point, 4> corners;
    Point normal;
    i32 size;  // of its finest detail: it is left out when this comes to less than a pixel
    Rgb colour : 24;
    Finish finish : 8;
  };

  /// Its faces are painted in order.
  struct Prop {
    Point centre;
    i32 radius = 0;
    std::vector<Face> faces;
    std::optional<std::array<Point, 4>> shadow;
  };

  /// Refuses one that has any corner on or near a road, unless it is high above it.
  bool add(Prop prop, const Course& course);
  Span<const Prop> all() const { return props_; }
  /// Whether something this wide would stand in one, or close in front of it.
  bool is_near(const Point& place, i32 radius) const;

  void draw(const Stage& stage, Timing::Lights lights) const;

 private:
  std::vector<Prop> props_;
};

/// Makes a prop in its own terms. Beside the road, x is away from it and z along it.
class PropBuilder {
 public:
  static constexpr i32 kAlways = 1000 * kMetre;

  struct Extent {
    i32 from;
    i32 to;
  };

  PropBuilder(const Theme& theme, const Basis& basis) : theme_(theme), basis_(basis) {}

  void face(const std::array<Point, 4>& corners, const Point& outwards, Rgb colour,
            i32 size = kAlways);
  /// Upright faces. `facing` is -1 or 1: towards less or more x, or z.
  void side(i32 x, Extent y, Extent z, int facing, Rgb colour, i32 size = kAlways);
  void end(Extent x, Extent y, i32 z, int facing, Rgb colour, i32 size = kAlways);
  void box(Extent x, Extent y, Extent z, Rgb colour, i32 size = kAlways);
  /// Upright, and reading the right way round from `outwards`.
  void text(std::string_view words, const Point& middle, const Point& outwards, i32 height,
            Rgb colour);
  /// The last face is a lamp.
  void light(Props::Finish finish) { prop_.faces.back().finish = finish; }
  /// That of a roof.
  void shadow(Extent x, i32 height, Extent z);

  Props::Prop take() { return std::move(prop_); }

 private:
  const Theme& theme_;
  Basis basis_;
  Props::Prop prop_;
};

}  // namespace revs::remastered
