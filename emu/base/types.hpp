// Integer names and the machine's unit of time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>

namespace emu {

using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u64 = std::uint64_t;
using i8 = std::int8_t;
using i16 = std::int16_t;
using i64 = std::int64_t;
// On the 3DS, int32_t is long, and so would not mix with literals in std::min or std::clamp.
using u32 = unsigned;
using i32 = int;
static_assert(sizeof(int) == 4);

/// Periods of the 2 MHz clock: a length of time, or a moment counted from power-on.
using Cycles = i64;

constexpr Cycles kCyclesPerSecond = 2'000'000;

/// Later than any real moment, yet safe to add to.
constexpr Cycles kNever = std::numeric_limits<Cycles>::max() / 4;

constexpr u8 low_byte(int value) { return static_cast<u8>(value); }
constexpr u8 high_byte(int value) { return static_cast<u8>(value >> 8); }
constexpr u16 word(u8 low, u8 high) { return static_cast<u16>(low | high << 8); }
constexpr bool bit(unsigned value, int n) { return ((value >> n) & 1) != 0; }

}  // namespace emu

// The CPU's registers stay in host registers only if its whole run loop is one function.
#ifndef EMU_ALWAYS_INLINE
#define EMU_ALWAYS_INLINE inline __attribute__((always_inline))
#endif
#define EMU_UNLIKELY(condition) __builtin_expect(static_cast<bool>(condition), false)
