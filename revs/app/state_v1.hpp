// Version 1 of the state had its fields in another order, and flags in place of Mode and Phase.
#pragma once

#include "revs/model/types.hpp"

namespace revs {

/// The body as read_version_2() reads it at version 1; empty if it is of the wrong size.
/// It lasts until the next call.
Bytes reorder_version_1(Bytes body);

}  // namespace revs
