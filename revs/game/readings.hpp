// Turns the game's variables into the values that the rest of the core reads.
#pragma once

#include "revs/game/memory.hpp"
#include "revs/model/lap.hpp"
#include "revs/model/text_field.hpp"

namespace revs {

/// Once the tick's physics has run.
Tick read_tick(ConstMemory memory);
CarState read_car_state(ConstMemory memory);
CarPlace read_place(ConstMemory memory, int car);
/// In lines above the level of the car.
int read_horizon(ConstMemory memory);
Backdrop::FencePatterns read_fence(ConstMemory memory);

/// The session's time by the game's clock. See long_clock.hpp for its limit.
Hundredths read_clock(ConstMemory memory);
/// The clock's time when the car last crossed the line.
Hundredths read_crossing_time(ConstMemory memory, int car);
Hundredths read_best_lap(ConstMemory memory, int car);
/// The time since the player crossed the line. It is negative if the game is not timing a lap.
Hundredths read_lap_time(ConstMemory memory);
DriverName read_driver_name(ConstMemory memory, int car);
/// The game asks for no name in practice, so there it is the one that was last given.
DriverName read_player_name(ConstMemory memory, const TextField& last_given);

}  // namespace revs
