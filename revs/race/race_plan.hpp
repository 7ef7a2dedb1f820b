// What is to be raced: the circuit, the kind of race and the players. A menu, a season or the
// revs_start option makes a plan, and a Race (race.hpp) runs it.
#pragma once

#include "revs/model/season.hpp"

namespace revs {

struct RacePlan {
  /// Who made the plan, which decides how far it follows the options. States hold these numbers.
  enum class Origin : u8 {
    kStartOption,   // it follows all of them
    kHome,          // it keeps its kind and its number of players
    kSeason,        // it also keeps the rivals, laps and aids that the season began with
    kOriginalGame,  // the menu's THE 1985 GAME, which also fixes the picture and sound
  };

  Origin origin = Origin::kStartOption;
  CircuitId circuit = CircuitId::kNone;  // none until the player has chosen
  RaceFormat format;
  List<Assists, kPlayers> players;
  Daylight daylight = Daylight::kCircuitDefault;

  static RacePlan from_options(const PlaySettings& settings);
  static RacePlan from_home(RaceKind kind, CircuitId circuit, int players,
                            const PlaySettings& settings);
  /// For the season's present round, from the back of the grid.
  static RacePlan from_season(RaceKind kind, const Season& season);
  static RacePlan original_game(CircuitId circuit);

  /// Whether the core's own pages show the result. Otherwise the game goes on to its own tables.
  bool ends_at_home() const { return origin == Origin::kHome || origin == Origin::kSeason; }

  /// Takes up any changes to the options that this plan follows.
  void follow(const PlaySettings& settings);
  /// The settings, with this plan's own values in place of the options that it does not follow.
  Settings applied_to(Settings settings) const;

  SeatSettings for_seat(int player, const SharedSettings& shared) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(origin, circuit, format, players, daylight);
    archive.require(origin <= Origin::kOriginalGame && !players.empty() &&
                    daylight <= Daylight::kMist);
  }

 private:
  bool is_fixed() const { return origin == Origin::kSeason || origin == Origin::kOriginalGame; }
  void seat_players(int count, const std::array<Assists, kPlayers>& seats);
};

}  // namespace revs
