// Draws the game's own pages, which game/page_reader.hpp has turned into data, in the style of the
// core's menus. It also draws what goes over the demonstration when there is no disc.
#pragma once

#include "revs/model/page.hpp"
#include "revs/render/ui/easel.hpp"

namespace revs::ui {

/// Without its legend. A list has room for seven rows.
void draw_page(const Easel& easel, const Page& page);
/// In the top right corner.
void draw_track_name(const Easel& easel, std::string_view name);
/// The game's name, and where to put its disc.
void draw_title(const Easel& easel);

}  // namespace revs::ui
