#include "revs/render/remastered/space.hpp"

namespace revs::remastered {
namespace {

/// Newton's method, from a power of two that is too great.
template <class Number>
Number newton_root(Number value) {
  Number root = Number{1} << (65 - __builtin_clzll(value)) / 2;
  for (Number next = (root + value / root) / 2; next < root; next = (root + value / root) / 2)
    root = next;
  return root;
}

}  // namespace

i32 square_root(u64 value) {
  if (value == 0) return 0;
  if (value >> 32 == 0) return static_cast<i32>(newton_root(static_cast<u32>(value)));
  return static_cast<i32>(newton_root(value));
}

Point direction_of(const Point& vector) {
  const auto square = [](i64 value) { return static_cast<u64>(value * value); };
  // A short vector is lengthened first, or its length would be too coarse.
  const int shift =
      std::max({std::abs(vector.x), std::abs(vector.y), std::abs(vector.z)}) < 0x10000 ? 8 : 0;
  const i64 length =
      square_root((square(vector.x) + square(vector.y) + square(vector.z)) << 2 * shift);
  if (length == 0) return up(kOne);
  const auto share = [length, shift](i64 value) {
    return static_cast<i32>(quotient(value * (kOne << shift), static_cast<i32>(length)));
  };
  return {share(vector.x), share(vector.y), share(vector.z)};
}

Point normal_to(const Point& one, const Point& other) {
  const Point a = direction_of(one);
  const Point b = direction_of(other);
  const auto term = [](i64 p, i64 q, i64 r, i64 s) {
    return static_cast<i32>((p * q - r * s) >> 8);
  };
  return direction_of(
      {term(a.y, b.z, a.z, b.y), term(a.z, b.x, a.x, b.z), term(a.x, b.y, a.y, b.x)});
}

Fraction noise(const Point& place, i32 scale, i32 seed) {
  const i32 x = modulo(place.x, scale);
  const i32 z = modulo(place.z, scale);
  const i32 column = (place.x - x) / scale + 1000 * seed;
  const i32 row = (place.z - z) / scale;
  const Fraction share = smoothstep(0, scale, x);
  const auto across = [&](i32 salt) {
    const i32 left = random_below(Fraction::kParts + 1, column, salt);
    const i32 right = random_below(Fraction::kParts + 1, column + 1, salt);
    return left + ((right - left) * share.parts >> Fraction::kBits);
  };
  return {lerp(across(row), across(row + 1), smoothstep(0, scale, z))};
}

}  // namespace revs::remastered
