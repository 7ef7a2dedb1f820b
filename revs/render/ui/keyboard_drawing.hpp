// Draws the on-screen keyboard, over any view and over other BBC software, and the page on which
// keys are assigned to a pad's buttons. menu/typist.hpp has their state and handles their input.
#pragma once

#include "revs/menu/typist.hpp"
#include "revs/model/control_names.hpp"
#include "revs/render/ui/graphics.hpp"

namespace revs::ui {

/// `pad_keys` is null while Revs is running, as the buttons then press no keys. The keyboard goes
/// `at_top` when what is being typed is in the lower half of the picture.
void draw_keyboard(const Graphics& gfx, const Typist& typist, const PadKeys* pad_keys, bool at_top,
                   InputStyle style);

}  // namespace revs::ui
