#include "revs/render/keyboard_overlay.hpp"

#include "emu/os/typing.hpp"
#include "revs/model/text.hpp"

namespace revs {
namespace {

using emu::Key;

static_assert(ScreenKeyboard::kWidth == Canvas::kSize);
constexpr int kRows = ScreenKeyboard::kRows;
constexpr int kCapHeight = 13;
/// Over the sky, or a page's heading: the game asks its questions in the lower half.
constexpr int kTop = 16;

Text label_of(const ScreenKeyboard::Cap& cap, bool shift) {
  if (cap.label) return cap.label;
  const u8 typed = emu::key_character(cap.key, shift);
  return Text() << static_cast<char>(typed >= 'a' && typed <= 'z' ? typed - 32 : typed);
}

/// The font has no arrows. (x, y) is the middle of the key.
void draw_arrow(const Canvas& canvas, Key key, int x, int y, Pixel ink) {
  for (int i = 0; i < 4; ++i) {
    const int along = key == Key::kLeft || key == Key::kUp ? i - 2 : 1 - i;
    if (key == Key::kLeft || key == Key::kRight)
      canvas.fill(x + along, y - 1 - i, 1, 2 + 2 * i, ink);
    if (key == Key::kUp || key == Key::kDown) canvas.fill(x - 1 - i, y + along, 2 + 2 * i, 1, ink);
  }
}

/// With `pad_keys`, those that are on a button stand out.
void draw_caps(const Canvas& canvas, const ScreenKeyboard& keyboard, int top,
               const PadKeys* pad_keys) {
  const Span<const ScreenKeyboard::Cap> caps = ScreenKeyboard::caps();
  canvas.fill(-2, top - 2, Canvas::kSize + 3, kRows * kCapHeight + 3, colour::kBlack);
  for (std::size_t i = 0; i < caps.size(); ++i) {
    const ScreenKeyboard::Cap& cap = caps[i];
    const bool down = keyboard.is_down(cap.key);
    // The BBC's function keys are red.
    Pixel face = cap.row == 0 && cap.key != Key::kCopy && cap.key != kBreakKey ? colour::kRed
                                                                               : colour::kBlue;
    if (pad_keys && pad_keys->has(cap.key)) face = colour::kMagenta;
    if (i == keyboard.cursor()) face = colour::kYellow;
    if (down) face = colour::kGreen;
    const int y = top + cap.row * kCapHeight;
    canvas.fill(cap.x, y, cap.width - 1, kCapHeight - 1, face);

    const Text label = label_of(cap, keyboard.is_down(Key::kShift));
    const Pixel ink = down || i == keyboard.cursor() ? colour::kBlack : colour::kWhite;
    draw_arrow(canvas, cap.key, cap.x + cap.width / 2, y + kCapHeight / 2, ink);
    canvas.text(
        cap.x +
            (cap.width - static_cast<int>(std::string_view(label).size()) * Canvas::kCharacter) / 2,
        y + 2, label, ink);
  }
}

void draw_binding(const Canvas& canvas, int x, int y, const char* button, std::optional<Key> key) {
  canvas.text(x, y, button, colour::kCyan);
  const int key_x = x + 6 * Canvas::kCharacter;
  for (const ScreenKeyboard::Cap& cap : ScreenKeyboard::caps()) {
    if (cap.key != key) continue;
    canvas.text(key_x, y, label_of(cap, false), colour::kYellow);
    draw_arrow(canvas, cap.key, key_x + 4, y + 4, colour::kYellow);
  }
}

}  // namespace

void draw_keyboard(const Canvas& canvas, const ScreenKeyboard& keyboard, bool at_bottom) {
  draw_caps(canvas, keyboard, at_bottom ? Canvas::kSize - kRows * kCapHeight : kTop, nullptr);
  canvas.footer("A:key X:space Y:del B:close");
}

void draw_pad_keys(const Canvas& canvas, const ScreenKeyboard& keyboard, const PadKeys& pad_keys,
                   bool awaits_button) {
  constexpr int kListTop = kTop + kRows * kCapHeight + 1;
  constexpr int kInColumn = PadKeys::kButtons.size() / 2;
  draw_caps(canvas, keyboard, kTop, &pad_keys);
  canvas.fill(-2, kListTop, Canvas::kSize + 3, 42 + kInColumn * 12, colour::kBlack);
  canvas.centred_text(kListTop + 8, awaits_button ? "Press a button for this key" : "Choose a key",
                      awaits_button ? colour::kYellow : colour::kWhite);
  int place = 0;
  for (const auto& [button, name] : PadKeys::kButtons) {
    draw_binding(canvas, 20 + place / kInColumn * 112, kListTop + 24 + place % kInColumn * 12, name,
                 pad_keys[button]);
    ++place;
  }
  if (awaits_button)
    canvas.centred_text(kListTop + 28 + kInColumn * 12, "Its own button takes it off",
                        colour::kGreen);
  canvas.footer(awaits_button ? "Select:cancel" : "A:key Y:usual keys B:close");
}

}  // namespace revs
