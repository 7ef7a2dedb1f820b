// What the game's flags for a segment of road (Segment::flags) put along each of its sides: a plain
// verge or a kerb, and perhaps a corner marker. The enhanced and remastered views both read them.
#pragma once

#include <array>

#include "revs/model/types.hpp"

namespace revs {

/// A side of the road, or of a car, when facing the way that the race runs.
enum class Side : u8 { kLeft, kRight };
constexpr std::array<Side, 2> kSides = {Side::kLeft, Side::kRight};
constexpr int sign_of(Side side) { return side == Side::kRight ? 1 : -1; }

/// One value for each Side.
template <class Value>
struct PerSide {
  std::array<Value, 2> values;

  Value& operator[](Side side) { return values[static_cast<std::size_t>(side)]; }
  const Value& operator[](Side side) const { return values[static_cast<std::size_t>(side)]; }
};

/// The strip outside one edge of the road. Each kind's value is its width, in plain verges.
enum class VergeKind : u8 { kPlain = 1, kNarrowKerb = 2, kWideKerb = 4 };

class SegmentFlags {
 public:
  explicit constexpr SegmentFlags(u8 bits) : bits_(bits) {}

  constexpr VergeKind verge(Side side) const {
    if (!has(side == Side::kRight ? kRightKerb : kLeftKerb)) return VergeKind::kPlain;
    return has(kHalfSize) ? VergeKind::kNarrowKerb : VergeKind::kWideKerb;
  }

  /// Corner markers are the small boards that line the approach to a bend. The last one is red.
  constexpr bool has_marker(Side side) const {
    return has(side == Side::kRight ? kRightMarker : kLeftMarker);
  }
  constexpr bool marker_is_small() const { return has(kHalfSize); }
  constexpr bool marker_is_red() const { return has(kRedMarker); }

 private:
  enum Bit : u8 { kHalfSize, kLeftKerb, kRightKerb, kRightMarker, kLeftMarker, kRedMarker };

  constexpr bool has(Bit bit) const { return (bits_ >> bit & 1) != 0; }

  u8 bits_;
};

}  // namespace revs
