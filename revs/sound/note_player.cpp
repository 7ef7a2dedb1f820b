#include "revs/sound/note_player.hpp"

#include <algorithm>

namespace revs::sound {
namespace {

Pitch pitch_of_key(int key) {
  // The twelve semitones of the octave from C9, which is key 120, in hertz.
  constexpr std::array<int, 12> kTopOctave = {8372,  8870,  9397,  9956,  10548, 11175,
                                              11840, 12544, 13290, 14080, 14917, 15804};
  return {hertz(kTopOctave[key % 12]).count >> (10 - key / 12)};
}

/// Every note rises quickly, so that it does not click. It then either holds and is let go, or dies
/// away from the start.
void shape_envelope(const Note& note, i32 age, int samples, Signal& envelope) {
  constexpr i32 kAttack = samples_in(3);
  constexpr i32 kRelease = samples_in(40);
  const i32 length = samples_in(note.length);
  const bool holds = note.instrument == Instrument::kBeep || note.instrument == Instrument::kLead;
  // These rates have 8 bits of fraction.
  constexpr i32 kRise = (kFullLevel << 8) / kAttack;
  const i32 falling = holds ? kRelease : length;
  const i32 fall = (kFullLevel << 8) / falling;
  for (int i = 0; i < samples; ++i) {
    const i32 risen = std::clamp(age + i, 0, kAttack) * kRise >> 8;
    const i32 left = std::clamp(length - age - i, 0, falling) * fall >> 8;
    envelope[i] = static_cast<i16>(std::min(risen, left * left >> 15));
  }
}

void play_tone(const Note& note, const Block& block, const Waves& waves, Signal& tone) {
  const Sweep sweep = block.steady(pitch_of_key(note.key));
  switch (note.instrument) {
    case Instrument::kSnare: return block.noise(kBelow6kHz, 1, tone);
    case Instrument::kCymbal: {
      // Noise that is multiplied by a high tone moves up to lie around it.
      constexpr Pitch kHiss = hertz(9000);
      Signal high{};
      block.play(waves.sine, block.steady(kHiss), high);
      block.noise(kBelow3kHz, 2, tone);
      return block.multiply(high, tone);
    }
    case Instrument::kLead:
    case Instrument::kBass:
    case Instrument::kChord: return block.play(waves.reed, sweep, tone);
    default: return block.play(waves.sine, sweep, tone);
  }
}

}  // namespace

void play_notes(Span<const Note> notes, i32 time, int samples, Ramp level, const Waves& waves,
                Bus& bus) {
  Signal envelope{};
  Signal tone{};
  for (const Note& note : notes) {
    const i32 age = time - samples_in(note.start);
    if (age <= -samples || age >= samples_in(note.length)) continue;
    const Block block(static_cast<u32>(age), samples);
    shape_envelope(note, age, samples, envelope);
    play_tone(note, block, waves, tone);
    block.multiply(envelope, tone);
    block.add(tone, level.percent(note.level), bus);
  }
}

}  // namespace revs::sound
