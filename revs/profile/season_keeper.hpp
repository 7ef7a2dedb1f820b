// The season that is being played is in the state, so that netplay peers share it. This keeps the
// save file in step with it, and writes only over an earlier stage of the same season. So no state,
// and no other player, can cost the file a round.
#pragma once

#include "revs/disc/content.hpp"
#include "revs/profile/profile.hpp"

namespace revs {

struct SeasonKeeper {
  /// What the save file has made of the season that is being played.
  enum class Saving : u8 { kSaved, kFirstResultStands, kNotSaved };

  Season season;

  /// Goes on from the file, if a loaded state has brought an earlier stage of the file's season.
  void catch_up(const Profile& profile);

  /// Begins a season with a round on each track. `seed` tells it from any other.
  void begin(const PlaySettings& settings, int players, Span<const TrackFile> tracks, u32 seed,
             Profile& profile, bool netplay);
  void add(const Result& result, Profile& profile, bool netplay);

  Saving saving(const Profile& profile) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(season);
  }

 private:
  void change_to(const Season& next, Profile& profile, bool netplay);
};

}  // namespace revs
