// The twenty cars as the modern rivals see them, once a tick. game/rival_cars.hpp reads them from
// the game and writes the rivals back, and drive/racecraft.hpp changes them in between.
#pragma once

#include "revs/model/tick.hpp"

namespace revs {

struct RaceCar {
  enum class Role : u8 {
    kAbsent,
    kRival,        // the core chooses its speed and line
    kRetired,      // the game is stopping it at the side of the road
    kOwnPlayer,    // the player at this machine
    kOtherPlayer,  // the player at the linked machine
  };

  /// A speed is counted in these parts of the game's unit for rivals. One whole unit moves a car
  /// two steps of CarPlace::along in a tick.
  static constexpr int kSpeedParts = 256;

  /// How far a car goes in a tick, in CarPlace::along. The game ignores a speed's fraction.
  static constexpr i32 along_in_tick(i32 speed) { return 2 * (speed / kSpeedParts); }

  Role role = Role::kAbsent;
  CarPlace place;      // before it moves in this tick
  i32 speed = 0;       // on the way out, the speed that a rival is to move at
  i32 free_speed = 0;  // what a rival's speed would become, on an empty road
};

struct RaceCars {
  std::array<RaceCar, kDrivers> cars;
  Hundredths clock;  // since the session began
  u32 seed = 0;      // settles the drivers' mistakes
};

}  // namespace revs
