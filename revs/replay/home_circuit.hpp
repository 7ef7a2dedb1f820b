#pragma once

#include "revs/model/circuit.hpp"

namespace revs {

/// The core's own circuit, for the demonstration.
void lay_home_circuit(Circuit& circuit);

}  // namespace revs
