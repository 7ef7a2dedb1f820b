// The on-screen keyboard, in the BBC's style.
#pragma once

#include "revs/drive/pad_keys.hpp"
#include "revs/menu/screen_keyboard.hpp"
#include "revs/render/canvas.hpp"

namespace revs {

void draw_keyboard(const Canvas& canvas, const ScreenKeyboard& keyboard, bool at_bottom);
/// While keys are being put on buttons.
void draw_pad_keys(const Canvas& canvas, const ScreenKeyboard& keyboard, const PadKeys& pad_keys,
                   bool awaits_button);

}  // namespace revs
