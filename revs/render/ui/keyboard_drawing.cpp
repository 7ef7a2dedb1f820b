#include "revs/render/ui/keyboard_drawing.hpp"

#include "emu/os/typing.hpp"
#include "revs/render/ui/page_parts.hpp"

namespace revs::ui {
namespace {

using emu::Key;
using Cap = ScreenKeyboard::Cap;

/// The column of a place across the keyboard, which is drawn a fifth wider than its own units.
int column_of(const Easel& u, int x) { return page_left(u) + u(x * 6) / 5; }

void draw_key_name(const Easel& u, const Plate& plate, const Cap& cap, bool shifted, Rgb colour) {
  const Easel::Point way = {(cap.key == Key::kRight ? 1 : 0) - (cap.key == Key::kLeft ? 1 : 0),
                            (cap.key == Key::kDown ? 1 : 0) - (cap.key == Key::kUp ? 1 : 0)};
  if (way.x != 0 || way.y != 0) return u.chevron(plate, way, 6, colour);
  const auto character = static_cast<char>(emu::key_character(cap.key, shifted));
  u.write(plate, cap.label ? cap.label : std::string_view(&character, 1),
          {kSmall, colour, Align::kCentre});
}

/// Keys that are among `marked` stand out.
void draw_keys(const Easel& u, const ScreenKeyboard& keyboard, const PadKeys* marked, int top) {
  const int pitch = u(kLine);
  const int left = page_left(u);
  for (int row = 0; row < ScreenKeyboard::kRows; ++row) {
    u.slab({left - u(1), top + row * pitch - u(1),
            column_of(u, ScreenKeyboard::kWidth) - left + u(1), pitch + u(1)},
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
    const int x = column_of(u, cap.x);
    const Plate plate = {x, top + cap.row * pitch, column_of(u, cap.x + cap.width) - x - u(1),
                         pitch - u(1)};
    u.slab(plate, face);
    draw_key_name(u, plate, cap, keyboard.is_down(Key::kShift),
                  face == plain ? ink::kWhite : ink::kNavy);
  }
}

void draw_button_keys(const Easel& u, const PadKeys& pad_keys, int top) {
  constexpr int kInColumn = 4;
  constexpr int kColumnWidth = 97;
  int place = 0;
  for (const auto& [button, name] : PadKeys::kButtons) {
    const Plate plate = {page_left(u) + u(place / kInColumn * kColumnWidth),
                         top + place % kInColumn * u(kLine + 1), u(kColumnWidth - 3), u(kLine)};
    const Plate key = {plate.right() - u(46), plate.y, u(46), plate.height};
    u.slab(plate, ink::kNavy);
    u.slab(key, ink::kSlate);
    u.write(plate.inset(u(4)), name, {kSmall, ink::kPale});
    for (const Cap& cap : ScreenKeyboard::caps()) {
      if (cap.key == pad_keys[button]) draw_key_name(u, key, cap, false, ink::kYellow);
    }
    ++place;
  }
}

void draw_key_chooser(const Easel& u, const Typist& typist, const PadKeys& pad_keys,
                      InputStyle style) {
  constexpr int kKeysTop = 50;
  constexpr int kListTop = kKeysTop + ScreenKeyboard::kRows * kLine + 8;
  const bool awaits_button = typist.task == Typist::Task::kAwaitingButton;
  u.dim();
  draw_label(u, {page_left(u), u(18), 0, u(24)}, awaits_button ? "PRESS A BUTTON" : "CHOOSE A KEY",
             {14, ink::kWhite}, ink::kRed);
  draw_keys(u, typist.keyboard, &pad_keys, u(kKeysTop));
  draw_button_keys(u, pad_keys, u(kListTop));
  if (!awaits_button) {
    return draw_legend(u,
                       {{{Control::kButtonA, "key"},
                         {Control::kButtonY, "usual keys"},
                         {Control::kButtonB, "close"}}},
                       style);
  }
  draw_note(u, "The key's own button takes it off", legend_top(u) - u(kLine + 2));
  draw_legend(u, {{{Control::kButtonSelect, "cancel"}}}, style);
}

}  // namespace

void draw_keyboard(const Easel& easel, const Typist& typist, const PadKeys* pad_keys, bool at_top,
                   InputStyle style) {
  const Easel& u = easel;
  if (pad_keys && typist.task != Typist::Task::kTyping)
    return draw_key_chooser(u, typist, *pad_keys, style);

  const int height = ScreenKeyboard::kRows * u(kLine);
  const int top = at_top ? u(kMargin) : u.height() - u(kMargin + kLine + 1) - height;
  draw_keys(u, typist.keyboard, nullptr, top);
  if (pad_keys) {
    draw_note(u, Text(name_of(Control::kShoulders, style)) << " puts the chosen key on a button",
              at_top ? top + height + u(2) : top - u(kLine + 3));
  }
  draw_legend(u,
              {{{Control::kButtonA, "key"},
                {Control::kButtonX, "space"},
                {Control::kButtonY, "delete"},
                {Control::kButtonB, "close"}}},
              style);
}

}  // namespace revs::ui
