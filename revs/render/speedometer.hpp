// Converts the game's speed to the number that the HUD and the remastered cockpit show.
#pragma once

#include "revs/model/units.hpp"

namespace revs {

/// In whole km/h or mph, rounded down.
constexpr int speedometer_reading(Speed speed, bool kilometres) {
  const int hundredths_in_a_step = kilometres ? 293 : 182;
  return speed.count * hundredths_in_a_step / (kSpeedStep * 100);
}

}  // namespace revs
