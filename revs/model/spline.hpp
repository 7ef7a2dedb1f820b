// A quadratic B-spline, which turns values that are known once a tick into a curve with no sudden
// change of slope. As `time` goes from nothing to the whole, the curve runs from half way between
// `older` and `middle` to half way between `middle` and `newer`.
#pragma once

#include "revs/model/fraction.hpp"

namespace revs {

/// The result is multiplied by Fraction::kParts.
constexpr i32 spline(i32 older, i32 middle, i32 newer, Fraction time) {
  const i64 bend = i64{newer - 2 * middle + older} * time.parts * time.parts;
  return (older + middle) * (Fraction::kParts / 2) + (middle - older) * time.parts +
         static_cast<i32>(bend / (2 * Fraction::kParts));
}

/// The curve's change in a tick, multiplied by Fraction::kParts.
constexpr i32 spline_slope(i32 older, i32 middle, i32 newer, Fraction time) {
  return (middle - older) * Fraction::kParts + (newer - 2 * middle + older) * time.parts;
}

}  // namespace revs
