// XXH64 hashes that are equal on every platform.
#pragma once

#include "tools/headless/frontend/base.hpp"
#include "tools/headless/frontend/picture.hpp"

namespace headless {

using Hash = std::uint64_t;

Hash hash(const Bytes& bytes);

// Of the samples as little-endian bytes.
Hash hash(const Samples& samples);

// Of the RGB bytes, seeded with width * 2^32 + height.
Hash hash(const Picture& picture);

// Sixteen lower-case digits.
std::string to_hex(Hash value);

}  // namespace headless
