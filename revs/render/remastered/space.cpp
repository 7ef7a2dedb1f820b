#include "revs/render/remastered/space.hpp"

namespace revs::remastered {

i32 square_root(u64 value) {
  if (value == 0) return 0;
  // Newton's method, from a power of two that is too great.
  u64 root = u64{1} << (65 - __builtin_clzll(value)) / 2;
  for (u64 next = (root + value / root) / 2; next < root; next = (root + value / root) / 2)
    root = next;
  return static_cast<i32>(root);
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
    return static_cast<i32>(value * (kOne << shift) / length);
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
  const auto corner = [&](int across, int along) {
    return Fraction{random_below(Fraction::kParts + 1, (place.x - x) / scale + across + 1000 * seed,
                                 (place.z - z) / scale + along)};
  };
  const Fraction share = smoothstep(0, scale, x);
  return lerp(lerp(corner(0, 0), corner(1, 0), share), lerp(corner(0, 1), corner(1, 1), share),
              smoothstep(0, scale, z));
}

}  // namespace revs::remastered
