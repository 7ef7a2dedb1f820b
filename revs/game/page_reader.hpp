// Turns the game's teletext pages into data.
#pragma once

#include "revs/game/seat.hpp"
#include "revs/model/page.hpp"

namespace revs {

/// Runs a seat, which should be a copy, until the game has finished writing a page and is waiting
/// for an answer. Returns false if it leaves the menus instead, or takes too long.
bool run_to_page(Seat& seat, const Wiring& wiring);

/// The page at which run_to_page() stopped.
Page read_page(const Seat& seat);

}  // namespace revs
