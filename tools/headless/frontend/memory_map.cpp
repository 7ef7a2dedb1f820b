#include "tools/headless/frontend/memory_map.hpp"

namespace headless {
namespace {

bool claims(const retro_memory_descriptor& block, std::size_t address) {
  if (block.select != 0) return ((address ^ block.start) & block.select) == 0;
  return address >= block.start && address - block.start < block.len;
}

// Takes out the address lines that are not wired to the chip, and closes the gaps.
std::size_t remove_bits(std::size_t address, std::size_t disconnected) {
  std::size_t result = 0;
  for (std::size_t from = 1, to = 1; from != 0; from <<= 1) {
    if (disconnected & from) continue;
    if (address & from) result |= to;
    to <<= 1;
  }
  return result;
}

}  // namespace

// libretro.h gives the order: subtract start, remove disconnect, apply len, add offset.
const std::uint8_t* find_byte(const std::vector<retro_memory_descriptor>& map,
                              std::size_t address) {
  for (const retro_memory_descriptor& block : map) {
    if (!claims(block, address)) continue;
    if (block.ptr == nullptr) return nullptr;
    std::size_t index = remove_bits(address - block.start, block.disconnect);
    for (std::size_t bit = ~(SIZE_MAX >> 1); block.len != 0 && index >= block.len; bit >>= 1) {
      index &= ~bit;
    }
    return static_cast<const std::uint8_t*>(block.ptr) + block.offset + index;
  }
  return nullptr;
}

}  // namespace headless
