#include "revs/sound/signal.hpp"

#include <algorithm>
#include <cstring>

#include "revs/model/scramble.hpp"

namespace revs::sound {
namespace {

constexpr int kFractionBits = 32 - kWaveBits;

/// Half of the product of two signals' values. It is what one vector instruction gives.
inline i16 half_product(i16 first, i16 second) { return static_cast<i16>(first * second >> 16); }

/// Interpolates in a wavetable. Even the highest harmonic has 16 points to its cycle, so a straight
/// line is near enough.
inline i16 between_points(WavePoint point, i16 fraction) {
  return static_cast<i16>(point.value + half_product(point.slope, fraction));
}

inline i16 fraction_of(u32 phase) {
  return static_cast<i16>(phase >> (kFractionBits - 15) & 0x7FFF);
}

/// Looking up a table cannot be vectorised, so it is done apart from interpolating, for this many
/// samples at a time.
constexpr int kBatch = 64;
static_assert((kBufferLength - kRun) % kBatch == 0);

template <class T>
using Batch = std::array<T, kBatch>;

/// The places in a wavetable that an oscillator passes through, a batch at a time.
class Phases {
 public:
  explicit Phases(Sweep sweep) : bend_(static_cast<u32>(sweep.bend) * kLanes * kLanes) {
    for (int lane = 0; lane < kLanes; ++lane, sweep.phase += sweep.step, sweep.step += sweep.bend) {
      phases_[lane] = sweep.phase;
      steps_[lane] =
          sweep.step * kLanes + static_cast<u32>(sweep.bend) * (kLanes * (kLanes - 1) / 2);
    }
  }

  /// Gives each sample's index in the table, and its fraction of the way to the next.
  EMU_ALWAYS_INLINE void next(Batch<u32>& indices, Batch<i16>& fractions) {
    Batch<u32> phases;
    for (int i = 0; i < kBatch; i += kLanes, phases_ += steps_, steps_ += bend_)
      std::memcpy(&phases[i], &phases_, sizeof phases_);
    for (int i = 0; i < kBatch; ++i) {
      indices[i] = phases[i] >> kFractionBits;
      fractions[i] = fraction_of(phases[i]);
    }
  }

 private:
  static constexpr int kLanes = 4;  // neighbouring samples, which move on together
  using Lanes __attribute__((vector_size(16))) = u32;

  Lanes phases_{};
  Lanes steps_{};
  u32 bend_;
};

/// Calls `work` with each number in a batch, eight to a turn of the loop.
template <class Work>
EMU_ALWAYS_INLINE void unrolled(Work work) {
  for (std::size_t i = 0; i < kBatch; i += 8) {
    work(i), work(i + 1), work(i + 2), work(i + 3);
    work(i + 4), work(i + 5), work(i + 6), work(i + 7);
  }
}

inline void join_points(const Batch<WavePoint>& points, const Batch<i16>& fractions,
                        i16* __restrict out) {
  for (int i = 0; i < kBatch; ++i) out[i] = between_points(points[i], fractions[i]);
}

/// Calls `work` with each sample's number and the level there.
template <class Work>
inline void along(Ramp level, int samples, Work work) {
  constexpr int kFineSteps = 256;  // in one step of level, so that a slow ramp still moves
  const int slope = (level.to - level.from) * kFineSteps / samples;
  std::array<i16, kRun> rise;
  for (int i = 0; i < kRun; ++i) rise[i] = static_cast<i16>(slope * i / kFineSteps);
  int fine = level.from * kFineSteps;
  for (int run = 0; run < samples; run += kRun, fine += kRun * slope) {
    const auto start = static_cast<i16>(fine / kFineSteps);
    for (int i = 0; i < kRun; ++i) work(run + i, static_cast<i16>(start + rise[i]));
  }
}

template <class Work>
inline void each(int samples, Work work) {
  for (int run = 0; run < samples; run += kRun) {
    for (int i = 0; i < kRun; ++i) work(run + i);
  }
}

}  // namespace

Sweep Block::steady(Pitch pitch) const {
  const auto step = static_cast<u32>(pitch.count);
  return {clock_ * step, step, 0};
}

void Block::play(const Wave& wave, Sweep sweep, Signal& out) const {
  Phases phases(sweep);
  Batch<u32> indices;
  Batch<i16> fractions;
  Batch<WavePoint> points;
  for (int start = 0; start < samples_; start += kBatch) {
    phases.next(indices, fractions);
    unrolled([&](std::size_t i) { points[i] = wave[indices[i]]; });
    join_points(points, fractions, &out[start]);
  }
}

void Block::play(const Wave& first, const Wave& second, Sweep sweep, Signal& first_out,
                 Signal& second_out) const {
  Phases phases(sweep);
  Batch<u32> indices;
  Batch<i16> fractions;
  Batch<WavePoint> first_points;
  Batch<WavePoint> second_points;
  for (int start = 0; start < samples_; start += kBatch) {
    phases.next(indices, fractions);
    unrolled([&](std::size_t i) {
      first_points[i] = first[indices[i]];
      second_points[i] = second[indices[i]];
    });
    join_points(first_points, fractions, &first_out[start]);
    join_points(second_points, fractions, &second_out[start]);
  }
}

void Block::play_modulated(const Wave& wave, Sweep sweep, int depth, Signal& signal) const {
  for (int i = 0; i < samples_; ++i, sweep.phase += sweep.step, sweep.step += sweep.bend) {
    // At a depth of 0, a full signal moves the phase by a sixteenth of a cycle.
    const u32 phase = sweep.phase + (static_cast<u32>(signal[i]) << (13 + depth));
    signal[i] = between_points(wave[phase >> kFractionBits], fraction_of(phase));
  }
}

void Block::noise(Bandwidth bandwidth, u32 seed, Signal& out) const {
  const int shift = bandwidth;
  // The random values are at half scale, so that the rise from one to the next fits in 16 bits.
  // Setting bit 1 keeps them off the very bottom of the range, where rounding would overflow.
  const auto point = [seed, shift](u32 time) {
    return static_cast<i16>(static_cast<i32>(scramble((time >> shift) + (seed << 26))) >> 17 | 2);
  };
  const int span = 1 << shift;
  const int pace = 0x8000 >> shift;
  std::array<i16, kRun> rise;
  for (int i = 0; i < kRun; ++i) rise[i] = static_cast<i16>(pace * i);
  u32 time = clock_ & -span;
  i16 next = point(time);
  // A run that goes past the end of one line is written over by the next.
  for (int line = static_cast<int>(time - clock_); line < samples_; line += span) {
    const i16 start = next;
    next = point(time += span);
    const auto slope = static_cast<i16>(next - start);
    for (int run = std::max(line, 0); run < std::min(line + span, samples_); run += kRun) {
      const auto part = static_cast<i16>((run - line) * pace);
      i16* const to = &out[run];
      for (int i = 0; i < kRun; ++i)
        to[i] = static_cast<i16>(
            2 * (start + 2 * half_product(slope, static_cast<i16>(part + rise[i]))));
    }
  }
}

void Block::multiply(const Signal& __restrict by, Signal& __restrict signal) const {
  each(samples_, [&](int i) { signal[i] = static_cast<i16>(2 * half_product(signal[i], by[i])); });
}

void Block::keep_peaks(Signal& signal) const {
  constexpr i16 kHalf = 0x4000;
  each(samples_,
       [&](int i) { signal[i] = static_cast<i16>(2 * (std::max(signal[i], kHalf) - kHalf)); });
}

void Block::clear(Bus& bus) const { std::fill_n(bus.begin(), samples_ + kRun, 0); }

void Block::add(const Signal& signal, Ramp level, Bus& bus) const {
  if (level.silent()) return;
  along(level, samples_, [&](int i, i16 gain) { bus[i] += half_product(signal[i], gain); });
}

void Block::add(const Bus& __restrict first, const Bus& __restrict second, int eighths,
                Bus& __restrict bus) const {
  each(samples_, [&](int i) { bus[i] += (first[i] + second[i]) * eighths >> 3; });
}

void Block::blend(const Signal& __restrict other, Ramp level, Signal& __restrict signal) const {
  along(level, samples_, [&](int i, i16 gain) {
    signal[i] = static_cast<i16>((signal[i] >> 1) + half_product(other[i], gain));
  });
}

}  // namespace revs::sound
