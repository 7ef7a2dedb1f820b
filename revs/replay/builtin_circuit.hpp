// A circuit of the core's own, on which the demonstration runs when no disc has supplied one.
#pragma once

#include "revs/model/circuit.hpp"

namespace revs {

void lay_builtin_circuit(Circuit& circuit);

}  // namespace revs
