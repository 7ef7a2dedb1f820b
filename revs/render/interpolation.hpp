// Blending between values by a Fraction, for the remastered view and the UI's graphs. These stand
// in for the lerp and smoothstep of floating-point graphics.
#pragma once

#include <algorithm>

#include "revs/model/fraction.hpp"

namespace revs {

constexpr Fraction kOneHalf = Fraction::ratio(1, 2);

/// The value that lies `share` of the way from one value to another. Unlike Fraction::between(),
/// this rounds down, and its product cannot overflow.
constexpr i32 lerp(i32 from, i32 to, Fraction share) {
  return from + static_cast<i32>(i64{to - from} * share.parts >> Fraction::kBits);
}
constexpr Fraction lerp(Fraction from, Fraction to, Fraction share) {
  return {lerp(from.parts, to.parts, share)};
}

/// Limits a share to the range from nothing to the whole.
constexpr Fraction saturate(Fraction share) { return {std::clamp(share.parts, 0, kWhole.parts)}; }

/// Plain division. A 32-bit CPU needs a slow routine to divide 64 bits, so there it divides in 32
/// whenever the dividend fits.
constexpr i64 quotient(i64 dividend, i32 divisor) {
  const bool small = sizeof(void*) == 4 && dividend > INT32_MIN && dividend <= INT32_MAX;
  return small ? static_cast<i32>(dividend) / divisor : dividend / divisor;
}

/// How far `value` has gone from `low` to `high`: nothing at or below `low`, and the whole at or
/// above `high`.
constexpr Fraction ramp(i32 low, i32 high, i32 value) {
  const i64 parts = quotient(i64{value - low} * Fraction::kParts, high - low);
  return {static_cast<i32>(std::clamp<i64>(parts, 0, Fraction::kParts))};
}

/// Like ramp() from 0, but the result starts quickly and slows evenly to a stop.
constexpr Fraction ease_out(i32 high, i32 value) {
  const Fraction left = kWhole - ramp(0, high, value);
  return kWhole - Fraction{left.of(left.parts)};
}

/// Like ramp(), but the result starts and ends gently, along the curve 3t^2 - 2t^3.
constexpr Fraction smoothstep(i32 low, i32 high, i32 value) {
  const i32 t = ramp(low, high, value).parts;
  return {t * t * (3 * Fraction::kParts - 2 * t) >> 2 * Fraction::kBits};
}

}  // namespace revs
