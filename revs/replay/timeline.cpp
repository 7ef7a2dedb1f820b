#include "revs/replay/timeline.hpp"

namespace revs {

void Timeline::follow(const Reel& reel, const Race& race) {
  // A moment that comes round again leaves those after it, which a later state may want.
  if (!reel.new_moment() || matches(reel)) return;
  const u32 number = reel.length() - 1;
  if (!holds(number, reel.earlier_lineage())) {
    moments_.clear();
    base_ = first_ = number;
    circuit_ = race.circuit();
    artwork_ = race.artwork();
    for (int driver = 0; driver < kDrivers; ++driver)
      names_[driver] = race.host().driver_name(driver);
    for (int player = 0; player < race.size(); ++player)
      names_[car_of(player)] = race[player].seat().player_name();
  }
  const u32 place = (number - base_) % kMostMoments;
  if (place == moments_.size()) moments_.emplace_back();
  moments_[place] = *reel.new_moment();
  end_ = number + 1;
  if (end_ - first_ > kMostMoments) first_ = end_ - kMostMoments;
}

}  // namespace revs
