// Makes a circuit from a number. Players share these numbers and keep records under them, so each
// must give the same track file on every platform and in every later version.
#pragma once

#include "revs/circuit/track_plan.hpp"

namespace revs {

constexpr u32 kRandomCircuits = 1'000'000;

/// `number` is below kRandomCircuits, and write_track() accepts the plan. Its lap is from 2.2 to
/// 4.5 km, with a straight for the grid, a slow corner, and turns both ways. Parts of its centre
/// line that are not neighbours on the lap stay 45 m apart.
TrackPlan random_circuit(u32 number);

}  // namespace revs
