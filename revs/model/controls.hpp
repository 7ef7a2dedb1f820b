// What the players are holding during one frame.
#pragma once

#include <array>

#include "emu/bbc/keyboard.hpp"
#include "revs/model/types.hpp"

namespace revs {

constexpr int kMaxPads = 4;
/// The end of a stick's or a trigger's travel.
constexpr int kFullTravel = 0x7FFF;

/// A worn stick or trigger may rest at up to 15% of its travel.
constexpr bool is_deliberate(int travel) {
  return (travel < 0 ? -travel : travel) > kFullTravel * 155 / 1000;
}

/// Longer than any tick. The game is then paused or showing a crash, and taps are not meant for it.
constexpr int kLongestUnreadFrames = 25;

/// BREAK is wired to the CPU, not the matrix, so it travels in a column that has no keys.
constexpr emu::Key kBreakKey = emu::Keyboard::key_at(0, 15);

/// Named as on a SNES pad, with triggers.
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

/// What a port has, besides a pad's buttons.
enum class Device : u8 { kPad, kWheel, kMouse, kTouch, kNone };

struct Mouse {
  i16 across = 0;  // since the last frame
  bool left = false;
  bool right = false;
  bool middle = false;
  bool scroll_up = false;
  bool scroll_down = false;
};

/// In a page's units, from its top left corner.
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
  /// Those of the keys in drive/key_echo.hpp that are down, each as the bit of its button.
  u16 bound_keys = 0;
  bool netplay = false;  // so the save file may differ from the peer's
};

}  // namespace revs
