#include "revs/game/qualifying.hpp"

#include <algorithm>

#include "revs/game/rival_pace.hpp"

namespace revs {
namespace {

/// Sets the grid without any qualifying. The game orders the grid by best laps, so each driver is
/// given a lap of as many seconds as their place. Such quick laps also meet the qualifying standard
/// of any class.
void invent_qualifying(const HookContext& context, int players) {
  const int rivals = kDrivers - players;
  const int first_place = std::clamp<int>(context.settings.grid_position, 1, rivals + 1);
  // Modern rivals line up roughly by their form, and the game's own by their numbers.
  constexpr int kLuckInRanks = 8;
  const RivalSettings& settings = context.settings.rivals;
  const std::array<u8, kDrivers> ranks = rank_drivers(settings.seed, kLuckInRanks);
  for (int driver = 0; driver < kDrivers; ++driver) {
    const auto is_quicker = [&](u8 rank) { return rank < ranks[driver]; };
    const auto ahead = static_cast<int>(
        settings.modern ? std::count_if(ranks.begin(), ranks.begin() + rivals, is_quicker)
                        : driver);
    const int rival_place = ahead + 1 < first_place ? ahead + 1 : ahead + 1 + players;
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
