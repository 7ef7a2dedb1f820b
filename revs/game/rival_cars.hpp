// Hands the rivals to the core's racecraft once a tick, and gives the game the speed and line that
// it chose for each. The game still moves the cars, counts their laps and times them.
#pragma once

#include "revs/game/hook.hpp"

namespace revs {

/// Call this shortly before the game's MoveCars. `tick` is the one being recorded, whose rivals
/// this corrects; it is null once the player's session has ended.
void drive_modern_rivals(const HookContext& context, Tick* tick);

}  // namespace revs
