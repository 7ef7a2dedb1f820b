// What the pages in page_table.cpp show besides their items. Each function adds to a page whose
// title, items, note and legend are already filled in.
#pragma once

#include "revs/menu/menu.hpp"

namespace revs::panel {

void front_page(const Menu& menu, const MenuFacts& facts, MenuPage& page);
/// The circuit's map, and the best lap there.
void track(const Menu& menu, const MenuFacts& facts, MenuPage& page);
void track_list(const Menu& menu, const MenuFacts& facts, MenuPage& page);
void records(const Menu& menu, const MenuFacts& facts, MenuPage& page);
void comparison(const Menu& menu, const MenuFacts& facts, MenuPage& page);
/// Says what is being confirmed, and what would be lost.
void question(const Menu& menu, const MenuFacts& facts, MenuPage& page);
void save_file(const Menu& menu, const MenuFacts& facts, MenuPage& page);
/// Leaves the view bright, while it is being chosen.
void clear_view(const Menu& menu, const MenuFacts& facts, MenuPage& page);
void gauges(const Menu& menu, const MenuFacts& facts, MenuPage& page);
void calibration(const Menu& menu, const MenuFacts& facts, MenuPage& page);

// These three are in result_panels.cpp.
/// Of a race, or of qualifying.
void result(const Menu& menu, const MenuFacts& facts, MenuPage& page);
void standings(const Menu& menu, const MenuFacts& facts, MenuPage& page);
void podium(const Menu& menu, const MenuFacts& facts, MenuPage& page);

}  // namespace revs::panel
