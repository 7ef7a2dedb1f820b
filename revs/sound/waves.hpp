// The waveforms, built from their harmonics, so that none has any that could alias.
#pragma once

#include "revs/sound/signal.hpp"

namespace revs::sound {

struct Waves {
  /// At kHighestPitch the last is at 19.2 kHz.
  static constexpr int kHarmonics = 128;

  Waves();

  Wave sine;
  // A whole cycle of a four-cylinder engine: its low harmonics and its high ones, in phase.
  Wave body;
  Wave rasp;
};

}  // namespace revs::sound
