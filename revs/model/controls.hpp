// What the players are holding during one frame, as it was read from the frontend. drive/inputs.hpp
// turns this into pads for the cars and presses for the menus.
#pragma once

#include <array>

#include "emu/bbc/keyboard.hpp"
#include "revs/model/types.hpp"

namespace revs {

constexpr int kMaxPads = 4;
/// The end of a stick's or a trigger's travel.
constexpr int kFullTravel = 0x7FFF;

/// Whether a stick or trigger has been moved on purpose. A worn one may rest at up to 15% of its
/// travel.
constexpr bool is_deliberate(int travel) {
  return (travel < 0 ? -travel : travel) > kFullTravel * 155 / 1000;
}

/// This is longer than any tick. If the game has not read its controls for so many frames, it is
/// paused or showing a crash, and taps made meanwhile are thrown away.
constexpr int kLongestUnreadFrames = 25;

/// The BBC's BREAK key is wired to the CPU and not to the keyboard matrix, so the core carries it
/// in a column of the matrix that has no keys.
constexpr emu::Key kBreakKey = emu::Keyboard::key_at(0, 15);

/// A pad's buttons, which are named as on a SNES pad, with triggers added.
enum class Button : u8 {
  kB,
  kY,
  kSelect,
  kStart,
  kUp,
  kDown,
  kLeft,
  kRight,
  kA,
  kX,
  kL,
  kR,
  kL2,
  kR2
};

constexpr u16 mask(Button button) { return static_cast<u16>(1 << static_cast<int>(button)); }

struct Pad {
  u16 buttons = 0;
  i16 left_x = 0;  // right and down are positive
  i16 left_y = 0;
  i16 right_y = 0;
  i16 left_trigger = 0;  // 0 where a trigger is only a button
  i16 right_trigger = 0;
  i16 right_x = 0;  // read only from a wheel, which may have a pedal there

  bool held(Button button) const { return (buttons & mask(button)) != 0; }
  bool in_use() const {
    return buttons != 0 || is_deliberate(left_x) || is_deliberate(left_y) ||
           is_deliberate(right_y) || is_deliberate(left_trigger) || is_deliberate(right_trigger);
  }
};

/// What is plugged into a port. Every device but kNone also has a pad's buttons.
enum class Device : u8 { kPad, kWheel, kMouse, kTouch, kNone };

struct Mouse {
  i16 across = 0;  // movement to the right since the last frame
  bool left = false;
  bool right = false;
  bool middle = false;
  bool scroll_up = false;
  bool scroll_down = false;
};

/// A point on one of the core's menu pages, from its top left corner, in the units that pages are
/// laid out in.
struct PagePoint {
  int x = 0;
  int y = 0;
};

struct Touch {
  bool down = false;
  int x = 0;  // in thousandths of the picture
  int y = 0;
  PagePoint on_page{};
};
using Touches = std::array<Touch, 3>;

struct Controls {
  std::array<Pad, kMaxPads> pads;
  emu::Keyboard keyboard;
  std::array<Device, kMaxPads> devices{};
  std::array<Mouse, kMaxPads> mice{};
  Touches touches{};  // of the first port that has a touch screen
  /// Which of the keys that the frontend may also send as buttons are down (see
  /// drive/key_echo.hpp). Each key has the bit of its button.
  u16 bound_keys = 0;
  /// In netplay the save file may differ from a peer's, and so must not affect the state.
  bool netplay = false;
  /// Delays that are counted in frames, such as a button's repeat, count only those that are beats.
  /// Every frame is one, except at 120 Hz, where every second frame is.
  bool is_beat = true;
};

}  // namespace revs
