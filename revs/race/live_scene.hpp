// Makes the Scene of a race that is being driven: the watched player, the other player, the rivals
// and the ghost.
#pragma once

#include "revs/model/scene.hpp"
#include "revs/race/race.hpp"

namespace revs {

/// The player must be on the track. With `smooth`, cars are placed between ticks. `ghost` may be
/// null.
Scene live_scene(const Race& race, int player, bool smooth = true,
                 const GhostPath* ghost = nullptr);

}  // namespace revs
