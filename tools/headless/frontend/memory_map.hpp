// Resolves addresses through the memory map that a core publishes, so that scripts can test its
// memory.
#pragma once

#include <libretro.h>

#include "tools/headless/frontend/base.hpp"

namespace headless {

// The byte that an emulated address names in a core's memory map, or null.
const std::uint8_t* find_byte(const std::vector<retro_memory_descriptor>& map, std::size_t address);

}  // namespace headless
