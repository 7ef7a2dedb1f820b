// Draws pages, and what goes with them, in the HUD's style: docs/hud.md describes them.
#pragma once

#include "revs/menu/screen_keyboard.hpp"
#include "revs/model/page.hpp"
#include "revs/render/ui/easel.hpp"

namespace revs::ui {

/// The height of a picture, in the units of a page's easel.
constexpr int kPageLines = 256;

/// Without its hints. A list has room for seven rows.
void draw_page(const Easel& easel, const Page& page);
/// Along the bottom.
void draw_hints(const Easel& easel, const Hints& hints);
void draw_hints(const Easel& easel, const Hints& hints, int top);
/// In the top right corner.
void draw_track_name(const Easel& easel, std::string_view name);
/// Above the hints, and below any question that it might answer.
void draw_keyboard(const Easel& easel, const ScreenKeyboard& keyboard);
/// The game's name, and where to put its disc.
void draw_title(const Easel& easel);

}  // namespace revs::ui
