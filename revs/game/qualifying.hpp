// The game has its drivers qualify one at a time. This fits a quick race and two players to that.
#pragma once

#include "revs/game/hook.hpp"

namespace revs {

/// As a driver's turn is about to begin.
void begin_qualifying(const HookContext& game, RaceKind quick_start, bool two_players);

inline void end_both_turns(const HookContext& game) {
  game.memory[at::kCurrentPlayer] = car_of(kPlayers - 1);
}

}  // namespace revs
