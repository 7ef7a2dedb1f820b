// What the fake core shows in its system RAM, which is also its whole save state.
#pragma once

#include <cstddef>

namespace fake {

enum Address : std::size_t {
  kFrames,       // Since reset.
  kInputSum,     // Of all input so far.
  kSpaceKey,     // Polled.
  kShade,        // 1 once it has seen fake_shade set to "light".
  kButtons,      // Words, little-endian: pad 1's bitmask,
  kStickX = 6,   // its left stick,
  kTrigger = 8,  // its R2,
  kPad2RightY = 10,
  kPad2Start = 12,
  kContentSum,
  kDevice,
  kRamSize
};

constexpr std::size_t kMappedAt = 0x8000;  // Where the memory map puts the RAM.
constexpr std::size_t kSaveRamSize = 4;    // Its first byte counts frames.

}  // namespace fake
