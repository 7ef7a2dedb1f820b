// A part of a whole, in 256ths. The core has no floating point, so this is how it says "a third of
// the way" or "80% as loud". A Fraction may be negative, or more than the whole.
#pragma once

#include "revs/model/types.hpp"

namespace revs {

struct Fraction {
  /// How many parts make the whole.
  static constexpr i32 kParts = 256;
  /// kParts as a power of two, for code that shifts, and so rounds down.
  static constexpr int kBits = 8;

  i32 parts = 0;

  /// `part` divided by `whole`. Like of(), this rounds towards zero.
  static constexpr Fraction ratio(i64 part, i64 whole) {
    return {static_cast<i32>(part * kParts / whole)};
  }

  /// A whole number, such as three ticks.
  static constexpr Fraction wholes(i32 count) { return {count * kParts}; }

  /// The whole number that this contains, rounded towards zero.
  constexpr i32 whole_part() const { return parts / kParts; }
  /// What is left after whole_part() is taken away.
  constexpr Fraction remainder() const { return {parts % kParts}; }

  /// This much of an amount, rounded towards zero.
  constexpr i32 of(i32 amount) const { return amount * parts / kParts; }
  constexpr i64 of(i64 amount) const { return amount * parts / kParts; }
  /// The value that lies this far along the way from one value to another.
  constexpr i32 between(i32 from, i32 to) const { return from + of(to - from); }

  constexpr Fraction operator+(Fraction other) const { return {parts + other.parts}; }
  constexpr Fraction operator-(Fraction other) const { return {parts - other.parts}; }
  constexpr Fraction operator*(i32 factor) const { return {parts * factor}; }
  constexpr bool operator==(Fraction other) const { return parts == other.parts; }
  constexpr bool operator!=(Fraction other) const { return parts != other.parts; }
  constexpr bool operator<(Fraction other) const { return parts < other.parts; }
  constexpr bool operator>(Fraction other) const { return parts > other.parts; }
  constexpr bool operator<=(Fraction other) const { return parts <= other.parts; }
  constexpr bool operator>=(Fraction other) const { return parts >= other.parts; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(parts);
  }
};

constexpr Fraction kWhole = {Fraction::kParts};

}  // namespace revs
