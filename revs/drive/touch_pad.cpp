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

}  // namespace

Span<const TouchButton> touch_buttons(bool driving) {
  if (driving) return kDrivingButtons;
  return kMenuButtons;
}

void press_touch_buttons(const Touches& touches, bool driving, Pad& pad) {
  for (const Touch& touch : touches) {
    for (const TouchButton& button : touch_buttons(driving)) {
      if (button.area.holds(touch)) pad.buttons |= mask(button.button);
    }
    if (!driving || !kSteeringArea.holds(touch)) continue;
    const int offset = touch.x - (kSteeringArea.left + kSteeringArea.right) / 2;
    pad.left_x = static_cast<i16>(std::clamp(offset, -kSteeringReach, kSteeringReach) *
                                  kFullTravel / kSteeringReach);
  }
}

}  // namespace revs
