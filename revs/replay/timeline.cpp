#include "revs/replay/timeline.hpp"

namespace revs {

void Timeline::follow(const ReplayIndex& replay_index, const Race& race) {
  // After a rollback the same snapshot may be made again. Keep those that follow it, because a
  // later state may be loaded that needs them.
  if (!replay_index.new_snapshot() || matches(replay_index)) return;
  const u32 number = replay_index.length() - 1;
  if (!holds(number, replay_index.previous_history_hash())) {
    snapshots_.clear();
    base_ = first_ = number;
    circuit_ = race.circuit();
    artwork_ = race.artwork();
    for (int driver = 0; driver < kDrivers; ++driver)
      names_[driver] = race.first_seat().driver_name(driver);
    for (int player = 0; player < race.size(); ++player)
      names_[car_of(player)] = race[player].seat().player_name();
  }
  const u32 place = (number - base_) % kMostSnapshots;
  if (place == snapshots_.size()) snapshots_.emplace_back();
  snapshots_[place] = *replay_index.new_snapshot();
  end_ = number + 1;
  if (end_ - first_ > kMostSnapshots) first_ = end_ - kMostSnapshots;
}

}  // namespace revs
