#include "revs/render/ui/keyboard_drawing.hpp"

#include "emu/os/typing.hpp"
#include "revs/render/ui/page_parts.hpp"

namespace revs::ui {
namespace {

using emu::Key;
using Cap = ScreenKeyboard::Cap;

/// Converts an x in ScreenKeyboard's layout to a column of pixels. The keys are drawn a fifth wider
/// than that layout has them.
int column_of(const Graphics& gfx, int x) { return page_left(gfx) + gfx.px(x * 6) / 5; }

void draw_key_name(const Graphics& gfx, const Rect& rect, const Cap& cap, bool shifted,
                   Rgb colour) {
  const Graphics::Point way = {(cap.key == Key::kRight ? 1 : 0) - (cap.key == Key::kLeft ? 1 : 0),
                               (cap.key == Key::kDown ? 1 : 0) - (cap.key == Key::kUp ? 1 : 0)};
  if (way.x != 0 || way.y != 0) return gfx.chevron(rect, way, 6, colour);
  const auto character = static_cast<char>(emu::key_character(cap.key, shifted));
  gfx.write(rect, cap.label ? cap.label : std::string_view(&character, 1),
            {kSmall, colour, Align::kCentre});
}

/// Keys that `marked` assigns to a button are drawn in purple.
void draw_keys(const Graphics& gfx, const ScreenKeyboard& keyboard, const PadKeys* marked,
               int top) {
  const int pitch = gfx.px(kTextRow);
  const int left = page_left(gfx);
  for (int row = 0; row < ScreenKeyboard::kRows; ++row) {
    gfx.slanted_box({left - gfx.px(1), top + row * pitch - gfx.px(1),
                     column_of(gfx, ScreenKeyboard::kWidth) - left + gfx.px(1), pitch + gfx.px(1)},
                    ink::kNavy);
  }
  const Span<const Cap> caps = ScreenKeyboard::caps();
  for (std::size_t i = 0; i < caps.size(); ++i) {
    const Cap& cap = caps[i];
    // The BBC's function keys are red.
    Rgb face =
        cap.row == 0 && cap.key != Key::kCopy && cap.key != kBreakKey ? ink::kRed : ink::kSlate;
    const Rgb plain = face;
    if (marked && marked->has(cap.key)) face = ink::kPurple;
    if (i == keyboard.cursor()) face = ink::kYellow;
    if (keyboard.is_down(cap.key)) face = ink::kGreen;
    const int x = column_of(gfx, cap.x);
    const Rect rect = {x, top + cap.row * pitch, column_of(gfx, cap.x + cap.width) - x - gfx.px(1),
                       pitch - gfx.px(1)};
    gfx.slanted_box(rect, face);
    draw_key_name(gfx, rect, cap, keyboard.is_down(Key::kShift),
                  face == plain ? ink::kWhite : ink::kNavy);
  }
}

/// Lists the pad's buttons, each with the key that it presses.
void draw_button_keys(const Graphics& gfx, const PadKeys& pad_keys, int top) {
  constexpr int kInColumn = 4;
  constexpr int kColumnWidth = 97;
  int place = 0;
  for (const auto& [button, name] : PadKeys::kButtons) {
    const Rect rect = {page_left(gfx) + gfx.px(place / kInColumn * kColumnWidth),
                       top + place % kInColumn * gfx.px(kTextRow + 1), gfx.px(kColumnWidth - 3),
                       gfx.px(kTextRow)};
    const Rect key = {rect.right() - gfx.px(46), rect.y, gfx.px(46), rect.height};
    gfx.slanted_box(rect, ink::kNavy);
    gfx.slanted_box(key, ink::kSlate);
    gfx.write(rect.inset(gfx.px(4)), name, {kSmall, ink::kPale});
    for (const Cap& cap : ScreenKeyboard::caps()) {
      if (cap.key == pad_keys[button]) draw_key_name(gfx, key, cap, false, ink::kYellow);
    }
    ++place;
  }
}

void draw_key_chooser(const Graphics& gfx, const Typist& typist, const PadKeys& pad_keys,
                      InputStyle style) {
  constexpr int kKeysTop = 50;
  constexpr int kListTop = kKeysTop + ScreenKeyboard::kRows * kTextRow + 8;
  const bool awaits_button = typist.task == Typist::Task::kAwaitingButton;
  gfx.dim();
  draw_label(gfx, {page_left(gfx), gfx.px(18), 0, gfx.px(24)},
             awaits_button ? "PRESS A BUTTON" : "CHOOSE A KEY", {14, ink::kWhite}, ink::kRed);
  draw_keys(gfx, typist.keyboard, &pad_keys, gfx.px(kKeysTop));
  draw_button_keys(gfx, pad_keys, gfx.px(kListTop));
  if (!awaits_button) {
    return draw_legend(gfx,
                       {{{Control::kButtonA, "key"},
                         {Control::kButtonY, "usual keys"},
                         {Control::kButtonB, "close"}}},
                       style);
  }
  draw_note(gfx, "The key's own button takes it off", legend_top(gfx) - gfx.px(kTextRow + 2));
  draw_legend(gfx, {{{Control::kButtonSelect, "cancel"}}}, style);
}

}  // namespace

void draw_keyboard(const Graphics& gfx, const Typist& typist, const PadKeys* pad_keys, bool at_top,
                   InputStyle style) {
  if (pad_keys && typist.task != Typist::Task::kTyping)
    return draw_key_chooser(gfx, typist, *pad_keys, style);

  const int height = ScreenKeyboard::kRows * gfx.px(kTextRow);
  const int top = at_top ? gfx.px(kMargin) : gfx.height() - gfx.px(kMargin + kTextRow + 1) - height;
  draw_keys(gfx, typist.keyboard, nullptr, top);
  if (pad_keys) {
    draw_note(gfx, Text(name_of(Control::kShoulders, style)) << " puts the chosen key on a button",
              at_top ? top + height + gfx.px(2) : top - gfx.px(kTextRow + 3));
  }
  draw_legend(gfx,
              {{{Control::kButtonA, "key"},
                {Control::kButtonX, "space"},
                {Control::kButtonY, "delete"},
                {Control::kButtonB, "close"}}},
              style);
}

}  // namespace revs::ui
