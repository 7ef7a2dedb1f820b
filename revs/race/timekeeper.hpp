// Tells the profile of each lap on the frame that it is timed, so that nothing which happens next
// can lose it. Laps are numbered, so that a rollback can take back just those that it undoes.
#pragma once

#include "revs/profile/profile.hpp"
#include "revs/race/race.hpp"

namespace revs {

class Timekeeper {
 public:
  void begin_frame(Race& race, Profile& profile);
  /// `players` ran in the frame, although the race may have dropped some as it ended.
  void end_frame(const Race& race, int players, Profile& profile);
  /// After run-ahead or netplay has loaded a state.
  void roll_back(Profile& profile) const { profile.take_back_laps_after(laps_timed_); }

  /// The present track's, without laps that are still settling.
  BestLaps records(const Race& race, const Profile& profile) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(laps_timed_, frames_in_doubt_);
  }

 private:
  u32 laps_timed_ = 0;
  u8 frames_in_doubt_ = 0;  // until the latest is beyond any rollback
};

}  // namespace revs
