// Shows the game's menus in the enhanced view. They are pages of teletext, the BBC Micro's text
// mode. A page is centred in the wide picture, with a whole number of pixels to each dot so that it
// stays crisp. True dots are a fifth wider than they are tall, but below 1080 lines they are drawn
// square.
#pragma once

#include "revs/render/canvas.hpp"

namespace revs {

/// `page` is the emulated screen: 25 rows of 40 cells, each 12 pixels by 20.
void draw_teletext(const Picture& page, const Picture& picture);

}  // namespace revs
