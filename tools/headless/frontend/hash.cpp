#include "tools/headless/frontend/hash.hpp"

// Header-only, so a cross-build needs no library.
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <iomanip>
#include <sstream>

#include "tools/headless/frontend/endian.hpp"

namespace headless {

namespace {

// An empty vector's data may be null, and xxHash is given only real pointers.
Hash xxh64(const Bytes& bytes, Hash seed) {
  const std::uint8_t* data = bytes.data();
  return data != nullptr ? XXH64(data, bytes.size(), seed) : XXH64("", 0, seed);
}

}  // namespace

Hash hash(const Bytes& bytes) { return xxh64(bytes, 0); }

Hash hash(const Samples& samples) {
  Bytes bytes;
  append_little_endian(bytes, samples);
  return hash(bytes);
}

Hash hash(const Picture& picture) {
  return xxh64(picture.rgb, Hash{picture.width} << 32 | picture.height);
}

std::string to_hex(Hash value) {
  std::ostringstream text;
  text << std::hex << std::setfill('0') << std::setw(16) << value;
  return text.str();
}

}  // namespace headless
