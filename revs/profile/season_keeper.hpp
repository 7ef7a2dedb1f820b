// Keeps the save file in step with the Season that is being played. That season is in the save
// state, so that netplay peers share it. The file's copy is overwritten only by a season that
// includes all of its results, or by a new one that is begun from it. So neither an old state nor
// another player can cost the file a round.
#pragma once

#include "revs/profile/profile.hpp"

namespace revs {

struct SeasonKeeper {
  /// Whether the save file has the season that is being played. kFirstResultStands means that a
  /// round was raced again from a state, and the file has kept the earlier result.
  enum class Saving : u8 { kSaved, kFirstResultStands, kNotSaved };

  Season season;

  /// Takes the file's season if there is none in play, or if a loaded state has brought a version
  /// of it that lacks some of the file's results.
  void catch_up(const Profile& profile);

  /// Begins a season. `seed` tells it from any other. Matched rivals
  /// keep `pace` throughout, so that a player who improves can win it.
  void begin(const PlaySettings& settings, int players, LapPace pace, const Calendar& calendar,
             u32 seed, Profile& profile, bool netplay);
  void add(const Result& result, Profile& profile, bool netplay);

  Saving saving(const Profile& profile) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(season);
    archive.since(3, season.rivals);
  }

 private:
  void change_to(const Season& next, Profile& profile, bool netplay);
};

}  // namespace revs
