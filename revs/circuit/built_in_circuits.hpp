// The six circuits that are built into the core. They and their corners' names are invented.
#pragma once

#include "revs/circuit/known_circuits.hpp"
#include "revs/circuit/track_plan.hpp"

namespace revs {

/// In order, they are a street circuit, a very fast one, a hilly one, a flowing one, a stop-and-go
/// one and a short club circuit.
constexpr int kBuiltInCircuits = 6;

/// `index` is from 0 to kBuiltInCircuits - 1. write_track() accepts each plan.
TrackPlan built_in_circuit(int index);
NamedCorners built_in_circuit_corners(int index);

}  // namespace revs
