#include "revs/sound/mixer.hpp"

#include <algorithm>

namespace revs {
namespace {

/// The sound chip leaves room for four channels at full volume; the game uses a sixth of that.
constexpr int kGain = 3;

/// A machine's share of each ear, in eighths.
struct Pan {
  int left;
  int right;
};

// On a split screen each engine is to one side. A player who has the whole screen hears the other
// faintly.
std::array<Pan, kPlayers> pans(Watch watch) {
  if (watch == Watch::kBoth) return {{{6, 3}, {3, 6}}};
  return watch == Watch::kFirst ? std::array<Pan, kPlayers>{{{8, 8}, {1, 1}}}
                                : std::array<Pan, kPlayers>{{{1, 1}, {8, 8}}};
}

i16 limit(int sample) { return static_cast<i16>(std::clamp(sample, -0x8000, 0x7FFF)); }

}  // namespace

Span<const i16> Mixer::mix(const Sounds& sounds, const OutputSettings& settings) {
  const std::size_t count = std::min(sounds[0].size(), kMostSamples);
  const i16* const first = sounds[0].data();
  const int gain = kGain * 256 * settings.volume / 100;
  if (sounds[1].size() < count) {
    for (std::size_t i = 0; i < count; ++i)
      stereo_[2 * i] = stereo_[2 * i + 1] = limit(first[i] * gain >> 8);
  } else {
    const i16* const second = sounds[1].data();
    const auto [one, two] = pans(settings.watch);
    for (std::size_t i = 0; i < count; ++i) {
      stereo_[2 * i] = limit((first[i] * one.left + second[i] * two.left) * gain >> 11);
      stereo_[2 * i + 1] = limit((first[i] * one.right + second[i] * two.right) * gain >> 11);
    }
  }
  return {stereo_.data(), 2 * count};
}

}  // namespace revs
