#pragma once

#include <optional>

#include "revs/game/seat.hpp"
#include "revs/model/result.hpp"

namespace revs {

/// There is one from when the last car has finished a race or qualifying, until the game goes on to
/// anything else.
std::optional<Result> read_result(const Seat& seat, bool duel);

}  // namespace revs
