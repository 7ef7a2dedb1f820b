// Reads the whole circuit, and the game's drawings. The game only ever holds 40 segments of its
// track, and the later tracks compute theirs as they go, so its own code lays a lap here.
#pragma once

#include "emu/bbc/machine.hpp"
#include "revs/model/artwork.hpp"
#include "revs/model/circuit.hpp"

namespace revs {

/// The game must have reached its first menu. The machine is of no further use afterwards.
void survey_circuit(emu::Machine& spare, Circuit& circuit);

Artwork read_artwork(const emu::Machine& machine);

}  // namespace revs
