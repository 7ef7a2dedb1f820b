// Converts a save state of version 1, which release 1.0.0 wrote, for state_v2.hpp to read. Version
// 1 had its fields in another order, and flags in place of the modes and Phase.
#pragma once

#include "revs/model/types.hpp"

namespace revs {

/// Returns the body in the order that read_version_2() expects, or nothing if it is malformed. The
/// result lasts until the next call.
Bytes reorder_version_1(Bytes body);

}  // namespace revs
