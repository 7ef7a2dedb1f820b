// The wavetables that Synthesiser plays. They are built by adding up harmonics, so they contain
// none that is high enough to alias. An engine is two tables of one whole four-stroke cycle, made
// from four unequal exhaust pulses. Mixing in more of the higher table makes it brighter.
#pragma once

#include "revs/sound/signal.hpp"

namespace revs::sound {

struct Waves {
  /// At kHighestPitch, the last harmonic is at 19.2 kHz.
  static constexpr int kHarmonics = 128;

  Waves();

  Wave sine;
  Wave reed;  // a soft sawtooth, for the tune
  // These are the engine's low harmonics and its high ones, in phase with each other.
  Wave body;
  Wave rasp;
};

}  // namespace revs::sound
