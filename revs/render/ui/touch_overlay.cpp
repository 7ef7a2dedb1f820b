#include "revs/render/ui/touch_overlay.hpp"

#include "revs/drive/touch_pad.hpp"

namespace revs::ui {
namespace {

/// In the middle of an area, which is larger than it looks.
Plate plate_in(const Easel& u, const TouchArea& area, int width, int height) {
  return {(area.left + area.right) * u.width() / 2000 - width / 2,
          (area.top + area.bottom) * u.height() / 2000 - height / 2, width, height};
}

void draw_slider(const Easel& u, const Plate& plate, int travel) {
  const int middle = plate.x + plate.width / 2;
  const int knob = plate.height / 2;
  u.shade(plate, ink::kNavy);
  u.chevron({plate.x, plate.y, plate.height, plate.height}, {-1, 0}, 6, ink::kPale);
  u.chevron({plate.right() - plate.height, plate.y, plate.height, plate.height}, {1, 0}, 6,
            ink::kPale);
  u.shade({middle - u(1), plate.y, 2 * u(1), plate.height}, ink::kWhite);
  u.disc({(middle + travel * (plate.width / 2 - knob) / kFullTravel) * Stencils::kFine,
          (plate.y + knob) * Stencils::kFine},
         knob * Stencils::kFine * 3 / 4, ink::kYellow);
}

}  // namespace

void draw_touch_pad(const Easel& easel, bool driving, const Pad& pad) {
  const Easel& u = easel;
  for (const TouchButton& button : touch_buttons(driving)) {
    const bool pedal = driving && button.area.bottom == 1000;
    const bool held = pad.held(button.button);
    const Rgb colour = held ? ink::kNavy : ink::kWhite;
    Plate plate = plate_in(u, button.area, u(pedal ? 46 : 36), u(pedal ? 44 : 22));
    if (pedal) plate.y -= u(12);
    u.shade(plate, held ? ink::kYellow : ink::kNavy);
    const auto is = [&](Button other) { return button.button == other ? 1 : 0; };
    if (button.label) {
      u.write({plate.x, plate.y + plate.height / 2, plate.width, 0}, button.label,
              {7, colour, Lettering::Align::kCentre});
    } else {
      u.chevron(plate,
                {is(Button::kRight) - is(Button::kLeft), is(Button::kDown) - is(Button::kUp)}, 10,
                colour);
    }
  }
  if (!driving) return;
  draw_slider(u, plate_in(u, kSteeringArea, 2 * kSteeringReach * u.width() / 1000 + u(22), u(22)),
              pad.left_x);
}

void draw_mouse_wheel(const Easel& easel, int travel) {
  const int width = easel(84);
  draw_slider(easel, {(easel.width() - width) / 2, easel.height() - easel(14), width, easel(10)},
              travel);
}

}  // namespace revs::ui
