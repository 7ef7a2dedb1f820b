#include "revs/sound/synthesiser.hpp"

#include <algorithm>

namespace revs::sound {
namespace {

/// Each use of noise has a seed of its own, so that the noises are unrelated.
enum Seed : u8 {
  kUnevenness,
  kIntake,
  kPops,
  kSqueal,  // and the next, for the rear
  kChatter = kSqueal + 2,
  kScrub,
  kRumble,
  kBumps,
  kSwish,
  kWind,  // and the next, for the right ear
  kDebris = kWind + 2,
  kRing,
  kRattle,
  kVoices,  // and the next, for the right ear
  kClaps = kVoices + 2,
};

/// An impact is made of a low thud, a burst of noise and a metallic ring. Levels are in percent.
struct ImpactTimbre {
  struct Tone {
    Pitch pitch;
    int level;
  };
  struct Noise {
    Bandwidth bandwidth;
    int level;
  };

  Tone thud;
  Noise noise;
  Tone ring;
};

/// These are indexed by ImpactSound::Kind.
constexpr std::array<ImpactTimbre, 5> kTimbres = {{
    {{hertz(130), 30}, {kBelow6kHz, 16}, {hertz(1900), 9}},   // a gear change
    {{hertz(85), 60}, {kBelow1500Hz, 50}, {hertz(420), 14}},  // a knock
    {{hertz(105), 65}, {kBelow3kHz, 65}, {hertz(760), 28}},   // contact with a car
    {{hertz(62), 95}, {kBelow750Hz, 55}, {hertz(1300), 8}},   // a landing
    {{hertz(55), 85}, {kBelow3kHz, 95}, {hertz(1150), 40}},   // the fence
}};

}  // namespace

/// A Block that also knows the pitches and levels to play. A layer's level() is its setting() in
/// the mix, times the level of the whole.
class Synthesiser::MixBlock : public Block {
 public:
  MixBlock(const SoundFrame& frame, int samples)
      : Block(frame.from.clock, samples), frame_(frame) {}

  Ramp whole() const { return {frame_.from.level, frame_.to.level}; }
  Ramp setting(int layer) const {
    return {frame_.from.mix.levels[layer], frame_.to.mix.levels[layer]};
  }
  Ramp level(int layer) const { return setting(layer) * whole(); }
  Sweep sweep(int oscillator) const { return frame_.sweep(oscillator, samples()); }

 private:
  const SoundFrame& frame_;
};

void Synthesiser::play(const SoundFrame& frame, int samples, bool with_other_player) {
  const MixBlock block(frame, samples);
  block.clear(middle_);
  for (Bus& side : sides_) block.clear(side);
  play_engine(block);
  play_starter(block);
  play_tyres(block);
  play_ground(block);
  play_wind(block);
  play_crowd(block);
  for (int car = 0; car < SoundMix::kCars; ++car) {
    if (with_other_player || car != SoundMix::kOtherPlayer) play_other_car(block, car);
  }
  for (const ImpactSound& impact : frame.from.impacts) {
    if (impact.samples_left > 0) play_impact(block, impact);
  }
}

void Synthesiser::play_engine(const MixBlock& block) {
  const Ramp body = block.level(SoundMix::kBody);
  const Ramp rasp = block.level(SoundMix::kRasp);
  if (body.silent() && rasp.silent()) return;
  const Sweep sweep = block.sweep(SoundMix::kEngine);
  Signal& low = first_;
  Signal& high = second_;
  block.play(waves_.body, waves_.rasp, sweep, low, high);
  block.add(low, body.percent(42), middle_);
  block.add(high, rasp.percent(36), middle_);

  // Multiplying by slow noise makes no two firings equally strong.
  block.noise(kBelow190Hz, kUnevenness, third_);
  block.multiply(low, third_);
  block.add(third_, body.percent(13), middle_);
  // The intake is a hiss that pulses in time with the firings.
  block.noise(kBelow3kHz, kIntake, third_);
  block.multiply(third_, low);
  block.add(low, rasp.percent(10), middle_);
  // On the overrun, the exhaust pops in random bursts.
  if (const Ramp crackle = block.level(SoundMix::kCrackle); !crackle.silent()) {
    block.noise(kBelow47Hz, kPops, third_);
    block.keep_peaks(third_);
    block.multiply(low, third_);
    block.add(third_, crackle.percent(50), middle_);
  }

  // One echo from the open end of the exhaust pipe makes resonances, which stay put as the pitch
  // moves through them. The pipe is on the left.
  constexpr u32 kEcho = 67;  // in samples
  block.play(waves_.rasp, sweep.delayed(kEcho), third_);
  block.add(third_, rasp.percent(-18), sides_[0]);
  block.add(third_, rasp.percent(-11), sides_[1]);
}

// The starter motor slows at each compression, nine times a second, and the engine chuffs with it.
void Synthesiser::play_starter(const MixBlock& block) {
  const Ramp level = block.level(SoundMix::kStarter);
  if (level.silent()) return;
  block.play(waves_.sine, block.steady(hertz(9)), first_);
  second_ = first_;
  block.play_modulated(waves_.rasp, block.steady(hertz(58)), 1, second_);
  block.add(second_, level.percent(14), middle_);
  block.keep_peaks(first_);
  block.noise(kBelow375Hz, kRumble, second_);
  block.multiply(first_, second_);
  block.add(second_, level.percent(35), middle_);
}

// A tyre sticks and slips at an unsteady pitch. The front's is the higher, so that understeer can
// be told from oversteer.
void Synthesiser::play_tyres(const MixBlock& block) {
  constexpr std::array<Pitch, 2> kPitches = {hertz(1130), hertz(840)};
  for (int axle = 0; axle < 2; ++axle) {
    const Ramp level = block.level(SoundMix::kFrontSkid + axle);
    if (level.silent()) continue;
    const Sweep sweep = block.steady(kPitches[axle]);
    block.noise(kBelow47Hz, kSqueal + axle, first_);
    block.noise(kBelow750Hz, kChatter, second_);
    block.blend(second_, kSteady.percent(12), first_);
    block.play_modulated(waves_.sine, sweep, 4, first_);
    block.add(first_, level.percent(15), middle_);
    // Multiplied by noise, the note spreads into a scrubbing band around it.
    block.noise(kBelow1500Hz, kScrub, second_);
    block.multiply(first_, second_);
    block.add(second_, level.percent(12), middle_);
  }
}

void Synthesiser::play_ground(const MixBlock& block) {
  constexpr u32 kWhineHarmonic = 96;
  const Sweep wheels = block.sweep(SoundMix::kWheels);
  if (const Ramp whine = block.level(SoundMix::kGearWhine); !whine.silent()) {
    block.play(waves_.sine, wheels.harmonic(kWhineHarmonic), first_);
    block.add(first_, whine.percent(1), middle_);
  }
  if (const Ramp kerb = block.level(SoundMix::kKerb); !kerb.silent()) {
    block.play(waves_.body, wheels, first_);
    block.add(first_, kerb.percent(40), middle_);
    block.noise(kBelow1500Hz, kScrub, second_);
    block.multiply(first_, second_);
    block.add(second_, kerb.percent(30), middle_);
  }
  if (const Ramp grass = block.level(SoundMix::kGrass); !grass.silent()) {
    block.noise(kBelow190Hz, kRumble, first_);
    block.add(first_, grass.percent(36), middle_);
    block.noise(kBelow23Hz, kBumps, first_);
    block.noise(kBelow6kHz, kSwish, second_);
    block.add(second_, grass.percent(5), middle_);
    block.multiply(first_, second_);
    block.add(second_, grass.percent(12), middle_);
  }
}

void Synthesiser::play_wind(const MixBlock& block) {
  const Ramp level = block.level(SoundMix::kWind);
  for (int ear = 0; ear < 2 && !level.silent(); ++ear) {
    block.noise(kBelow1500Hz, kWind + ear, first_);
    block.add(first_, level.percent(12), sides_[ear]);
  }
}

// A roar is a band of noise around the pitch of an open vowel, a little different in each ear.
// Bursts of higher noise are the clapping.
void Synthesiser::play_crowd(const MixBlock& block) {
  constexpr std::array<Pitch, 2> kVowels = {hertz(760), hertz(1050)};
  const Ramp level = block.level(SoundMix::kCrowd);
  if (level.silent()) return;
  for (int ear = 0; ear < 2; ++ear) {
    block.play(waves_.sine, block.steady(kVowels[ear]), first_);
    block.noise(kBelow750Hz, kVoices + ear, second_);
    block.multiply(first_, second_);
    block.add(second_, level.percent(42), sides_[ear]);
  }
  block.noise(kBelow190Hz, kClaps, first_);
  block.keep_peaks(first_);
  block.noise(kBelow6kHz, kSwish, second_);
  block.multiply(first_, second_);
  block.add(second_, level.percent(26), middle_);
}

void Synthesiser::play_other_car(const MixBlock& block, int car) {
  const Ramp left = block.level(SoundMix::layer_of(car, SoundMix::kLeft));
  const Ramp right = block.level(SoundMix::layer_of(car, SoundMix::kRight));
  if (left.silent() && right.silent()) return;
  block.play(waves_.body, waves_.rasp, block.sweep(SoundMix::kFirstCar + car), first_, second_);
  block.blend(second_, block.setting(SoundMix::layer_of(car, SoundMix::kBrightness)), first_);
  block.add(first_, left, sides_[0]);
  block.add(first_, right, sides_[1]);
}

void Synthesiser::play_impact(const MixBlock& block, const ImpactSound& impact) {
  constexpr int kAttack = samples_in(2);
  const ImpactTimbre& timbre = kTimbres[static_cast<int>(impact.kind)];
  const int length = ImpactSound::length_of(impact.kind);
  const int age = impact.age();
  const Ramp level = block.whole() * Ramp{impact.strength << 7, impact.strength << 7};

  // The envelope rises over kAttack, and dies away as the cube of the time that is left. The thud
  // and the noise are multiplied by it twice, so they end sooner than the ring.
  Signal& envelope = first_;
  const int fall = (kFullLevel << 16) / length;
  for (int i = 0; i < block.samples(); ++i) {
    const int left = std::max(impact.samples_left - i, 0) * fall >> 16;
    envelope[i] = static_cast<i16>((left * left >> 15) * left >> 15);
  }
  for (int i = 0; i < std::min(kAttack - age, block.samples()); ++i)
    envelope[i] = static_cast<i16>(envelope[i] * (age + i) / kAttack);

  // The tones' phases count from the start of the impact.
  const Block own(age, block.samples());
  block.play(waves_.sine, own.steady(timbre.thud.pitch), second_);
  block.multiply(envelope, second_);
  block.multiply(envelope, second_);
  block.add(second_, level.percent(timbre.thud.level), middle_);

  block.noise(timbre.noise.bandwidth, kDebris, second_);
  block.multiply(envelope, second_);
  block.multiply(envelope, second_);
  block.add(second_, level.percent(timbre.noise.level), middle_);

  block.noise(kBelow375Hz, kRing, second_);
  block.play_modulated(waves_.sine, own.steady(timbre.ring.pitch), 3, second_);
  block.noise(kBelow47Hz, kRattle, third_);
  block.multiply(third_, second_);
  block.multiply(envelope, second_);
  block.add(second_, level.percent(timbre.ring.level), middle_);
}

}  // namespace revs::sound
