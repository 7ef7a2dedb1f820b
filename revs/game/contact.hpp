// Two players' cars meeting. The game tests for contact only where a tick ends, and never slows a
// car, so one could go straight through another.
#pragma once

#include <optional>

#include "revs/model/trig.hpp"

namespace revs {

struct Contact {
  Polar nearest;  // the other car, when it is closest
  Vector push;    // the change in this car's velocity; the other's is the opposite
};

/// The other car's place as a tick begins, and its velocity, are both relative to this one's. The
/// other driver asks with them negated, and gets the opposite answer; `first` tells the two apart.
std::optional<Contact> collide(const Vector& place, const Vector& velocity, bool first);

}  // namespace revs
