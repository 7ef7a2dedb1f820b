#include "revs/profile/season_keeper.hpp"

#include "revs/model/scramble.hpp"

namespace revs {

void SeasonKeeper::catch_up(const Profile& profile) {
  const Season saved = profile.season();
  if (saved.exists() && (!season.exists() || (season.id == saved.id && !season.includes(saved))))
    season = saved;
}

void SeasonKeeper::begin(const PlaySettings& settings, int players, LapPace pace,
                         const Calendar& calendar, u32 seed, Profile& profile, bool netplay) {
  Season next;
  next.id = scramble(season.id + seed);
  next.players = static_cast<u8>(players);
  next.race_class = settings.race_class;
  next.rivals = {settings.modern_rivals, settings.strength, pace};
  next.laps = settings.laps;
  next.seats = settings.seats;
  for (const CircuitId circuit : calendar) next.rounds[next.round_count++].circuit = circuit;
  change_to(next, profile, netplay);
}

void SeasonKeeper::add(const Result& result, Profile& profile, bool netplay) {
  Season next = season;
  next.add(result);
  change_to(next, profile, netplay);
}

void SeasonKeeper::change_to(const Season& next, Profile& profile, bool netplay) {
  const Season saved = profile.season();
  const bool follows_file = season.includes(saved);
  season = next;
  if (follows_file || (!saved.exists() && !netplay)) {
    profile.keep_season(season);
  } else if (!netplay && saved.id != season.id) {
    profile.tell("This season came with a state, and is not saved. Reset goes back to yours.");
  }
}

SeasonKeeper::Saving SeasonKeeper::saving(const Profile& profile) const {
  const Season saved = profile.season();
  if (!profile.can_save() || saved.id != season.id || saved.raced < season.raced)
    return Saving::kNotSaved;
  return saved.includes(season) ? Saving::kSaved : Saving::kFirstResultStands;
}

}  // namespace revs
