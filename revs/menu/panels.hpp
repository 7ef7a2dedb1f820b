// What the pages in page_table.cpp show besides their items. Each function adds to a page whose
// title, items, note and legend are already filled in.
#pragma once

#include "revs/menu/menu.hpp"

namespace revs::panel {

/// The track, and the player's pace, wins and medals.
void race_setup(const Menu& menu, const MenuFacts& facts, MenuPage& page);
void pause(const Menu& menu, const MenuFacts& facts, MenuPage& page);
void front_page(const Menu& menu, const MenuFacts& facts, MenuPage& page);
/// Adds the circuit's map, and the best lap there.
void track(const Menu& menu, const MenuFacts& facts, MenuPage& page);
void track_list(const Menu& menu, const MenuFacts& facts, MenuPage& page);
void records(const Menu& menu, const MenuFacts& facts, MenuPage& page);
void comparison(const Menu& menu, const MenuFacts& facts, MenuPage& page);
/// Says what is being confirmed, and what would be lost.
void question(const Menu& menu, const MenuFacts& facts, MenuPage& page);
void save_file(const Menu& menu, const MenuFacts& facts, MenuPage& page);
/// Stops the view behind the page from being dimmed, so that picture options can be judged.
void clear_view(const Menu& menu, const MenuFacts& facts, MenuPage& page);
void gauges(const Menu& menu, const MenuFacts& facts, MenuPage& page);
void calibration(const Menu& menu, const MenuFacts& facts, MenuPage& page);

// Adds the result of a race or of qualifying.
void result(const Menu& menu, const MenuFacts& facts, MenuPage& page);
void standings(const Menu& menu, const MenuFacts& facts, MenuPage& page);
void race_podium(const Menu& menu, const MenuFacts& facts, MenuPage& page);
void podium(const Menu& menu, const MenuFacts& facts, MenuPage& page);

}  // namespace revs::panel
