// Draws the game's own pages, which game/page_reader.hpp has turned into data, in the style of the
// core's menus. It also draws what goes over the demonstration when there is no disc.
#pragma once

#include "revs/model/page.hpp"
#include "revs/render/ui/graphics.hpp"

namespace revs::ui {

/// Draws all of a page but its legend. A list has room for seven rows.
void draw_page(const Graphics& gfx, const Page& page);
/// Draws the track's name in the top right corner.
void draw_track_name(const Graphics& gfx, std::string_view name);
/// Draws the game's name, and says where to put its disc.
void draw_title(const Graphics& gfx);

}  // namespace revs::ui
