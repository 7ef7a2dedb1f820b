#include "revs/sound/mixer.hpp"

#include <algorithm>
#include <cstdlib>

#include "revs/model/fraction.hpp"
#include "revs/sound/note_player.hpp"

namespace revs {
namespace {

/// A machine's samples are multiplied by this. Its sound chip leaves room for four channels at full
/// volume, and the game uses only a sixth of that.
constexpr int kGain = 3;

constexpr int kPanBits = 3;  // a Pan is in eighths

i16 limit(int sample) { return static_cast<i16>(std::clamp(sample, -0x8000, 0x7FFF)); }

/// A soft limiter. It leaves a sample alone up to the knee, and beyond that bends it so that it
/// never reaches full scale.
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
  const int gain = Fraction::ratio(i64{kGain} * settings.volume, 100).parts;
  if (sounds[1].size() < count) {
    for (std::size_t i = 0; i < count; ++i)
      stereo_[2 * i] = stereo_[2 * i + 1] = limit(first[i] * gain >> Fraction::kBits);
  } else {
    const i16* const second = sounds[1].data();
    const auto [one, two] = pans(settings.watch);
    for (std::size_t i = 0; i < count; ++i) {
      stereo_[2 * i] =
          limit((first[i] * one[0] + second[i] * two[0]) * gain >> (Fraction::kBits + kPanBits));
      stereo_[2 * i + 1] =
          limit((first[i] * one[1] + second[i] * two[1]) * gain >> (Fraction::kBits + kPanBits));
    }
  }
  return {stereo_.data(), 2 * count};
}

Span<const i16> Mixer::mix(const Sounds& sounds, const Soundscape& soundscape,
                           const OutputSettings& settings) {
  const std::size_t count = std::min(sounds[0].size(), kMostSamples);
  const bool demonstrating = soundscape.spectator().awake() && settings.view == View::kRemastered;
  // Whether the remastered sound has taken over any of a player's machine's sound.
  const auto replaced = [&soundscape](int player) {
    const Soundscape::Cockpit& cockpit = soundscape.cockpit(player);
    return cockpit.listener.awake() || cockpit.machine_from != kFullLevel;
  };
  if (!settings.remastered_sound || count == 0 || !(demonstrating || replaced(0) || replaced(1)))
    return mix(sounds, settings);

  const int samples = static_cast<int>(count);
  begin(samples);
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

  const int gain = Fraction::ratio(settings.volume, 100).parts;
  const auto& [left, right] = workspace_.ears;
  for (std::size_t i = 0; i < count; ++i) {
    stereo_[2 * i] = soften(left[i] * gain >> Fraction::kBits);
    stereo_[2 * i + 1] = soften(right[i] * gain >> Fraction::kBits);
  }
  return {stereo_.data(), 2 * count};
}

void Mixer::begin(int samples) {
  for (sound::Bus& ear : workspace_.ears) sound::Block(0, samples).clear(ear);
}

void Mixer::add_ears(int samples, int volume) {
  const int gain = Fraction::ratio(volume, 100).parts;
  for (int i = 0; i < 2 * samples; ++i)
    stereo_[i] = soften(stereo_[i] + (workspace_.ears[i % 2][i / 2] * gain >> Fraction::kBits));
}

void Mixer::add(const Listener& listener, std::size_t count, int volume) {
  if (!listener.awake() || count == 0) return;
  const int samples = static_cast<int>(std::min(count, kMostSamples));
  begin(samples);
  add_listener(listener, samples, {8, 8}, true);
  add_ears(samples, volume);
}

void Mixer::add(const Jukebox& jukebox, std::size_t count, const OutputSettings& settings,
                bool is_record) {
  const Jukebox::Moment& from = jukebox.from();
  const sound::Ramp tune = {from.tune_level, jukebox.to().tune_level};
  const bool has_tune = settings.music && !tune.silent();
  const auto is_playing = [](const Jukebox::Playing& each) { return each.cue != Cue::kNone; };
  const bool has_cue =
      settings.remastered_sound && std::any_of(from.cues.begin(), from.cues.end(), is_playing);
  if (count == 0 || !(has_tune || has_cue)) return;

  const int samples = static_cast<int>(std::min(count, kMostSamples));
  begin(samples);
  auto& [left, right] = workspace_.ears;
  const auto play = [&, &bus = left](Span<const sound::Note> notes, i32 time, sound::Ramp level) {
    sound::play_notes(notes, time, samples, level, workspace_.synthesiser.waves(), bus);
  };
  // The tune's last notes run on into its next beginning, and its first may begin in its last
  // frame.
  for (const int repeat : {-1, 0, 1}) {
    if (has_tune)
      play(sound::tune(),
           static_cast<i32>(from.tune_time) + repeat * samples_in(sound::kTuneLength), tune);
  }
  for (const auto& [cue, age] : from.cues) {
    if (has_cue)
      play(sound::notes_of(cue == Cue::kLap && is_record ? Cue::kRecord : cue),
           static_cast<i32>(age), sound::kSteady);
  }
  right = left;
  add_ears(samples, settings.volume);
}

void Mixer::add_machine(Span<const i16> samples, const Soundscape::Cockpit& cockpit, Pan pan) {
  const int from = cockpit.machine_from;
  const int to = cockpit.machine_to;
  if (from == 0 && to == 0) return;
  const int count = static_cast<int>(samples.size());
  for (int i = 0; i < count; ++i) {
    const int sample = samples[i] * (from + (to - from) * i / count) >> 15;
    for (int ear = 0; ear < 2; ++ear) workspace_.ears[ear][i] += sample * kGain * pan[ear] / 8;
  }
}

void Mixer::add_listener(const Listener& listener, int samples, Pan pan, bool with_other_player) {
  if (listener.frame().silent()) return;
  sound::Synthesiser& synthesiser = workspace_.synthesiser;
  synthesiser.play(listener.frame(), samples, with_other_player);
  const sound::Block block(0, samples);
  for (int ear = 0; ear < 2; ++ear)
    block.add(synthesiser.middle(), synthesiser.side(ear), pan[ear], workspace_.ears[ear]);
}

}  // namespace revs
