// The on-screen keyboard, in the BBC's style.
#pragma once

#include "revs/render/canvas.hpp"
#include "revs/ui/pad_keys.hpp"
#include "revs/ui/screen_keyboard.hpp"

namespace revs {

void draw_keyboard(const Canvas& canvas, const ScreenKeyboard& keyboard, bool at_bottom);
/// While keys are being put on buttons.
void draw_pad_keys(const Canvas& canvas, const ScreenKeyboard& keyboard, const PadKeys& pad_keys,
                   bool awaits_button);

}  // namespace revs
