// The game has its human drivers qualify one at a time, before every race. These hooks let a quick
// race skip qualifying, and let two players qualify together.
#pragma once

#include "revs/game/hook.hpp"

namespace revs {

/// Called as a driver's turn to qualify is about to begin.
void begin_qualifying(const HookContext& context, RaceKind quick_start, bool two_players);

/// Tells the game that the second player's turn has ended, whichever player this machine was
/// driving.
inline void end_both_turns(const HookContext& context) {
  context.memory[at::kCurrentPlayer] = car_of(kPlayers - 1);
}

}  // namespace revs
