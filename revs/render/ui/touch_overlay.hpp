// The controls that a touch screen or a mouse needs to see.
#pragma once

#include "revs/model/controls.hpp"
#include "revs/render/ui/easel.hpp"

namespace revs::ui {

/// Those that the pad holds are lit.
void draw_touch_pad(const Easel& easel, bool driving, const Pad& pad);
/// A mouse has no centre that can be felt.
void draw_mouse_wheel(const Easel& easel, int travel);

}  // namespace revs::ui
