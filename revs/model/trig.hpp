// Trigonometry in integers, so that every platform draws the same pixels. Angles are in kTurn.
#pragma once

#include "revs/model/world.hpp"

namespace revs {

constexpr int kSineBits = 15;

/// Scaled by two to the power of kSineBits.
i32 sine(int angle);
inline i32 cosine(int angle) { return sine(angle + kTurn / 4); }

struct Polar {
  i32 bearing;  // clockwise from z, within half a turn either way
  i32 distance;
};

Polar to_polar(i32 x, i32 z);

}  // namespace revs
