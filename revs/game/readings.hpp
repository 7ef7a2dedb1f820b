// Reads the game's variables, and returns them as the plain values of revs/model. The rest of the
// core works with those values, and so needs to know nothing of the game's memory.
#pragma once

#include "revs/game/memory.hpp"
#include "revs/model/lap.hpp"
#include "revs/model/text_field.hpp"

namespace revs {

/// Call this when the tick's physics has run.
Tick read_tick(ConstMemory memory);
/// Converts from the unit of at::kCarSpeed.
Speed speed_of_rival(int games_speed);
CarState read_car_state(ConstMemory memory);
CarPlace read_place(ConstMemory memory, int car);
/// The height of the horizon, in screen lines above the level of the car.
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
/// The name of the player who is driving. The game asks for none in practice, so there `last_given`
/// is used.
DriverName read_player_name(ConstMemory memory, const TextField& last_given);

}  // namespace revs
