// Draws a page of the core's own menus, over whatever the picture already has. menu/menu_page.hpp
// describes the page as data. The original game's pages are drawn in the same style by pages.hpp.
#pragma once

#include "revs/menu/menu_page.hpp"
#include "revs/render/ui/hud_map.hpp"

namespace revs::ui {

/// The part of the picture's width in which a page leaves the race in view, in pixels.
struct ClearColumns {
  int left;
  int right;
};
ClearColumns columns_left_clear(const Graphics& gfx, const MenuPage& page);

/// A page that has a map shows the circuit and cars of `scene`. If that is null, the map is left
/// out.
void draw_menu(const Graphics& gfx, const MenuPage& page, InputStyle style, HudMap& map,
               const Scene* scene);

}  // namespace revs::ui
