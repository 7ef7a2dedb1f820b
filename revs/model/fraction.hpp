// A part of a whole, in 256ths. The core has no floating point, so this is how it says "a third of
// the way" or "80% as loud". A Fraction may be negative, or more than the whole.
#pragma once

#include "revs/model/types.hpp"

namespace revs {

struct Fraction {
  /// How many parts make the whole.
  static constexpr i32 kParts = 256;

  i32 parts = 0;

  /// Like of(), this rounds towards zero.
  static constexpr Fraction ratio(i64 part, i64 whole) {
    return {static_cast<i32>(part * kParts / whole)};
  }

  /// This much of an amount, rounded towards zero.
  constexpr i32 of(i32 amount) const { return amount * parts / kParts; }
  constexpr i64 of(i64 amount) const { return amount * parts / kParts; }
  /// The value that lies this far along the way from one value to another.
  constexpr i32 between(i32 from, i32 to) const { return from + of(to - from); }

  constexpr Fraction operator+(Fraction other) const { return {parts + other.parts}; }
  constexpr Fraction operator-(Fraction other) const { return {parts - other.parts}; }
  constexpr bool operator==(Fraction other) const { return parts == other.parts; }
  constexpr bool operator!=(Fraction other) const { return parts != other.parts; }
  constexpr bool operator<(Fraction other) const { return parts < other.parts; }
  constexpr bool operator>(Fraction other) const { return parts > other.parts; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(parts);
  }
};

constexpr Fraction kWhole = {Fraction::kParts};

}  // namespace revs
