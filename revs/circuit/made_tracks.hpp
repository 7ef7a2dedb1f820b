// The track files that the core makes for itself: its six built-in circuits, and one for any
// number.
#pragma once

#include "revs/circuit/track_file.hpp"
#include "revs/model/circuit.hpp"

namespace revs {

/// These are written at the first call, in the order of their rows in known_circuits.cpp.
Span<const TrackFile> built_in_tracks();

/// `number` is below kRandomCircuits.
TrackFile numbered_track(u32 number);

/// Lays the built-in circuit that is shown when there is no game to survey one with.
void lay_showcase_circuit(Circuit& circuit);

}  // namespace revs
