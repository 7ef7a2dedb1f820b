// The race as one player sees it: the rivals, the other player and the ghost.
#pragma once

#include "revs/model/field.hpp"
#include "revs/race/race.hpp"

namespace revs {

/// The player must be on the track. With `smooth`, things are placed between ticks. `ghost` may be
/// null.
Outlook look(const Race& race, int player, bool smooth, const Path* ghost);
/// The same, for the remastered view.
Field watch(const Race& race, int player, bool smooth, const Path* ghost);

}  // namespace revs
