#include "revs/game/qualifying.hpp"

#include <algorithm>

namespace revs {
namespace {

/// Stands in for qualifying: the grid follows from best laps, so these are simply places. Being so
/// quick, they also meet the standard for any class.
void invent_qualifying(const HookContext& game, int players) {
  const int rivals = kDrivers - players;
  const int first_place = std::clamp<int>(game.settings.grid_position, 1, rivals + 1);
  for (int driver = 0; driver < kDrivers; ++driver) {
    const int rival_place = driver + 1 < first_place ? driver + 1 : driver + 1 + players;
    int place = driver < rivals ? rival_place : first_place + car_of(0) - driver;
    if (game.settings.grid[driver] != 0) place = game.settings.grid[driver];
    game.memory[at::kBestLapMinutes + driver] = game.memory[at::kBestLapTenths + driver] = 0;
    game.memory[at::kBestLapSeconds + driver] = to_bcd(place);
  }
}

}  // namespace

// Two players are entered as two drivers who take turns, and both drive in the second's turn.
void begin_qualifying(const HookContext& game, RaceKind quick_start, bool two_players) {
  const bool first_of_two = two_players && game.memory[at::kCurrentPlayer] == car_of(0);
  if (quick_start == RaceKind::kRace) invent_qualifying(game, two_players ? kPlayers : 1);
  if (quick_start == RaceKind::kRace || first_of_two) game.skip_routine();
}

}  // namespace revs
