// The core's own pages, which lie over the picture in the BBC's colours.
#pragma once

#include "revs/profile/profile.hpp"
#include "revs/render/canvas.hpp"
#include "revs/ui/pause_menu.hpp"

namespace revs {

void draw_pause_menu(const Canvas& canvas, const PauseMenu& menu,
                     const PauseMenu::Objections& objections);

/// `records` is null if there are none.
void draw_records_page(const Canvas& canvas, const BestLaps& records);

/// In the middle of a picture of any shape.
void draw_awaited(const Picture& picture, int player);

}  // namespace revs
