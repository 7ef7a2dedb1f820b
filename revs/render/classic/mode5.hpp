// The game's screen memory: 26 rows of 40 cells, each of eight bytes, one below another.
#pragma once

#include "revs/game/addresses.hpp"

namespace revs {

constexpr int kScreenBytesAcross = 40;

constexpr int screen_address(int row, int byte) {
  return at::kScreen + row / 8 * 8 * kScreenBytesAcross + 8 * byte + row % 8;
}

/// The colour number of one of a byte's four pixels, from the left.
constexpr int mode5_pixel(int byte, int pixel) {
  return (byte >> (6 - pixel) & 2) | (byte >> (3 - pixel) & 1);
}

}  // namespace revs
