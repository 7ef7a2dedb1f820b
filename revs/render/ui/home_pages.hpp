// Draws Home and the menus that go with it: docs/home.md describes them.
#pragma once

#include "revs/render/ui/hud_map.hpp"
#include "revs/ui/home_pages.hpp"

namespace revs::ui {

/// The map shows the field, if there is one.
void draw_home_page(const Easel& easel, const HomePage& page, HudMap& map, const Scene* scene);

}  // namespace revs::ui
