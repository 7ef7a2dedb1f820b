// Where a circuit's spectators are: along the start straight, and at its tight corners. The
// remastered view builds its stands there, and the remastered sound is loud with them there.
#pragma once

#include "revs/model/circuit.hpp"
#include "revs/model/fraction.hpp"

namespace revs {

/// A corner is tight if its radius is under this.
constexpr int kTightCornerMetres = 111;

/// How much of a full grandstand is heard at a CarPlace::along.
Fraction crowd_near(const Circuit& circuit, i32 along);

}  // namespace revs
