// The remastered view measures in millimetres, with y up. Directions are kOne long.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "revs/model/scramble.hpp"
#include "revs/model/trig.hpp"

namespace revs::remastered {

using Point = Vector;

constexpr i32 kMetre = 1000;
constexpr i32 kOne = 1 << kSineBits;

/// The game's unit is 38 mm.
constexpr i32 from_game(i32 length) { return length * 38 / kUnit; }
constexpr i32 to_game(i32 length) { return length * kUnit / 38; }
/// The game draws a unit of height as a tenth of that. A sixth makes its mild hills show.
constexpr i32 from_game_height(i32 height) { return from_game(height) / 6; }

constexpr Point up(i32 height) { return {0, height, 0}; }
constexpr Point times(const Point& direction, i32 length) {
  return direction.scaled(length, kSineBits);
}
/// `share` is in 256ths.
constexpr Point between(const Point& from, const Point& to, int share) {
  return from + (to - from).scaled(share, 8);
}
constexpr i32 between(i32 from, i32 to, int share) {
  return from + static_cast<i32>(i64{to - from} * share >> 8);
}

/// How far a vector reaches in a direction.
constexpr i32 dot(const Point& vector, const Point& direction) {
  return static_cast<i32>(
      (i64{vector.x} * direction.x + i64{vector.y} * direction.y + i64{vector.z} * direction.z) >>
      kSineBits);
}

inline Point heading(int yaw) { return {sine(yaw), 0, cosine(yaw)}; }
constexpr Point right_of(const Point& forward) { return {forward.z, 0, -forward.x}; }
constexpr Point forward_of(const Point& right) { return {-right.z, 0, right.x}; }

/// Across the ground, within 3%. It grows along any ray, which is all that sorting needs.
inline i32 range(const Point& way) {
  const i32 longer = std::max(std::abs(way.x), std::abs(way.z));
  const i32 shorter = std::min(std::abs(way.x), std::abs(way.z));
  return std::max(longer, longer - longer / 8 + shorter / 2);
}

i32 square_root(u64 value);
/// Up, for a vector with no length.
Point direction_of(const Point& vector);
/// At right angles to both.
Point normal_to(const Point& one, const Point& other);

/// A 32-bit CPU needs a long routine to divide 64 bits, and most dividends do not need them.
constexpr i64 quotient(i64 dividend, i32 divisor) {
  const bool small = sizeof(void*) == 4 && dividend > INT32_MIN && dividend <= INT32_MAX;
  return small ? static_cast<i32>(dividend) / divisor : dividend / divisor;
}

/// From 0 at `low` to 256 at `high`.
constexpr int ramp(i32 low, i32 high, i32 value) {
  return static_cast<int>(std::clamp<i64>(quotient(i64{value - low} * 256, high - low), 0, 256));
}
/// The same, with no corners.
constexpr int ease(i32 low, i32 high, i32 value) {
  const int share = ramp(low, high, value);
  return share * share * (768 - 2 * share) >> 16;
}

/// From 0 to just under `limit`, and always the same for the same key and salt.
constexpr i32 chance(i32 limit, i32 key, i32 salt = 0) {
  return static_cast<i32>(
      u64{scramble(static_cast<u32>(key) * 0x10001U + scramble(salt))} * limit >> 32);
}
/// From 0 to 256, varying smoothly over about `scale`.
int noise(const Point& place, i32 scale, i32 seed);

/// Three directions and an origin, which together place a model.
struct Basis {
  Point origin;
  Point x = {kOne, 0, 0};
  Point y = {0, kOne, 0};
  Point z = {0, 0, kOne};

  constexpr Point turn(const Point& v) const {
    const auto sum = [&v](i32 a, i32 b, i32 c) {
      return static_cast<i32>((i64{a} * v.x + i64{b} * v.y + i64{c} * v.z) >> kSineBits);
    };
    return {sum(x.x, y.x, z.x), sum(x.y, y.y, z.y), sum(x.z, y.z, z.z)};
  }
  constexpr Point place(const Point& v) const { return origin + turn(v); }
  /// Of a basis that is given in this one's terms.
  constexpr Basis mount(const Basis& inner) const {
    return {place(inner.origin), turn(inner.x), turn(inner.y), turn(inner.z)};
  }
  constexpr Point turn_back(const Point& v) const { return {dot(v, x), dot(v, y), dot(v, z)}; }
};

}  // namespace revs::remastered
