// Draws the on-screen controls for a touch screen or a mouse. drive/touch_pad.hpp says where the
// touch buttons are, and turns touches into a Pad.
#pragma once

#include "revs/model/controls.hpp"
#include "revs/render/ui/graphics.hpp"

namespace revs::ui {

/// Draws the buttons for driving or for menus. Those that `pad` holds down are lit.
void draw_touch_pad(const Graphics& gfx, bool driving, const Pad& pad);
/// Shows how far a mouse has turned the steering wheel, because a mouse has no centre that can be
/// felt.
void draw_mouse_steering(const Graphics& gfx, int travel);

}  // namespace revs::ui
