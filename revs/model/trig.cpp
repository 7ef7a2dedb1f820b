#include "revs/model/trig.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace revs {
namespace {

/// The number of intervals in each table.
constexpr int kSteps = 256;
using TrigTable = std::array<i32, kSteps + 2>;  // with one past the end, to interpolate towards

constexpr int kExactBits = 30;
constexpr int kFineBits = 4;  // the arctangent table's angles are finer than kTurn's

/// Sums the Taylor series of the sine, scaled by 2 to the power of kExactBits. The angle has
/// kFineBits extra bits, and may be up to about a quarter turn.
constexpr i64 exact_sine(i64 fine_angle) {
  constexpr i64 kTwoPi = 6'746'518'852;  // scaled by kExactBits
  const i64 x = fine_angle * kTwoPi / (i64{kTurn} << kFineBits);
  i64 sum = 0;
  i64 term = x;
  for (i64 n = 1; term != 0; n += 2) {
    sum += n % 4 == 1 ? term : -term;
    term = ((term * x >> kExactBits) * x >> kExactBits) / ((n + 1) * (n + 2));
  }
  return sum;
}

constexpr i64 exact_cosine(i64 fine_angle) {
  return exact_sine((i64{kTurn / 4} << kFineBits) - fine_angle);
}

constexpr TrigTable make_sines() {
  TrigTable table{};
  for (int i = 0; i < kSteps + 2; ++i) {
    const i64 sine = exact_sine((i64{i} * kTurn / 4 / kSteps) << kFineBits);
    table[i] = static_cast<i32>(((sine >> (kExactBits - kSineBits - 1)) + 1) / 2);
  }
  return table;
}

/// Tabulates the angles of tangents from 0 to 1. Each is found by Newton's method, starting from
/// the one before.
constexpr TrigTable make_arctangents() {
  constexpr i64 kFinePerRadian = 166'886;
  TrigTable table{};
  for (int i = 1; i < kSteps + 2; ++i) {
    i64 angle = table[i - 1];
    for (int round = 0; round < 2; ++round) {
      const i64 s = exact_sine(angle);
      const i64 c = exact_cosine(angle);
      angle += (c * i / kSteps - s) * kFinePerRadian / (c + s * i / kSteps);
    }
    table[i] = static_cast<i32>(angle);
  }
  return table;
}

constexpr TrigTable kSines = make_sines();
constexpr TrigTable kArctangents = make_arctangents();

constexpr TrigTable make_secants() {
  TrigTable table{};
  for (int i = 0; i < kSteps + 2; ++i) {
    table[i] = static_cast<i32>((i64{1} << (kExactBits + 16)) /
                                std::max<i64>(1, exact_cosine(kArctangents[i])));
  }
  return table;
}

constexpr TrigTable kSecants = make_secants();

/// Interpolates in a table. The low eight bits of `place` are a fraction of a step.
i32 look_up(const TrigTable& table, u32 place) {
  const i32 low = table[place >> 8];
  return low + ((table[(place >> 8) + 1] - low) * static_cast<i32>(place & 0xFF) >> 8);
}

}  // namespace

i32 sine(int angle) {
  const int in_half = angle & (kTurn / 2 - 1);
  const i32 size = look_up(kSines, 4 * std::min(in_half, kTurn / 2 - in_half));
  return (angle & kTurn / 2) != 0 ? -size : size;
}

Polar to_polar(i32 x, i32 z) {
  const u32 across = std::abs(x);
  const u32 ahead = std::abs(z);
  const u32 longer = std::max(across, ahead);
  if (longer == 0) return {0, 0};
  // Shorten both lengths to 16 bits so that the division fits in 32, which is much quicker on a
  // 32-bit Arm.
  const int excess = std::max(0, 16 - __builtin_clz(longer));
  const u32 tangent = (std::min(across, ahead) >> excess << 16) / (longer >> excess);

  i32 angle = (look_up(kArctangents, tangent) + (1 << (kFineBits - 1))) >> kFineBits;
  if (across > ahead) angle = kTurn / 4 - angle;
  if (z < 0) angle = kTurn / 2 - angle;
  return {x < 0 ? -angle : angle, static_cast<i32>(i64{longer} * look_up(kSecants, tangent) >> 16)};
}

}  // namespace revs
