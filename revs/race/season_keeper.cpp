#include "revs/race/season_keeper.hpp"

namespace revs {

void SeasonKeeper::begin_frame(Profile& profile, bool may_catch_up) {
  if (frames_in_doubt_ == 0 || --frames_in_doubt_ == 0) profile.confirm_seasons();
  const Season& saved = profile.season();
  const bool is_behind =
      saved.exists() && (!season_.exists() || (season_.id == saved.id && !season_.includes(saved)));
  if (!std::exchange(recalled_, true) || (may_catch_up && is_behind)) season_ = saved;
}

void SeasonKeeper::begin(const Season& season, Profile& profile, bool netplay) {
  const bool follows_file = season_.includes(profile.season());
  season_ = season;
  save(follows_file, profile, netplay);
}

void SeasonKeeper::add(const Result& result, Profile& profile, bool netplay) {
  const bool follows_file = season_.includes(profile.season());
  season_.add(result);
  save(follows_file, profile, netplay);
}

void SeasonKeeper::save(bool follows_file, Profile& profile, bool netplay) {
  ++changes_;
  frames_in_doubt_ = Profile::kFramesToConfirm;
  const Season& saved = profile.season();
  if (follows_file || (!saved.exists() && !netplay)) {
    profile.keep_season(season_, changes_);
  } else if (!netplay && saved.id != season_.id) {
    profile.report("This season came with a state, and is not saved. Reset goes back to yours.");
  }
}

}  // namespace revs
