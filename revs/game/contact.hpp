// Collisions between two players' cars, for the Link. The game tests for contact only at the end of
// a tick, and never slows a car, so one player could otherwise drive straight through the other.
#pragma once

#include <optional>

#include "revs/model/trig.hpp"

namespace revs {

struct Contact {
  Polar nearest;  // the other car's bearing and distance when it is closest
  Vector push;    // the change in this car's velocity; the other's is the opposite
};

/// Looks for contact during one tick. `place` and `velocity` are the other car's at the start of
/// the tick, relative to this car's. The other player's machine calls this with both negated, and
/// gets exactly the opposite answer. `first` is true for the first player.
std::optional<Contact> collide(const Vector& place, const Vector& velocity, bool first);

}  // namespace revs
