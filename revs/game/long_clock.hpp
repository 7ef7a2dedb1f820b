// Keeps time and counts laps past the game's own limits. The game's clock goes back to zero after
// 80 minutes, forgetting when the player's lap began, and its count of laps stops at 128. This
// class notices both, and corrects what is read from the game's memory. It is saved state.
#pragma once

#include "revs/game/memory.hpp"
#include "revs/model/tick.hpp"

namespace revs {

class LongClock {
 public:
  /// The game's clock counts up to this, in AddTimeToTimer.
  static constexpr Hundredths kGamesLimit = {80 * 60 * 100};

  /// Call this once a tick, with what read_tick() has just read.
  void correct(Tick& tick);
  /// Call this as the game is about to time the player's lap. It returns the lap's true time.
  Hundredths cross_line(ConstMemory memory);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(now_, lap_began_, laps_);
    archive.require(Timing::is_possible(now_) && Timing::is_possible(lap_began_));
  }

 private:
  void follow(Hundredths games_clock);
  Hundredths lap_time(Hundredths by_the_game) const;

  Hundredths now_;  // since the session began
  Hundredths lap_began_ = Timing::kNoTime;
  u16 laps_ = 0;  // how many the player has begun
};

}  // namespace revs
