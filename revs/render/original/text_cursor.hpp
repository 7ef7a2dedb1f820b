// The one mark that the core adds to the game's own teletext pages, which are otherwise shown as
// the emulated machine draws them. While a name or a number is being entered with a pad, a cursor
// shows which character the pad would change.
#pragma once

#include "emu/chips/crtc6845.hpp"
#include "revs/render/canvas.hpp"

namespace revs {

/// Draws arrowheads above and below the last character typed. `page` is the part of the picture
/// that the 40 x 25 teletext cells cover.
void draw_text_cursor(const Picture& page, const emu::Crtc6845& crtc);

}  // namespace revs
