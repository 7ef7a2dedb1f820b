// The part of Home that sets up a season and leads it from round to round.
#include "revs/game/qualifying.hpp"
#include "revs/model/scramble.hpp"
#include "revs/options/option_table.hpp"
#include "revs/ui/home.hpp"

namespace revs {

std::optional<int> Home::season_track(Span<const Track> tracks) const {
  for (std::size_t i = 0; i < tracks.size() && season().exists(); ++i) {
    if (track_key(tracks[i]) == season().present_round().track) return static_cast<int>(i);
  }
  return std::nullopt;
}

void Home::open_season() {
  outing_ = Outing::kStillThere;
  navigator_.start_at(Screen::kHome);
  navigator_.open(Screen::kSeason);
}

// The season may have changed under its pages, by a state or by the save file.
void Home::follow_season(Span<const Track> tracks) {
  const Screen screen = navigator_.screen();
  if (screen != Screen::kSeason && screen != Screen::kFinalTable && screen != Screen::kPodium)
    return;
  const Screen fitting = !season().exists()          ? Screen::kNewSeason
                         : !season().is_over()       ? Screen::kSeason
                         : screen == Screen::kPodium ? Screen::kPodium
                                                     : Screen::kFinalTable;
  if (fitting != screen) navigator_.replace(fitting);
  track_ = static_cast<u16>(season_track(tracks).value_or(0));
}

void Home::offer_season(PlaySettings& settings) {
  if (season().is_over()) {
    two_in_season_ = season().two_players;
    if (season().standings()[0] >= kDrivers - season().players()) {
      adopt_level(settings);
      const u8 won = season().race_class;
      settings.race_class = won == kRookieClass ? 0 : std::min<u8>(won + 1, kProfessionalClass);
      changes_.note(option_number("revs_class"), 1, true);
    }
  }
  navigator_.replace(Screen::kNewSeason);
  track_ = 0;
}

void Home::begin_season(const Situation& situation, const Belongings& belongings) {
  const PlaySettings chosen = rules(belongings.settings);
  Season next;
  next.id = scramble(season().id + static_cast<u32>(situation.now));
  next.round_count =
      static_cast<u8>(std::min<std::size_t>(situation.tracks.size(), Season::kMostRounds));
  next.two_players = two_in_season_;
  next.race_class = chosen.race_class;
  next.race_length = chosen.race_length;
  next.seats = chosen.seats;
  for (int round = 0; round < next.round_count; ++round)
    next.rounds[round].track = track_key(situation.tracks[round]);
  keeper_.begin(next, belongings.profile, belongings.adapter.raw().netplay);
  open_season();
}

void Home::apply_season(PlaySettings& settings) const {
  settings.two_players = season().two_players;
  settings.race_class = season().race_class;
  settings.race_length = season().race_length;
  settings.seats = season().seats;
  settings.grid_position = kDrivers;
  settings.grid = grid_;
  if (outing_ == Outing::kQualifying) settings.start = Start::kQualifying;
}

}  // namespace revs
