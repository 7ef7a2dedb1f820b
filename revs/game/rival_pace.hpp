// How quick the rivals are. The game gives each one a top speed, and brakes it for corners by a
// table in the track file. This file follows the same rule, so that the modern rivals can start
// from the speed that the game would give them, and so that a top speed can be found for any lap
// time.
#pragma once

#include "revs/game/hook.hpp"

namespace revs {

/// Speeds here are in the game's whole units for rivals.
struct RivalLimits {
  int top_speed;
  int corner_percent = 100;  // of the track's own limits

  /// The limits of a modern rival of middling form.
  static RivalLimits of_middle_driver(ConstMemory memory, const SeatSettings& settings);
};

/// Where a rival is in the track's list of sections, which are its straights and corners.
struct SectionPlace {
  int section;  // an offset into the track's tables
  int segment;  // within that section
};

/// The speed after one tick on an empty road, in RaceCar::kSpeedParts. `corner_speed` is the limit
/// of the corner that the car is in or approaching, which this keeps up to date.
i32 next_free_speed(ConstMemory memory, SectionPlace place, RivalLimits limits, i32 speed,
                    u8& corner_speed);

/// The time of a flying lap on an empty road.
Hundredths rival_lap_time(ConstMemory memory, RivalLimits limits);

/// Sets the game's base speed for a session, if the class is matched or the strength is not 100.
/// `class_speed` is the base speed that the game chose, and `ideal_lap` is the circuit's ideal lap
/// time.
void set_rival_pace(const HookContext& context, int class_speed, Hundredths ideal_lap);

/// How much a modern driver's top speed differs from the middle one's, for each driver.
std::array<int, kDrivers> form_of_drivers(ConstMemory memory, u32 seed);

/// Each driver's rank by form in this race, from 0 for the quickest. Drivers with lower numbers
/// tend to rank higher. `luck` adds up to that many ranks of chance to their form.
std::array<u8, kDrivers> rank_drivers(u32 seed, int luck = 0);

}  // namespace revs
