// Finds one lap in a trace that goes round more than once, or that joins and leaves the circuit.
#pragma once

#include <optional>

#include "tools/circuit/clean/trace.hpp"

namespace circuit {

struct FoundLap {
  Trace lap;    ///< Its last point leads back to its first.
  double laps;  ///< How many times the trace goes round it.
};

/// The trace's points must be `step` metres apart. Where it passes a place several times, the lap
/// is the middle of those passes. Returns nothing unless the trace runs along its own path again.
std::optional<FoundLap> find_repeated_lap(const Trace& trace, double step);

}  // namespace circuit
