#include "revs/sound/mixer.hpp"

#include <algorithm>
#include <cstdlib>

namespace revs {
namespace {

/// The sound chip leaves room for four channels at full volume; the game uses a sixth of that.
constexpr int kGain = 3;

i16 limit(int sample) { return static_cast<i16>(std::clamp(sample, -0x8000, 0x7FFF)); }

/// Leaves a sample alone up to the knee. Beyond that it bends, and never reaches full scale.
i16 soften(int sample) {
  constexpr int kKnee = 22'000;
  constexpr int kHeadroom = 32'000 - kKnee;
  if (sample >= -kKnee && sample <= kKnee) return static_cast<i16>(sample);
  const int size =
      kKnee + kHeadroom - kHeadroom * kHeadroom / (std::abs(sample) - kKnee + kHeadroom);
  return static_cast<i16>(sample < 0 ? -size : size);
}

}  // namespace

int Mixer::safe_volume(int peak) {
  return peak * kGain <= 0x7FFF ? 100 : 32'000 * 100 / (peak * kGain);
}

// On a split screen each engine is to one side. A player who has the whole screen hears the other
// faintly.
std::array<Mixer::Pan, kPlayers> Mixer::pans(Watch watch) {
  if (watch == Watch::kBoth) return {{{6, 3}, {3, 6}}};
  return watch == Watch::kFirst ? std::array<Pan, kPlayers>{{{8, 8}, {1, 1}}}
                                : std::array<Pan, kPlayers>{{{1, 1}, {8, 8}}};
}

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
      stereo_[2 * i] = limit((first[i] * one[0] + second[i] * two[0]) * gain >> 11);
      stereo_[2 * i + 1] = limit((first[i] * one[1] + second[i] * two[1]) * gain >> 11);
    }
  }
  return {stereo_.data(), 2 * count};
}

Span<const i16> Mixer::mix(const Sounds& sounds, const Soundscape& soundscape,
                           const OutputSettings& settings) {
  const std::size_t count = std::min(sounds[0].size(), kMostSamples);
  const bool demonstrating = soundscape.spectator().awake() && settings.view == View::kRemastered;
  const auto replaced = [&soundscape](int player) {
    const Soundscape::Cockpit& cockpit = soundscape.cockpit(player);
    return cockpit.listener.awake() || cockpit.machine_from != kFullLevel;
  };
  if (!settings.remastered_sound || count == 0 || !(demonstrating || replaced(0) || replaced(1)))
    return mix(sounds, settings);

  if (!studio_) studio_.emplace();
  const int samples = static_cast<int>(count);
  for (sound::Bus& ear : studio_->ears) sound::Block(0, samples).clear(ear);
  const bool split = soundscape.paired() && settings.watch == Watch::kBoth;
  const std::array<Pan, kPlayers> shares =
      soundscape.paired() ? pans(settings.watch) : std::array<Pan, kPlayers>{{{8, 8}, {0, 0}}};
  const int watched = soundscape.paired() && settings.watch == Watch::kSecond ? 1 : 0;
  for (int player = 0; player < kPlayers; ++player) {
    const Soundscape::Cockpit& cockpit = soundscape.cockpit(player);
    if (sounds[player].size() >= count)
      add_machine(sounds[player].subspan(0, count), cockpit, shares[player]);
    if (split || player == watched) add_listener(cockpit.listener, samples, shares[player], !split);
  }
  if (demonstrating) add_listener(soundscape.spectator(), samples, {3, 3}, false);

  const int gain = 256 * settings.volume / 100;
  const auto& [left, right] = studio_->ears;
  for (std::size_t i = 0; i < count; ++i) {
    stereo_[2 * i] = soften(left[i] * gain >> 8);
    stereo_[2 * i + 1] = soften(right[i] * gain >> 8);
  }
  return {stereo_.data(), 2 * count};
}

void Mixer::add(const Listener& listener, std::size_t count, int volume) {
  if (!listener.awake() || count == 0) return;
  if (!studio_) studio_.emplace();
  const int samples = static_cast<int>(std::min(count, kMostSamples));
  for (sound::Bus& ear : studio_->ears) sound::Block(0, samples).clear(ear);
  add_listener(listener, samples, {8, 8}, false);
  for (int i = 0; i < 2 * samples; ++i)
    stereo_[i] = soften(stereo_[i] + studio_->ears[i % 2][i / 2] * volume / 100);
}

void Mixer::add_machine(Span<const i16> samples, const Soundscape::Cockpit& cockpit, Pan pan) {
  const int from = cockpit.machine_from;
  const int to = cockpit.machine_to;
  if (from == 0 && to == 0) return;
  const int count = static_cast<int>(samples.size());
  for (int i = 0; i < count; ++i) {
    const int sample = samples[i] * (from + (to - from) * i / count) >> 15;
    for (int ear = 0; ear < 2; ++ear) studio_->ears[ear][i] += sample * kGain * pan[ear] / 8;
  }
}

void Mixer::add_listener(const Listener& listener, int samples, Pan pan, bool with_other_player) {
  if (listener.passage().silent()) return;
  sound::Synthesiser& synthesiser = studio_->synthesiser;
  synthesiser.play(listener.passage(), samples, with_other_player);
  const sound::Block block(0, samples);
  for (int ear = 0; ear < 2; ++ear)
    block.add(synthesiser.middle(), synthesiser.side(ear), pan[ear], studio_->ears[ear]);
}

}  // namespace revs
