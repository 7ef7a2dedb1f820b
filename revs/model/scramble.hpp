#pragma once

#include "revs/model/types.hpp"

namespace revs {

/// Bits that look random, and are the same for a number on every platform. The multiplier is 2^32
/// over the golden ratio.
constexpr u32 scramble(u32 number) {
  for (int round = 0; round < 3; ++round) number = (number ^ number >> 15) * 0x9E3779B9U + 1;
  return number ^ number >> 16;
}

}  // namespace revs
