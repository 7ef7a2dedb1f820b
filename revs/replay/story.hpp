// Reads the story of a race from its recording: who was where in the order, and which car a
// television director would follow. replay.hpp uses this when the player has not chosen a car.
#pragma once

#include "revs/replay/timeline.hpp"

namespace revs {

RacePosition place_of(const Timeline& timeline, u32 number, int driver);

/// The driver to show at snapshot `number`, of a recording that ends at `last`. It is a player,
/// except that one spell in four goes to the closest battle if nothing is happening to any player.
int car_to_follow(const Timeline& timeline, u32 number, u32 last);

}  // namespace revs
