// Props are the fixed 3D objects beside and over the road, such as stands and bridges. Props stores
// and draws them. They never move, so each is kept as it lies in the world, and is lit only when
// the weather changes. prop_builder.hpp makes them, and buildings.hpp decides where they go.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "revs/render/remastered/course.hpp"
#include "revs/render/remastered/viewport.hpp"

namespace revs::remastered {

/// The lamps and signs of the start gantry, each of which is shown only at certain times. A set of
/// them is a mask with a bit for each.
enum class Signal : u8 {
  kAlways,
  kFirstRed,  // and the next two
  kGreen = kFirstRed + 3,
  kStartWord,
  kRacingWord,
  kFinishWord
};
constexpr int mask(Signal signal) { return 1 << static_cast<int>(signal); }

class Props {
 public:
  /// A small offset or direction, packed into 16 bits each way.
  struct Packed {
    /// An offset is in steps of this many millimetres, which allows 65 m each way.
    static constexpr i32 kStep = 2;
    i16 x;
    i16 y;
    i16 z;

    EMU_ALWAYS_INLINE static Packed of(const Point& point) {
      const auto pack = [](i32 length) {
        return static_cast<i16>(std::clamp(length >> 1, -INT16_MAX, INT16_MAX));
      };
      static_assert(kStep == 2);
      return {pack(point.x), pack(point.y), pack(point.z)};
    }
    Point unpacked() const { return {x * kStep, y * kStep, z * kStep}; }
  };

  struct Face {
    /// The detail size of a face that is drawn at any distance.
    static constexpr u16 kAlways = UINT16_MAX;

    std::array<Packed, 4> corners;  // from the prop's centre
    Packed normal;
    /// The face's "detail size". It is left out when this many millimetres are less than a pixel.
    u16 size;
    Rgb paint;
    Rgb colour;  // the paint, in the present light. A Signal glows, and so is not lit
    Signal signal;
    /// An upright rectangle that turns to face the camera, such as a spectator. Its first corner is
    /// the middle of its foot, and its second holds half of its width and its height.
    bool is_cutout;
  };

  /// What casts a prop's shadow: a flat roof, at a height above these corners.
  struct Canopy {
    std::array<Point, 4> corners;
    i32 height;
  };

  /// A prop's faces are painted in order, so later ones cover earlier ones.
  struct Prop {
    Point centre;
    i32 radius = 0;
    i32 half_height = 0;
    i32 ground = 0;  // the height that it stands on
    std::vector<Face> faces;
    std::optional<Canopy> canopy;
    std::optional<std::array<Point, 2>> wall_top;  // nothing behind shows below this line
    std::array<Point, 4> shadow{};                 // of the canopy, in the present light
  };

  /// Adds the parts of one building and returns true, unless any of them would be on or near a road
  /// and not high above it.
  bool add(std::vector<Prop> parts, const Course& course);
  Span<const Prop> all() const { return props_; }

  /// Lights the props from the `first` on.
  void light(const Theme& theme, const Course& course, std::size_t first = 0);
  /// Tells the viewport what the larger walls hide.
  void cover(const Viewport& viewport) const;
  /// `signals` has a mask() for each Signal that is showing.
  void draw(const Viewport& viewport, int signals) const;

 private:
  std::vector<Prop> props_;
};

}  // namespace revs::remastered
