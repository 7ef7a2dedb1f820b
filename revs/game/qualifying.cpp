#include "revs/game/qualifying.hpp"

#include <algorithm>

namespace revs {
namespace {

/// Sets the grid without any qualifying. The game orders the grid by best laps, so each driver is
/// given a lap of as many seconds as their place. Such quick laps also meet the qualifying standard
/// of any class.
void invent_qualifying(const HookContext& context, int players) {
  const int rivals = kDrivers - players;
  const int first_place = std::clamp<int>(context.settings.grid_position, 1, rivals + 1);
  for (int driver = 0; driver < kDrivers; ++driver) {
    const int rival_place = driver + 1 < first_place ? driver + 1 : driver + 1 + players;
    int place = driver < rivals ? rival_place : first_place + car_of(0) - driver;
    if (context.settings.grid[driver] != 0) place = context.settings.grid[driver];
    context.memory[at::kBestLapMinutes + driver] = context.memory[at::kBestLapTenths + driver] = 0;
    context.memory[at::kBestLapSeconds + driver] = to_bcd(place);
  }
}

}  // namespace

// Two players are entered as two drivers who take turns, and both drive in the second's turn.
void begin_qualifying(const HookContext& context, RaceKind quick_start, bool two_players) {
  const bool first_of_two = two_players && context.memory[at::kCurrentPlayer] == car_of(0);
  if (quick_start == RaceKind::kRace) invent_qualifying(context, two_players ? kPlayers : 1);
  if (quick_start == RaceKind::kRace || first_of_two) context.skip_routine();
}

}  // namespace revs
