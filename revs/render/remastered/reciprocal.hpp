// The one division that projecting a point takes. Many 32-bit Arms have no instruction for it, and
// their library's routine takes about a hundred, so there the same answer is found by multiplying.
#pragma once

#include <array>

#include "revs/model/types.hpp"

namespace revs::remastered {

/// For each value of the nine bits after a number's highest, a reciprocal that is a little too low.
inline constexpr std::array<u32, 512> kRoughReciprocals = [] {
  std::array<u32, 512> table{};
  for (u32 i = 0; i < 512; ++i) table[i] = static_cast<u32>((u64{1} << 41) / (513 + i));
  return table;
}();

/// Exactly UINT32_MAX / value: a guess from the table, one step of Newton's method, and then
/// counting up what is left. `value` must not be 0.
inline u32 reciprocal_by_multiplying(u32 value) {
  const int zeros = __builtin_clz(value);
  u32 answer = kRoughReciprocals[value << zeros >> 22 & 511] >> (31 - zeros);
  answer += static_cast<u32>(u64{UINT32_MAX - answer * value} * answer >> 32);
  for (u32 rest = UINT32_MAX - answer * value; rest >= value; rest -= value) ++answer;
  return answer;
}

EMU_ALWAYS_INLINE u32 reciprocal(u32 value) {
#if defined(__arm__) && !defined(__ARM_FEATURE_IDIV)
  return reciprocal_by_multiplying(value);
#else
  return UINT32_MAX / value;
#endif
}

}  // namespace revs::remastered
