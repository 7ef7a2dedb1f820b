// A hash of one number. The core uses it wherever it needs variety, because real randomness would
// break save states and netplay.
#pragma once

#include "revs/model/types.hpp"

namespace revs {

/// Returns bits that look random, but depend only on `number`. The multiplier is 2^32 divided by
/// the golden ratio.
constexpr u32 scramble(u32 number) {
  for (int round = 0; round < 3; ++round) number = (number ^ number >> 15) * 0x9E3779B9U + 1;
  return number ^ number >> 16;
}

}  // namespace revs
