// The one mark that the core makes on the game's teletext pages: which character a pad would
// change.
#pragma once

#include "emu/chips/crtc6845.hpp"
#include "revs/render/canvas.hpp"

namespace revs {

/// Draws arrowheads above and below the last character typed. `page` is the part of the picture
/// that the 40 x 25 teletext cells cover.
void draw_text_cursor(const Picture& page, const emu::Crtc6845& crtc);

}  // namespace revs
