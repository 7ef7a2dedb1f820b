#include "revs/sound/jukebox.hpp"

#include <algorithm>
#include <utility>

#include "revs/sound/score.hpp"

namespace revs {

// The new cue takes the place of the oldest, whose notes have nearly always ended.
void Jukebox::play(Cue cue) {
  constexpr u32 kJustBegun = samples_in(30);
  if (cue == Cue::kNone) return;
  Playing* oldest = to_.cues.data();
  for (Playing& playing : to_.cues) {
    if (playing.cue == cue && playing.age < kJustBegun) return;
    if (oldest->cue != Cue::kNone && (playing.cue == Cue::kNone || playing.age > oldest->age))
      oldest = &playing;
  }
  *oldest = {cue, 0};
}

void Jukebox::advance(int samples, bool wants_tune) {
  constexpr int kFade = samples_in(250);
  from_ = to_;
  for (Playing& playing : to_.cues) {
    if (playing.cue != Cue::kNone) playing.age += samples;
    if (playing.age > samples_in(sound::kLongestCue)) playing = {};
  }
  const int fade = samples * kFullLevel / kFade;
  to_.tune_level = static_cast<Level>(
      std::clamp<int>(to_.tune_level + (wants_tune ? fade : -fade), 0, kFullLevel));
  to_.tune_time =
      to_.tune_level == 0 ? 0 : (to_.tune_time + samples) % samples_in(sound::kTuneLength);
}

void Announcer::follow(const Tick& tick, bool is_duel, Jukebox& jukebox) {
  const Timing& timing = tick.timing;
  const int reds_before = std::exchange(red_lights_, emu::low_byte(timing.red_lights()));
  if (red_lights_ > reds_before) jukebox.play(Cue::kRedLight);
  if (reds_before > 0 && timing.lights == Timing::Lights::kGo) jukebox.play(Cue::kGreenLight);

  const int lap = tick.own_lap() + timing.uncounted_laps;
  const bool crossed_line = std::exchange(lap_, static_cast<u16>(lap)) + 1 == lap;
  const bool was_timed = std::exchange(lap_was_timed_, timing.lap != Timing::kNoTime);
  const bool is_race = timing.session == Timing::Session::kRace;
  // A race's first crossing is only the way off the grid.
  if (!crossed_line || !was_timed || (is_race && lap == 1)) return;
  jukebox.play(Cue::kLap);
  if (!is_race) return;
  if (lap == timing.race_laps) jukebox.play(Cue::kLastLap);
  const int places_with_fanfare = is_duel ? 1 : 3;
  if (lap == timing.race_laps + 1 && tick.place.count <= places_with_fanfare)
    jukebox.play(Cue::kFanfare);
}

}  // namespace revs
