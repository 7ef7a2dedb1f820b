// The inputs of the remastered sound: the pitches and levels that one person hears at one instant.
// The listeners in sound/ work these out from a Scene, and the synthesiser makes a frame's samples
// from the values at the frame's two ends. They are saved state, so the sound after a load is
// exact.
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
/// An engine's cycle is two turns of the crankshaft, so this limit is 18,000 rpm after any Doppler
/// shift.
constexpr Pitch kHighestPitch = hertz(150);

/// An amplitude, from 0 to kFullLevel.
using Level = i16;
constexpr Level kFullLevel = 0x7FFF;

/// An oscillator during one frame, while its pitch changes at a steady rate. The arithmetic is
/// meant to wrap.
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

/// The pitch of each oscillator and the level of each layer of sound. These glide from one tick's
/// values to the next's.
struct SoundMix {
  /// How many other cars can be heard: the other player's, and the nearest rivals.
  static constexpr int kCars = 5;
  static constexpr int kOtherPlayer = 0;

  /// Each of the other cars has one oscillator, from kFirstCar on.
  enum Oscillator : u8 { kEngine, kWheels, kFirstCar };
  static constexpr int kOscillators = kFirstCar + kCars;

  /// The layers of the driver's own car. After kOwnLayers, each other car has a set of CarLayers.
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

  /// The crowd's layer follows those of the cars.
  static constexpr int kCrowd = kOwnLayers + kCars * kCarLayers;

  std::array<Pitch, kOscillators> pitches{};
  std::array<Level, 32> levels{};  // with room to fill whole vector registers

  template <class Archive>
  void serialize(Archive& archive) {
    archive(pitches);
    for (const Pitch pitch : pitches) archive.require(pitch.count >= 0 && !(pitch > kHighestPitch));
    for (int layer = 0; layer < kCrowd; ++layer) archive(levels[layer]);
    archive.since(3, levels[kCrowd]);
    for (const Level level : levels) archive.require(level >= 0);
  }
};

/// A short sound, such as a gear change or a collision, that plays to its end once it has begun.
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
  Level level = 0;  // the master volume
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

/// One frame of sound, given by its state at the start and at the end.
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
