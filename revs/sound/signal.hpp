// The signal-processing operations that Synthesiser is built from: wavetable oscillators, noise,
// multiplication and mixing, in 16-bit integers. Each works on a whole frame at once, and none has
// any memory, as a filter or a delay line would. So a frame's samples depend on no earlier frame's.
#pragma once

#include <array>

#include "revs/model/sound_state.hpp"

namespace revs::sound {

/// Work is done in runs of this many samples, which compilers turn into vector instructions.
constexpr int kRun = 8;
/// A buffer holds the longest frame, with room for the last run to go past its end.
constexpr int kBufferLength = emu::Sound::kSampleRate / 25 + kRun;

/// One frame of samples, in which the range of an i16 stands for -1 to 1.
using Signal = std::array<i16, kBufferLength>;
/// A sum of signals, in the unit of the output.
using Bus = std::array<i32, kBufferLength>;

struct WavePoint {
  i16 value;
  i16 slope;  // twice the rise to the next point, for interpolating
};

constexpr int kWaveBits = 11;
/// A wavetable, which holds one cycle of a waveform.
using Wave = std::array<WavePoint, 1 << kWaveBits>;

/// Most of a noise's power lies below this frequency. The noise is made of straight lines between
/// random values that are two to the power of this many samples apart.
enum Bandwidth : u8 {
  kBelow6kHz = 2,
  kBelow3kHz,
  kBelow1500Hz,
  kBelow750Hz,
  kBelow375Hz,
  kBelow190Hz,
  kBelow95Hz,
  kBelow47Hz,
  kBelow23Hz
};

/// A level that moves in a straight line through a frame.
struct Ramp {
  int from = 0;
  int to = 0;

  bool silent() const { return from == 0 && to == 0; }
  Ramp operator*(const Ramp& other) const { return {from * other.from >> 15, to * other.to >> 15}; }
  Ramp percent(int share) const { return {from * share / 100, to * share / 100}; }
};

constexpr Ramp kSteady = {kFullLevel, kFullLevel};

/// The stretch of time that the operations cover, which is one frame.
class Block {
 public:
  /// `clock` is the number of the first sample. `samples` must be at least 1.
  Block(u32 clock, int samples) : clock_(clock), samples_(samples) {}

  int samples() const { return samples_; }
  /// An oscillator that has always had this pitch.
  Sweep steady(Pitch pitch) const;

  void play(const Wave& wave, Sweep sweep, Signal& out) const;
  /// Plays two waves with one oscillator, which is quicker than playing each.
  void play(const Wave& first, const Wave& second, Sweep sweep, Signal& first_out,
            Signal& second_out) const;
  /// Phase modulation: `signal` shifts the wave's phase by up to 2^depth sixteenths of a cycle, and
  /// is replaced by the result.
  void play_modulated(const Wave& wave, Sweep sweep, int depth, Signal& signal) const;
  /// Noise is a hash of the sample's number and the seed, so it never has to be remembered.
  void noise(Bandwidth bandwidth, u32 seed, Signal& out) const;

  void multiply(const Signal& by, Signal& signal) const;
  /// Keeps only the part of a signal that is above a half, and stretches that to run from 0 to 1.
  void keep_peaks(Signal& signal) const;
  void clear(Bus& bus) const;
  /// Adds a signal to a bus, at half of `level`. A negative level inverts the signal.
  void add(const Signal& signal, Ramp level, Bus& bus) const;
  /// Adds the sum of two buses to a third, scaled by so many eighths.
  void add(const Bus& first, const Bus& second, int eighths, Bus& bus) const;
  /// Replaces `signal` with the mean of itself and of `other` scaled by `level`.
  void blend(const Signal& other, Ramp level, Signal& signal) const;

 private:
  u32 clock_;
  int samples_;
};

}  // namespace revs::sound
