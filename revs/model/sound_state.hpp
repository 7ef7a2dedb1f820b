// What one person hears at one moment, as the pitches and levels that the remastered sound is made
// from. Every sample of a frame follows from these values at its two ends.
#pragma once

#include <array>

#include "emu/bbc/sound.hpp"
#include "revs/model/units.hpp"

namespace revs {

constexpr int samples_in(int milliseconds) { return emu::Sound::kSampleRate / 1000 * milliseconds; }

/// How far an oscillator turns in a sample. A whole cycle is 2^32.
using Pitch = Quantity<struct PitchUnit, i32>;
constexpr Pitch hertz(int frequency) {
  return {static_cast<i32>((i64{frequency} << 32) / emu::Sound::kSampleRate)};
}
/// An engine's cycle is two turns of the crank, so this is 18,000 rpm, Doppler's shift included.
constexpr Pitch kHighestPitch = hertz(150);

/// An amplitude.
using Level = i16;
constexpr Level kFullLevel = 0x7FFF;

/// An oscillator through a frame, as its pitch moves in a straight line. The sums wrap.
struct Sweep {
  u32 phase = 0;
  u32 step = 0;
  u32 bend = 0;  // the change of step in a sample

  static Sweep between(u32 phase, Pitch from, Pitch to, int samples) {
    return {phase, static_cast<u32>(from.count),
            static_cast<u32>((to.count - from.count) / samples)};
  }
  u32 phase_after(u32 samples) const {
    return phase + samples * step + samples * (samples - 1) / 2 * bend;
  }
  Sweep harmonic(u32 number) const { return {phase * number, step * number, bend * number}; }
  Sweep delayed(u32 samples) const { return {phase - samples * step, step - samples * bend, bend}; }
};

/// The things that glide from one tick's values to the next's.
struct SoundMix {
  /// The other player's, and the nearest rivals'.
  static constexpr int kCars = 5;
  static constexpr int kOtherPlayer = 0;

  /// The other cars' follow.
  enum Oscillator : u8 { kEngine, kWheels, kFirstCar };
  static constexpr int kOscillators = kFirstCar + kCars;

  /// The driver's own car. The other cars' follow, each with its CarLayers.
  enum Layer : u8 {
    kBody,     // the low notes of the exhaust
    kRasp,     // its high ones, and the intake, which come with the throttle
    kCrackle,  // on the overrun
    kStarter,
    kGearWhine,
    kFrontSkid,
    kRearSkid,
    kKerb,
    kGrass,
    kWind,
    kOwnLayers,
  };
  enum CarLayer : u8 { kLeft, kRight, kBrightness, kCarLayers };
  static constexpr int layer_of(int car, CarLayer layer) {
    return kOwnLayers + car * kCarLayers + layer;
  }

  std::array<Pitch, kOscillators> pitches{};
  std::array<Level, 32> levels{};  // with room to fill whole vector registers

  template <class Archive>
  void serialize(Archive& archive) {
    archive(pitches);
    for (const Pitch pitch : pitches) archive.require(pitch.count >= 0 && !(pitch > kHighestPitch));
    for (int layer = 0; layer < layer_of(kCars, kLeft); ++layer) {
      archive(levels[layer]);
      archive.require(levels[layer] >= 0);
    }
  }
};

/// A sound that runs its course once it has begun.
struct ImpactSound {
  enum class Kind : u8 { kGear, kKnock, kContact, kLanding, kFence };

  static constexpr int length_of(Kind kind) {
    return samples_in(kind == Kind::kGear ? 110 : kind == Kind::kFence ? 1200 : 300);
  }

  Kind kind = Kind::kGear;
  u8 strength = 0;
  u16 samples_left = 0;

  int age() const { return length_of(kind) - samples_left; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(kind, strength, samples_left);
    archive.require(kind <= Kind::kFence && age() >= 0);
  }
};

struct SoundState {
  Level level = 0;  // of all that follows
  u32 clock = 0;    // in samples; noise is a function of it
  SoundMix mix;
  std::array<u32, SoundMix::kOscillators> phases{};
  std::array<ImpactSound, 5> impacts{};

  template <class Archive>
  void serialize(Archive& archive) {
    archive(level, clock, mix, phases, impacts);
    archive.require(level >= 0);
  }
};

/// One frame's sound.
struct SoundFrame {
  SoundState from;
  SoundState to;

  bool silent() const { return from.level == 0 && to.level == 0; }
  Sweep sweep(int oscillator, int samples) const {
    return Sweep::between(from.phases[oscillator], from.mix.pitches[oscillator],
                          to.mix.pitches[oscillator], samples);
  }
};

}  // namespace revs
