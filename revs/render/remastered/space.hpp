// The geometry of the remastered view, all in integers. Lengths are in millimetres, y is up, and
// angles are in kTurn. The rest of the core measures in the game's units (Vector, in
// model/world.hpp), so Point is a different type, and from_game() and to_game() convert.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "revs/model/scramble.hpp"
#include "revs/model/trig.hpp"
#include "revs/render/interpolation.hpp"

namespace revs::remastered {

constexpr i32 kMetre = 1000;
/// The number 1 in fixed point. It is the length of a direction, and the unit of a slope.
constexpr i32 kOne = 1 << kSineBits;

/// A position or an offset in millimetres, or else a direction, which is kOne long.
struct Point {
  i32 x = 0;
  i32 y = 0;
  i32 z = 0;

  constexpr Point operator+(const Point& p) const { return {x + p.x, y + p.y, z + p.z}; }
  constexpr Point operator-(const Point& p) const { return {x - p.x, y - p.y, z - p.z}; }
  /// Multiplies by `factor`, and divides by two to the power of `shift`, rounding down.
  constexpr Point scaled(i32 factor, int shift) const {
    return {static_cast<i32>(i64{x} * factor >> shift), static_cast<i32>(i64{y} * factor >> shift),
            static_cast<i32>(i64{z} * factor >> shift)};
  }
  constexpr Point scaled(Fraction share) const { return scaled(share.parts, Fraction::kBits); }
};

/// The game's unit of distance across the ground, in millimetres.
constexpr i32 kGameUnit = 38;
/// This many of the game's units of height are drawn as long as one unit of distance. The game
/// itself uses about ten; making its mild hills 1.7 times as high lets them show.
constexpr i32 kHeightUnits = 6;

constexpr i32 from_game(i32 length) { return length * kGameUnit / kUnit; }
constexpr i32 from_game_height(i32 height) { return from_game(height) / kHeightUnits; }
constexpr Point from_game(const Vector& place) {
  return {from_game(place.x), from_game_height(place.y), from_game(place.z)};
}
constexpr i32 to_game(i32 length) { return length * kUnit / kGameUnit; }
constexpr Vector to_game(const Point& place) {
  return {to_game(place.x), to_game(kHeightUnits * place.y), to_game(place.z)};
}

constexpr Point up(i32 height) { return {0, height, 0}; }
/// The offset that goes `length` in a direction.
constexpr Point times(const Point& direction, i32 length) {
  return direction.scaled(length, kSineBits);
}

using revs::lerp;
constexpr Point lerp(const Point& from, const Point& to, Fraction share) {
  return from + (to - from).scaled(share);
}
constexpr Point midpoint(const Point& from, const Point& to) { return lerp(from, to, kOneHalf); }

/// The dot product with a direction: how far a vector reaches that way.
constexpr i32 dot(const Point& vector, const Point& direction) {
  return static_cast<i32>(
      (i64{vector.x} * direction.x + i64{vector.y} * direction.y + i64{vector.z} * direction.z) >>
      kSineBits);
}

/// The same for a vector that is under 65 m long, whose products need only 32 bits.
constexpr i32 dot_short(const Point& vector, const Point& direction) {
  return (vector.x * direction.x + vector.y * direction.y + vector.z * direction.z) >> kSineBits;
}

/// The level direction that is `yaw` clockwise from the z axis.
inline Point heading(int yaw) { return {sine(yaw), 0, cosine(yaw)}; }
constexpr Point right_of(const Point& forward) { return {forward.z, 0, -forward.x}; }
constexpr Point forward_of(const Point& right) { return {-right.z, 0, right.x}; }

/// An offset's length, ignoring height, to within 3%. It needs no square root, and it grows along
/// any ray, which is all that sorting by distance needs.
inline i32 ground_distance(const Point& way) {
  const i32 longer = std::max(std::abs(way.x), std::abs(way.z));
  const i32 shorter = std::min(std::abs(way.x), std::abs(way.z));
  return std::max(longer, longer - longer / 8 + shorter / 2);
}

i32 square_root(u64 value);
/// Normalises a vector to the length kOne. A vector with no length gives straight up.
Point direction_of(const Point& vector);
/// The direction of the cross product, which is at right angles to both vectors.
Point normal_to(const Point& one, const Point& other);

/// A number from 0 to just under `limit` that looks random. It is a hash of `key` and `salt`, so
/// scenery is the same on every run.
constexpr i32 random_below(i32 limit, i32 key, i32 salt = 0) {
  return static_cast<i32>(
      u64{scramble(static_cast<u32>(key) * 0x10001U + scramble(salt))} * limit >> 32);
}
/// Value noise over the ground: from nothing to kWhole, varying smoothly over a distance of about
/// `scale`.
Fraction noise(const Point& place, i32 scale, i32 seed);

/// Where a model is and how it is turned: its origin and its three axes, in the space that it is
/// placed in.
struct Transform {
  Point origin;
  Point x = {kOne, 0, 0};
  Point y = {0, kOne, 0};
  Point z = {0, 0, kOne};

  /// Takes a direction or an offset from the model's space to the outer one.
  constexpr Point rotate(const Point& v) const {
    const auto sum = [&v](i32 a, i32 b, i32 c) {
      return static_cast<i32>((i64{a} * v.x + i64{b} * v.y + i64{c} * v.z) >> kSineBits);
    };
    return {sum(x.x, y.x, z.x), sum(x.y, y.y, z.y), sum(x.z, y.z, z.z)};
  }
  /// The inverse of rotate().
  constexpr Point unrotate(const Point& v) const { return {dot(v, x), dot(v, y), dot(v, z)}; }
  /// Takes a position from the model's space to the outer one.
  constexpr Point apply(const Point& v) const { return origin + rotate(v); }
  /// The same for a position within 30 m of the origin, if the axes are about kOne long.
  constexpr Point apply_short(const Point& v) const {
    return origin + Point{dot_short(v, {x.x, y.x, z.x}), dot_short(v, {x.y, y.y, z.y}),
                          dot_short(v, {x.z, y.z, z.z})};
  }
  /// Takes the transform of one of the model's parts, such as a wheel, to the outer space.
  constexpr Transform compose(const Transform& inner) const {
    return {apply(inner.origin), rotate(inner.x), rotate(inner.y), rotate(inner.z)};
  }
};

}  // namespace revs::remastered
