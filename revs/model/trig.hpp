// Trigonometry in integers, so that every platform gets exactly the same answers. A whole turn is
// kTurn (world.hpp).
#pragma once

#include "revs/model/world.hpp"

namespace revs {

constexpr int kSineBits = 15;

/// A radian, in the unit of kTurn.
constexpr int kRadian = 10'430;

/// The result is multiplied by 2 to the power of kSineBits.
i32 sine(int angle);
inline i32 cosine(int angle) { return sine(angle + kTurn / 4); }

struct Polar {
  i32 bearing;  // clockwise from z, within half a turn either way
  i32 distance;
};

Polar to_polar(i32 x, i32 z);

}  // namespace revs
