#include "emu/bbc/step_buffer.hpp"

#include <algorithm>
#include <utility>

namespace emu {
namespace {

constexpr int kPhases = StepBuffer::kPhases;
constexpr int kTaps = StepBuffer::kTaps;
constexpr int kFractionBits = 15;  // of the kernel, and so of the sums
constexpr int kLeakBits = 9;       // a high-pass at 48 kHz / (2 pi 2^9) = 15 Hz

constexpr i64 kOne = i64{1} << 28;
constexpr i64 kPi = 843'314'857;  // times kOne

/// kOne * sin(pi * numerator / denominator), by Taylor's series. The angle is not negative.
constexpr i64 sin_pi(i64 numerator, i64 denominator) {
  const i64 angle = kPi * (numerator % denominator) / denominator;
  i64 sum = 0;
  i64 term = angle;
  for (int n = 2; term != 0; n += 2) {
    sum += term;
    term = -(term * angle / kOne) * angle / kOne / (n * (n + 1));
  }
  return (numerator / denominator) % 2 == 0 ? sum : -sum;
}

constexpr i64 cos_pi(i64 numerator, i64 denominator) {
  return sin_pi(2 * numerator + denominator, 2 * denominator);
}

constexpr int kWidth = (kTaps - 1) * kPhases;  // of the impulse, in phases

/// The low-pass filter at x phases from its centre, to any scale: sin(0.8 pi t) / t, for t in
/// samples, under a Blackman window. It cuts at 19.2 kHz and stops from 28 kHz, so that what still
/// folds back lands above 20 kHz.
constexpr i64 impulse(i64 x) {
  const i64 sinc = x == 0 ? kPi * 4 / (5 * kPhases) : sin_pi(4 * x, 5 * kPhases) / x;
  const i64 window = (42 * kOne + 50 * cos_pi(2 * x, kWidth) + 8 * cos_pi(4 * x, kWidth)) / 100;
  return sinc * window / kOne;
}

using Kernel = std::array<std::array<i16, kTaps>, kPhases>;

/// For each phase, how much of a unit step arrives in each sample. The step is rounded before it
/// is differenced, so that every row adds up to exactly one and steps leave no residue.
constexpr Kernel make_kernel() {
  std::array<i64, kWidth + 1> area{};
  for (int i = 0; i < kWidth; ++i) {
    area[i + 1] = area[i] + impulse(std::max(i - kWidth / 2, kWidth / 2 - i));
  }

  Kernel kernel{};
  for (int phase = 0; phase < kPhases; ++phase) {
    i64 before = 0;
    for (int tap = 0; tap < kTaps; ++tap) {
      const int end = std::min((tap + 1) * kPhases - phase, kWidth);
      const i64 after = (area[end] * (1 << kFractionBits) + area[kWidth] / 2) / area[kWidth];
      kernel[phase][tap] = static_cast<i16>(after - before);
      before = after;
    }
  }
  return kernel;
}

constexpr Kernel kKernel = make_kernel();

}  // namespace

void StepBuffer::add_step(i32 time, int change) {
  const u32 position = phase_ + static_cast<u32>(time) * kPhasesPerCycle;
  const auto& taps = kKernel[position % kPhases];
  u32* const out = &differences_[position / kPhases];
  const auto height = static_cast<i16>(change);  // 16-bit products vectorise well
  for (int i = 0; i < kTaps; ++i) out[i] += static_cast<u32>(taps[i] * height);
}

Span<const i16> StepBuffer::end_frame(i32 duration) {
  const u32 position = phase_ + static_cast<u32>(duration) * kPhasesPerCycle;
  const std::size_t count = position / kPhases;
  phase_ = static_cast<u8>(position % kPhases);

  // The leak is taken from the rounded sample, so it rests only when the output is exactly zero.
  u32 sum = sum_;
  const auto integrate = [&](std::size_t i) {
    sum += differences_[i];
    const i32 sample = static_cast<i32>(sum) >> kFractionBits;
    samples_[i] = static_cast<i16>(sample);
    sum -= static_cast<u32>(sample) << (kFractionBits - kLeakBits);
  };
  // Unrolled, as it runs even for a frame that is discarded.
  std::size_t done = 0;
  for (; done + 4 <= count; done += 4) {
    integrate(done);
    integrate(done + 1);
    integrate(done + 2);
    integrate(done + 3);
  }
  for (; done < count; ++done) integrate(done);
  sum_ = sum;
  std::fill_n(differences_.begin(), count, 0);

  for (std::size_t i = 0; i < kTaps; ++i) {
    differences_[i] = std::exchange(differences_[count + i], 0);
  }
  return {samples_.data(), count};
}

}  // namespace emu
