// Hashes of pictures, sound and states, for baselines and tests. They are XXH64, and equal on every
// platform.
#pragma once

#include "tools/headless/frontend/base.hpp"
#include "tools/headless/frontend/picture.hpp"

namespace headless {

using Hash = std::uint64_t;

Hash hash(const Bytes& bytes);

// Hashes the samples as little-endian bytes.
Hash hash(const Samples& samples);

// Hashes the RGB bytes, with a seed of width * 2^32 + height.
Hash hash(const Picture& picture);

// Sixteen lower-case digits.
std::string to_hex(Hash value);

}  // namespace headless
