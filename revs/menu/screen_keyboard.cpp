#include "revs/menu/screen_keyboard.hpp"

#include <array>

namespace revs {
namespace {

using emu::Key;

using Cap = ScreenKeyboard::Cap;

/// A key stays down for at least this long, so that any program's keyboard scan sees it.
constexpr u8 kShortestPressFrames = 3;

// clang-format off
constexpr auto kCaps = [] {
  constexpr int kPlain = 15;
  // Each row is a Cap: key, row, x, width, label. The loop at the end fills in x.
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

}  // namespace

Span<const Cap> ScreenKeyboard::caps() { return kCaps; }

void ScreenKeyboard::let_go() {
  shift_ = control_ = false;
  frames_left_ = 0;
}

emu::Keyboard ScreenKeyboard::update(const MenuInput& input) {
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
  if (input.is_beat() && (frames_left_ > 1 || !held) && --frames_left_ == 0)
    shift_ = control_ = false;
  return keys;
}

bool ScreenKeyboard::is_down(Key key) const {
  return (frames_left_ > 0 && key == pressed_) || (shift_ && key == Key::kShift) ||
         (control_ && key == Key::kCtrl);
}

void ScreenKeyboard::move(const MenuInput& input) {
  const Cap& cap = kCaps[cursor_ % kCaps.size()];
  const int row = (cap.row + kRows + input.step(Button::kUp, Button::kDown)) % kRows;
  int x = cap.x + cap.width / 2;
  if (input.pressed(Button::kLeft)) x = cap.x - 1;
  if (input.pressed(Button::kRight)) x = cap.x + cap.width;
  cursor_ = nearest_cap(row, (x + kWidth) % kWidth);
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
