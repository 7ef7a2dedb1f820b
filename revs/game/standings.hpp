// The order of the cars. The game keeps it by noticing each overtake, which fails when cars are
// moved from outside; so with two players it is worked out afresh on every tick.
#pragma once

#include "revs/game/memory.hpp"

namespace revs {

/// Has the game show its player's true place in the race, among the last so many cars.
void show_race_position(Memory memory, int cars);

/// Puts a car where the player can neither see nor hit it: half a lap away.
void park_out_of_sight(Memory memory, int car);

/// Sorts the game's ring of cars by where they are on the track, and finds the player's neighbours.
void sort_running_order(Memory memory);

}  // namespace revs
