// Draws a page of the core's own menus, over whatever the picture already has.
#pragma once

#include "revs/menu/menu_page.hpp"
#include "revs/render/ui/hud_map.hpp"

namespace revs::ui {

/// The page's map shows the scene. With no scene there is no map.
void draw_menu(const Easel& easel, const MenuPage& page, InputStyle style, HudMap& map,
               const Scene* scene);

}  // namespace revs::ui
