// Reads the game's teletext menus and tables from the emulated screen, as a Page (model/page.hpp).
// The newer views then draw the Page in their own style.
#pragma once

#include "revs/game/seat.hpp"
#include "revs/model/page.hpp"

namespace revs {

/// Runs a seat, which should be a copy, until the game has finished writing a page and is waiting
/// for an answer. Returns false if it leaves the menus instead, or takes too long.
bool run_to_page(Seat& seat, const SeatContext& seat_context);

/// Reads the page at which run_to_page() stopped.
Page read_page(const Seat& seat);

}  // namespace revs
