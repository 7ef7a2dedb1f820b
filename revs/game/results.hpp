// Reads the order and times of a race, or of qualifying, from the game's memory, so that the core
// can show its own result pages and score a season.
#pragma once

#include <optional>

#include "revs/game/seat.hpp"
#include "revs/model/result.hpp"

namespace revs {

/// For each player, the true time of the last tick before they finished. It is needed because the
/// game's own clock wraps (see long_clock.hpp).
using RaceClocks = std::array<Hundredths, kPlayers>;

/// There is a result from when the last car has finished a race or qualifying, until the game goes
/// on to anything else.
std::optional<Result> read_result(const Seat& seat, bool duel, const RaceClocks& clocks);

}  // namespace revs
