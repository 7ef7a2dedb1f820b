// Turns a frame's one or two machines into stereo, at the player's volume.
#pragma once

#include <array>

#include "revs/race/race.hpp"

namespace revs {

class Mixer {
 public:
  /// Left and right alternate. It is valid until the next call.
  Span<const i16> mix(const Sounds& sounds, const OutputSettings& settings);

 private:
  static constexpr std::size_t kMostSamples = emu::Sound::kSampleRate / 25;

  std::array<i16, 2 * kMostSamples> stereo_{};
};

}  // namespace revs
