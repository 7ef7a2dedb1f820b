#include "revs/drive/touch_pad.hpp"

#include <algorithm>

namespace revs {
namespace {

// Clear of the HUD, which has the top third of the picture and its bottom right corner.
constexpr std::array<TouchButton, 6> kDrivingButtons = {{
    {{0, 380, 150, 540}, Button::kStart, "MENU"},
    {{150, 380, 300, 540}, Button::kX, "VIEW"},
    {{660, 380, 830, 540}, Button::kL, "GEAR-"},
    {{830, 380, 1000, 540}, Button::kR, "GEAR+"},
    {{600, 540, 800, 1000}, Button::kY, "BRAKE"},
    {{800, 540, 1000, 1000}, Button::kB, "GO"},
}};

constexpr std::array<TouchButton, 8> kMenuButtons = {{
    {{610, 400, 740, 580}, Button::kX, "X"},
    {{740, 400, 870, 580}, Button::kUp, nullptr},
    {{870, 400, 1000, 580}, Button::kStart, "MENU"},
    {{610, 580, 740, 760}, Button::kLeft, nullptr},
    {{870, 580, 1000, 760}, Button::kRight, nullptr},
    {{610, 760, 740, 940}, Button::kB, "B"},
    {{740, 760, 870, 940}, Button::kDown, nullptr},
    {{870, 760, 1000, 940}, Button::kA, "A"},
}};

constexpr u8 kNothing = 0;
constexpr u8 kSteering = 1;
constexpr u8 kFirstButton = 2;

u8 control_under(const Touch& touch, bool driving) {
  const Span<const TouchButton> buttons = touch_buttons(driving);
  for (std::size_t i = 0; i < buttons.size(); ++i) {
    if (buttons[i].area.holds(touch)) return static_cast<u8>(kFirstButton + i);
  }
  return driving && kSteeringArea.holds(touch) ? kSteering : kNothing;
}

}  // namespace

Span<const TouchButton> touch_buttons(bool driving) {
  if (driving) return kDrivingButtons;
  return kMenuButtons;
}

void TouchPad::press(const Touches& touches, bool driving, Pad& pad) {
  const Span<const TouchButton> buttons = touch_buttons(driving);
  const auto count_down = [](auto begin, auto end, auto test) {
    return std::count_if(begin, end, test);
  };
  const bool one_has_lifted =
      count_down(touches.begin(), touches.end(), [](const Touch& touch) { return touch.down; }) <
      count_down(
          held_.begin(), held_.end(), [](u8 control) { return control != kNothing; });
  const auto before = held_;
  for (std::size_t finger = 0; finger < touches.size(); ++finger) {
    const Touch& touch = touches[finger];
    u8& control = held_[finger];
    const u8 under = control_under(touch, driving);
    // Android numbers the remaining fingers afresh when one lifts, so each finds its control again.
    const bool was_anothers =
        under != kNothing && std::count(before.begin(), before.end(), under) > 0;
    if (!touch.down || control == kNothing || (one_has_lifted && was_anothers)) control = under;

    if (control == kSteering) {
      const int offset = touch.x - (kSteeringArea.left + kSteeringArea.right) / 2;
      pad.left_x = static_cast<i16>(std::clamp(offset, -kSteeringReach, kSteeringReach) *
                                    kFullTravel / kSteeringReach);
    } else if (control != kNothing) {
      pad.buttons |= mask(buttons[(control - kFirstButton) % buttons.size()].button);
    }
  }
}

}  // namespace revs
