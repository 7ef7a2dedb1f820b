// The few operations that the remastered sound is made with. Each works on a whole frame, and none
// remembers anything, so a frame's samples depend on no earlier frame's.
#pragma once

#include <array>

#include "revs/model/sound_state.hpp"

namespace revs::sound {

/// Work is done in runs of this many samples, which compilers turn into vector instructions.
constexpr int kRun = 8;
/// The longest frame, and room for the last run to go over.
constexpr int kRoom = emu::Sound::kSampleRate / 25 + kRun;

/// From -1 to 1.
using Signal = std::array<i16, kRoom>;
/// A sum of signals, in the unit of the output.
using Bus = std::array<i32, kRoom>;

struct Point {
  i16 value;
  i16 slope;  // twice the rise to the next
};

/// One cycle of a waveform.
constexpr int kWaveBits = 11;
using Wave = std::array<Point, 1 << kWaveBits>;

/// A level that moves in a straight line through a frame.
struct Ramp {
  int from = 0;
  int to = 0;

  bool silent() const { return from == 0 && to == 0; }
  Ramp operator*(const Ramp& other) const { return {from * other.from >> 15, to * other.to >> 15}; }
  Ramp percent(int share) const { return {from * share / 100, to * share / 100}; }
};

constexpr Ramp kSteady = {kFullLevel, kFullLevel};

/// The stretch of time that the operations cover.
class Block {
 public:
  /// `samples` must be at least 1.
  Block(u32 clock, int samples) : clock_(clock), samples_(samples) {}

  int samples() const { return samples_; }
  /// An oscillator that has always had this pitch.
  Sweep steady(Pitch pitch) const;

  void play(const Wave& wave, Sweep sweep, Signal& out) const;
  /// Two waves at once.
  void play(const Wave& first, const Wave& second, Sweep sweep, Signal& first_out,
            Signal& second_out) const;
  /// `signal` pushes the phase by up to 2^depth sixteenths of a cycle, and is replaced.
  void play_wavering(const Wave& wave, Sweep sweep, int depth, Signal& signal) const;
  /// Straight lines between random points that are 2^shift samples apart, so most of its power is
  /// below 24 kHz over that. Each seed gives another.
  void noise(int shift, u32 seed, Signal& out) const;

  void multiply(const Signal& by, Signal& signal) const;
  /// Keeps only what is over a half, and gives that the whole range.
  void keep_peaks(Signal& signal) const;
  void clear(Bus& bus) const;
  /// A level may be negative.
  void add(const Signal& signal, Ramp level, Bus& bus) const;
  void add(const Bus& first, const Bus& second, int eighths, Bus& bus) const;
  /// Half of `signal`, and half of `other` at a level.
  void blend(const Signal& other, Ramp level, Signal& signal) const;

 private:
  u32 clock_;
  int samples_;
};

}  // namespace revs::sound
