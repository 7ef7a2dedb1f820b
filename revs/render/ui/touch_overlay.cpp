#include "revs/render/ui/touch_overlay.hpp"

#include "revs/drive/touch_pad.hpp"

namespace revs::ui {
namespace {

/// A rectangle of this size in the middle of a touch area, which is measured in thousandths of the
/// picture. A button responds over more of the picture than it is drawn on.
Rect rect_in(const Graphics& gfx, const TouchArea& area, int width, int height) {
  return {(area.left + area.right) * gfx.width() / 2000 - width / 2,
          (area.top + area.bottom) * gfx.height() / 2000 - height / 2, width, height};
}

void draw_slider(const Graphics& gfx, const Rect& rect, int travel) {
  const int middle = rect.x + rect.width / 2;
  const int knob = rect.height / 2;
  gfx.translucent_box(rect, ink::kNavy);
  gfx.chevron({rect.x, rect.y, rect.height, rect.height}, {-1, 0}, 6, ink::kPale);
  gfx.chevron({rect.right() - rect.height, rect.y, rect.height, rect.height}, {1, 0}, 6,
              ink::kPale);
  gfx.translucent_box({middle - gfx.px(1), rect.y, 2 * gfx.px(1), rect.height}, ink::kWhite);
  gfx.disc({(middle + travel * (rect.width / 2 - knob) / kFullTravel) * MaskCache::kSubpixels,
            (rect.y + knob) * MaskCache::kSubpixels},
           knob * MaskCache::kSubpixels * 3 / 4, ink::kYellow);
}

}  // namespace

void draw_touch_pad(const Graphics& gfx, bool driving, const Pad& pad) {
  for (const TouchButton& button : touch_buttons(driving)) {
    const bool pedal = driving && button.area.bottom == 1000;
    const bool held = pad.held(button.button);
    const Rgb colour = held ? ink::kNavy : ink::kWhite;
    Rect rect = rect_in(gfx, button.area, gfx.px(pedal ? 46 : 36), gfx.px(pedal ? 44 : 22));
    if (pedal) rect.y -= gfx.px(12);
    gfx.translucent_box(rect, held ? ink::kYellow : ink::kNavy);
    const auto is = [&](Button other) { return button.button == other ? 1 : 0; };
    if (button.label) {
      gfx.write({rect.x, rect.y + rect.height / 2, rect.width, 0}, button.label,
                {7, colour, TextStyle::Align::kCentre});
    } else {
      gfx.chevron(rect,
                  {is(Button::kRight) - is(Button::kLeft), is(Button::kDown) - is(Button::kUp)}, 10,
                  colour);
    }
  }
  if (!driving) return;
  draw_slider(
      gfx,
      rect_in(gfx, kSteeringArea, 2 * kSteeringReach * gfx.width() / 1000 + gfx.px(22), gfx.px(22)),
      pad.left_x);
}

void draw_mouse_steering(const Graphics& gfx, int travel) {
  const int width = gfx.px(84);
  draw_slider(gfx, {(gfx.width() - width) / 2, gfx.height() - gfx.px(14), width, gfx.px(10)},
              travel);
}

}  // namespace revs::ui
