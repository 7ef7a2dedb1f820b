// The season that is being played is in the state, so that netplay peers share it. This keeps the
// save file in step, and writes only over an earlier stage of the same thing: so no state, and no
// other player, can cost the file a round. docs/season.md has the cases.
#pragma once

#include "revs/profile/profile.hpp"

namespace revs {

class SeasonKeeper {
 public:
  /// Once a frame. `may_catch_up`: no round is under way, and no netplay peer would be left behind.
  void begin_frame(Profile& profile, bool may_catch_up);
  /// The next frame reads the file again.
  void forget() { recalled_ = false; }

  void begin(const Season& season, Profile& profile, bool netplay);
  void add(const Result& result, Profile& profile, bool netplay);
  /// After run-ahead or netplay has loaded a state.
  void roll_back(Profile& profile) const { profile.take_back_seasons_after(changes_); }

  const Season& season() const { return season_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(season_, recalled_, changes_, frames_in_doubt_);
  }

 private:
  void save(bool follows_file, Profile& profile, bool netplay);

  Season season_;
  bool recalled_ = false;
  u32 changes_ = 0;
  u8 frames_in_doubt_ = 0;  // until the latest is beyond any rollback
};

}  // namespace revs
