#include "revs/sound/synthesiser.hpp"

#include <algorithm>

namespace revs::sound {
namespace {

/// So that no two noises are alike.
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
};

/// A blow is a thud, a burst of noise and a ring. Their levels are in percent.
struct Recipe {
  Pitch thud_pitch;
  int thud;
  int noise_shift;
  int noise;
  Pitch ring_pitch;
  int ring;
};

/// By ImpactSound::Kind.
constexpr std::array<Recipe, 5> kRecipes = {{
    {hertz(130), 30, 2, 16, hertz(1900), 9},
    {hertz(85), 60, 4, 50, hertz(420), 14},
    {hertz(105), 65, 3, 65, hertz(760), 28},
    {hertz(62), 95, 5, 55, hertz(1300), 8},
    {hertz(55), 85, 3, 95, hertz(1150), 40},
}};

}  // namespace

/// A passage, and the frame that it is played over.
class Synthesiser::Score : public Block {
 public:
  Score(const SoundFrame& passage, int samples)
      : Block(passage.from.clock, samples), passage_(passage) {}

  Ramp whole() const { return {passage_.from.level, passage_.to.level}; }
  Ramp setting(int layer) const {
    return {passage_.from.mix.levels[layer], passage_.to.mix.levels[layer]};
  }
  Ramp level(int layer) const { return setting(layer) * whole(); }
  Sweep sweep(int oscillator) const { return passage_.sweep(oscillator, samples()); }

 private:
  const SoundFrame& passage_;
};

void Synthesiser::play(const SoundFrame& passage, int samples, bool with_other_player) {
  const Score score(passage, samples);
  score.clear(middle_);
  for (Bus& side : sides_) score.clear(side);
  play_engine(score);
  play_starter(score);
  play_tyres(score);
  play_ground(score);
  play_wind(score);
  for (int car = 0; car < SoundMix::kCars; ++car) {
    if (with_other_player || car != SoundMix::kOtherPlayer) play_other_car(score, car);
  }
  for (const ImpactSound& blow : passage.from.impacts) {
    if (blow.samples_left > 0) play_blow(score, blow);
  }
}

void Synthesiser::play_engine(const Score& score) {
  const Ramp body = score.level(SoundMix::kBody);
  const Ramp rasp = score.level(SoundMix::kRasp);
  if (body.silent() && rasp.silent()) return;
  const Sweep sweep = score.sweep(SoundMix::kEngine);
  Signal& low = first_;
  Signal& high = second_;
  score.play(waves_.body, waves_.rasp, sweep, low, high);
  score.add(low, body.percent(42), middle_);
  score.add(high, rasp.percent(36), middle_);

  // No two firings are equally strong.
  score.noise(7, kUnevenness, third_);
  score.multiply(low, third_);
  score.add(third_, body.percent(13), middle_);
  // The intake gasps in time with them.
  score.noise(3, kIntake, third_);
  score.multiply(third_, low);
  score.add(low, rasp.percent(10), middle_);
  if (const Ramp crackle = score.level(SoundMix::kCrackle); !crackle.silent()) {
    score.noise(9, kPops, third_);
    score.keep_peaks(third_);
    score.multiply(low, third_);
    score.add(third_, crackle.percent(50), middle_);
  }

  // An echo from the open end of the pipe. It makes resonances that stay put as the pitch moves
  // through them. The pipe is on the left.
  constexpr u32 kEcho = 67;
  score.play(waves_.rasp, sweep.delayed(kEcho), third_);
  score.add(third_, rasp.percent(-18), sides_[0]);
  score.add(third_, rasp.percent(-11), sides_[1]);
}

// The motor slows at each compression.
void Synthesiser::play_starter(const Score& score) {
  const Ramp level = score.level(SoundMix::kStarter);
  if (level.silent()) return;
  score.play(waves_.sine, score.steady(hertz(9)), first_);
  second_ = first_;
  score.play_wavering(waves_.rasp, score.steady(hertz(58)), 1, second_);
  score.add(second_, level.percent(14), middle_);
  score.keep_peaks(first_);
  score.noise(6, kRumble, second_);
  score.multiply(first_, second_);
  score.add(second_, level.percent(35), middle_);
}

// A tyre sticks and slips at an unsteady pitch. The front's is the higher, so that understeer can
// be told from oversteer.
void Synthesiser::play_tyres(const Score& score) {
  constexpr std::array<Pitch, 2> kPitches = {hertz(1130), hertz(840)};
  for (int axle = 0; axle < 2; ++axle) {
    const Ramp level = score.level(SoundMix::kFrontSkid + axle);
    if (level.silent()) continue;
    const Sweep sweep = score.steady(kPitches[axle]);
    score.noise(9, kSqueal + axle, first_);
    score.noise(5, kChatter, second_);
    score.blend(second_, kSteady.percent(12), first_);
    score.play_wavering(waves_.sine, sweep, 4, first_);
    score.add(first_, level.percent(15), middle_);
    // Multiplied by noise, the note spreads into a scrubbing band around it.
    score.noise(4, kScrub, second_);
    score.multiply(first_, second_);
    score.add(second_, level.percent(12), middle_);
  }
}

void Synthesiser::play_ground(const Score& score) {
  const Sweep wheels = score.sweep(SoundMix::kWheels);
  if (const Ramp whine = score.level(SoundMix::kGearWhine); !whine.silent()) {
    score.play(waves_.sine, wheels.harmonic(96), first_);
    score.add(first_, whine.percent(1), middle_);
  }
  if (const Ramp kerb = score.level(SoundMix::kKerb); !kerb.silent()) {
    score.play(waves_.body, wheels, first_);
    score.add(first_, kerb.percent(40), middle_);
    score.noise(4, kScrub, second_);
    score.multiply(first_, second_);
    score.add(second_, kerb.percent(30), middle_);
  }
  if (const Ramp grass = score.level(SoundMix::kGrass); !grass.silent()) {
    score.noise(7, kRumble, first_);
    score.add(first_, grass.percent(36), middle_);
    score.noise(10, kBumps, first_);
    score.noise(2, kSwish, second_);
    score.add(second_, grass.percent(5), middle_);
    score.multiply(first_, second_);
    score.add(second_, grass.percent(12), middle_);
  }
}

void Synthesiser::play_wind(const Score& score) {
  const Ramp level = score.level(SoundMix::kWind);
  for (int ear = 0; ear < 2 && !level.silent(); ++ear) {
    score.noise(4, kWind + ear, first_);
    score.add(first_, level.percent(12), sides_[ear]);
  }
}

void Synthesiser::play_other_car(const Score& score, int car) {
  const Ramp left = score.level(SoundMix::layer_of(car, SoundMix::kLeft));
  const Ramp right = score.level(SoundMix::layer_of(car, SoundMix::kRight));
  if (left.silent() && right.silent()) return;
  score.play(waves_.body, waves_.rasp, score.sweep(SoundMix::kFirstCar + car), first_, second_);
  score.blend(second_, score.setting(SoundMix::layer_of(car, SoundMix::kBrightness)), first_);
  score.add(first_, left, sides_[0]);
  score.add(first_, right, sides_[1]);
}

void Synthesiser::play_blow(const Score& score, const ImpactSound& blow) {
  constexpr int kAttack = samples_in(2);
  const Recipe& recipe = kRecipes[static_cast<int>(blow.kind)];
  const int length = ImpactSound::length_of(blow.kind);
  const int age = blow.age();
  const Ramp level = score.whole() * Ramp{blow.strength << 7, blow.strength << 7};

  // It dies away as the cube of the time that is left.
  Signal& envelope = first_;
  const int fall = (kFullLevel << 16) / length;
  for (int i = 0; i < score.samples(); ++i) {
    const int left = std::max(blow.samples_left - i, 0) * fall >> 16;
    envelope[i] = static_cast<i16>((left * left >> 15) * left >> 15);
  }
  for (int i = 0; i < std::min(kAttack - age, score.samples()); ++i)
    envelope[i] = static_cast<i16>(envelope[i] * (age + i) / kAttack);

  const Block own(age, score.samples());
  score.play(waves_.sine, own.steady(recipe.thud_pitch), second_);
  score.multiply(envelope, second_);
  score.multiply(envelope, second_);
  score.add(second_, level.percent(recipe.thud), middle_);

  score.noise(recipe.noise_shift, kDebris, second_);
  score.multiply(envelope, second_);
  score.multiply(envelope, second_);
  score.add(second_, level.percent(recipe.noise), middle_);

  score.noise(6, kRing, second_);
  score.play_wavering(waves_.sine, own.steady(recipe.ring_pitch), 3, second_);
  score.noise(9, kRattle, third_);
  score.multiply(third_, second_);
  score.multiply(envelope, second_);
  score.add(second_, level.percent(recipe.ring), middle_);
}

}  // namespace revs::sound
