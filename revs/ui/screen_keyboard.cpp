#include "revs/ui/screen_keyboard.hpp"

#include <array>
#include <cstdlib>
#include <string_view>

#include "emu/os/typing.hpp"

namespace revs {
namespace {

using emu::Key;

struct Cap {
  Key key;
  int row;
  int x;  // in canvas units
  int width;
  const char* label;  // null to show the character that it types
};

constexpr int kRows = 6;
constexpr int kRowHeight = 13;
/// Over the sky, or a page's heading: the game asks its questions in the lower half.
constexpr int kTop = 16;

/// Long enough for any program's keyboard scan, however brief the press.
constexpr u8 kShortestPressFrames = 3;

// clang-format off
constexpr auto kCaps = [] {
  constexpr int kPlain = 15;
  std::array<Cap, 73> caps = {{
      {Key::kF0, 0, 0, 18, "f0"}, {Key::kF1, 0, 0, 18, "f1"}, {Key::kF2, 0, 0, 18, "f2"},
      {Key::kF3, 0, 0, 18, "f3"}, {Key::kF4, 0, 0, 18, "f4"}, {Key::kF5, 0, 0, 18, "f5"},
      {Key::kF6, 0, 0, 18, "f6"}, {Key::kF7, 0, 0, 18, "f7"}, {Key::kF8, 0, 0, 18, "f8"},
      {Key::kF9, 0, 0, 18, "f9"}, {Key::kCopy, 0, 0, 30, "CPY"}, {kBreakKey, 0, 0, 30, "BRK"},
  }};
  std::size_t count = 12;
  const auto add = [&](int row, Key key, int width, const char* label) {
    caps[count++] = {key, row, 0, width, label};
  };
  const auto add_plain = [&](int row, std::initializer_list<Key> keys) {
    for (const Key key : keys) add(row, key, kPlain, nullptr);
  };
  add(1, Key::kEscape, 45, "ESC");
  add_plain(1, {Key::k1, Key::k2, Key::k3, Key::k4, Key::k5, Key::k6, Key::k7, Key::k8, Key::k9,
                Key::k0, Key::kMinus, Key::kCaret, Key::kBackslash});
  add(2, Key::kTab, 45, "TAB");
  add_plain(2, {Key::kQ, Key::kW, Key::kE, Key::kR, Key::kT, Key::kY, Key::kU, Key::kI, Key::kO,
                Key::kP, Key::kAt, Key::kLeftBracket, Key::kUnderscore});
  add(3, Key::kCtrl, 35, "CTRL");
  add_plain(3, {Key::kA, Key::kS, Key::kD, Key::kF, Key::kG, Key::kH, Key::kJ, Key::kK, Key::kL,
                Key::kSemicolon, Key::kColon});
  add(3, Key::kReturn, 40, "RET");
  add(4, Key::kShift, 45, "SHIFT");
  add_plain(4, {Key::kZ, Key::kX, Key::kC, Key::kV, Key::kB, Key::kN, Key::kM, Key::kComma,
                Key::kFullStop, Key::kSlash, Key::kRightBracket});
  add(4, Key::kDelete, 30, "DEL");
  add(5, Key::kCapsLock, 40, "CAPS");
  add(5, Key::kShiftLock, 40, "LOCK");
  add(5, Key::kSpace, 100, "SPACE");
  for (const Key key : {Key::kLeft, Key::kUp, Key::kDown, Key::kRight}) add(5, key, kPlain, "");
  for (std::size_t i = 1; i < caps.size(); ++i) {
    if (caps[i].row == caps[i - 1].row) caps[i].x = caps[i - 1].x + caps[i - 1].width;
  }
  return caps;
}();
// clang-format on
static_assert(kCaps.back().key == Key::kRight, "the array has room to spare");

/// The key on a row that is nearest to a place across the keyboard.
u8 nearest_cap(int row, int x) {
  std::size_t found = 0;
  for (std::size_t i = 0; i < kCaps.size(); ++i) {
    if (kCaps[i].row == row && kCaps[i].x <= x) found = i;
  }
  return static_cast<u8>(found);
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

}  // namespace

emu::Keyboard ScreenKeyboard::update(const MenuInput& input) {
  if (input.pressed(Button::kSelect) || (open_ && input.pressed(Button::kB))) {
    open_ = !open_;
    shift_ = control_ = false;
    frames_left_ = 0;
  }
  if (!open_) return {};

  move(input);
  if (input.pressed(Button::kA)) press(kCaps[cursor_].key);
  if (input.pressed(Button::kY)) press(Key::kDelete);
  if (input.pressed(Button::kX)) press(Key::kSpace);

  if (frames_left_ == 0) return {};
  // SHIFT goes down with its key, so that a tap shorter than a game tick delivers both.
  emu::Keyboard keys;
  keys.set(Key::kShift, shift_);
  keys.set(Key::kCtrl, control_);
  keys.set(pressed_, true);
  const bool held = input.held(Button::kA) || input.held(Button::kY) || input.held(Button::kX);
  if ((frames_left_ > 1 || !held) && --frames_left_ == 0) shift_ = control_ = false;
  return keys;
}

void ScreenKeyboard::draw(const Canvas& canvas, bool at_bottom) const {
  const int top = at_bottom ? Canvas::kSize - kRows * kRowHeight : kTop;
  canvas.fill(-2, top - 2, Canvas::kSize + 3, kRows * kRowHeight + 3, colour::kBlack);
  for (std::size_t i = 0; i < kCaps.size(); ++i) {
    const Cap& cap = kCaps[i];
    const bool down = (frames_left_ > 0 && cap.key == pressed_) ||
                      (shift_ && cap.key == Key::kShift) || (control_ && cap.key == Key::kCtrl);
    // The BBC's function keys are red.
    Pixel face = cap.row == 0 && cap.key != Key::kCopy && cap.key != kBreakKey ? colour::kRed
                                                                               : colour::kBlue;
    if (i == cursor_) face = colour::kYellow;
    if (down) face = colour::kGreen;
    const int y = top + cap.row * kRowHeight;
    canvas.fill(cap.x, y, cap.width - 1, kRowHeight - 1, face);

    const u8 typed = emu::key_character(cap.key, shift_);
    const char character = static_cast<char>(typed >= 'a' && typed <= 'z' ? typed - 32 : typed);
    const std::string_view label = cap.label ? cap.label : std::string_view(&character, 1);
    const Pixel ink = down || i == cursor_ ? colour::kBlack : colour::kWhite;
    draw_arrow(canvas, cap.key, cap.x + cap.width / 2, y + kRowHeight / 2, ink);
    canvas.text(cap.x + (cap.width - static_cast<int>(label.size()) * Canvas::kCharacter) / 2,
                y + 2, label, ink);
  }
  canvas.footer("A:key X:space Y:del B:close");
}

void ScreenKeyboard::move(const MenuInput& input) {
  const Cap& cap = kCaps[cursor_ % kCaps.size()];
  const int row = (cap.row + kRows + input.step(Button::kUp, Button::kDown)) % kRows;
  int x = cap.x + cap.width / 2;
  if (input.pressed(Button::kLeft)) x = cap.x - 1;
  if (input.pressed(Button::kRight)) x = cap.x + cap.width;
  cursor_ = nearest_cap(row, (x + Canvas::kSize) % Canvas::kSize);
}

void ScreenKeyboard::press(Key key) {
  if (key == Key::kShift) {
    shift_ = !shift_;
  } else if (key == Key::kCtrl) {
    control_ = !control_;
  } else {
    pressed_ = key;
    frames_left_ = kShortestPressFrames;
  }
}

}  // namespace revs
