// Keeps the order of the cars right when two machines share a race. The game tracks the order by
// noticing each overtake, which fails when the Link moves cars from outside. So the Link calls
// these on every tick, to work the order out afresh.
#pragma once

#include "revs/game/memory.hpp"

namespace revs {

/// Makes the game show its player's true position in the race. Only the `cars` highest-numbered
/// cars count, so that a duel can leave out the rivals.
void show_race_position(Memory memory, int cars);

/// Puts a car where the player can neither see nor hit it: half a lap away.
void park_out_of_sight(Memory memory, int car);

/// Sorts the game's ring of cars by where they are on the track, and finds the player's neighbours.
void sort_running_order(Memory memory);

}  // namespace revs
