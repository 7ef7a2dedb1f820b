// Writes numbers in little-endian order, so that WAV files and hashes of sound are the same on
// every host.
#pragma once

#include "tools/headless/frontend/base.hpp"

namespace headless {

inline void append_little_endian(Bytes& out, std::uint32_t value, int size) {
  for (int i = 0; i < size; ++i) out.push_back(static_cast<std::uint8_t>(value >> (8 * i)));
}

inline void append_little_endian(Bytes& out, const Samples& samples) {
  for (const std::int16_t sample : samples) append_little_endian(out, sample, 2);
}

}  // namespace headless
