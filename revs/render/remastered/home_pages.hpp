// Draws Home and the menus that go with it: docs/home.md describes them.
#pragma once

#include "revs/render/remastered/hud_map.hpp"
#include "revs/ui/home_pages.hpp"

namespace revs::remastered {

/// The map shows the field, if there is one.
void draw_home_page(const Easel& easel, const HomePage& page, HudMap& map, const Field* field);

}  // namespace revs::remastered
