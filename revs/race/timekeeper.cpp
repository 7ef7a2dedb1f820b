#include "revs/race/timekeeper.hpp"

namespace revs {
namespace {

TimedLap finished_lap(const Race& race, int player, u32 number) {
  const LapRecorder& laps = race[player].laps();
  return {track_key(race.host().game()),
          laps.finished_lap(),
          laps.path(),
          laps.finished_points(),
          number,
          laps.tracer().last().whole() ? &laps.tracer().last() : nullptr};
}

}  // namespace

void Timekeeper::begin_frame(Race& race, Profile& profile) {
  if (frames_in_doubt_ == 0 || --frames_in_doubt_ == 0) profile.confirm_laps();
  for (int player = 0; player < race.size(); ++player) {
    LapRecorder& laps = race[player].laps();
    laps.count_frame();
    // A version 1 state may hold a lap that its core had yet to save.
    if (laps.just_settled()) profile.add_if_missing(finished_lap(race, player, 0));
  }
}

void Timekeeper::end_frame(const Race& race, int players, Profile& profile) {
  for (int player = 0; player < players; ++player) {
    if (!race[player].laps().just_finished()) continue;
    profile.add(finished_lap(race, player, ++laps_timed_));
    frames_in_doubt_ = Profile::kFramesToConfirm;
  }
}

BestLaps Timekeeper::records(const Race& race, const Profile& profile) const {
  std::optional<u32> first_settling;
  for (int player = 0; player < race.size(); ++player) {
    if (race[player].laps().settling())
      first_settling = first_settling.value_or(laps_timed_ + 1) - 1;
  }
  return profile.best_laps(track_key(race.host().game()), first_settling);
}

}  // namespace revs
