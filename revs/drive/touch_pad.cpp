#include "revs/drive/touch_pad.hpp"

#include <algorithm>
#include <climits>
#include <utility>

namespace revs {
namespace {

// The buttons keep clear of the HUD, which has the top third of the picture and its bottom right
// corner.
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

// The numbers of the controls that a finger can hold. The buttons follow kFirstButton, in their
// table's order.
constexpr u8 kLifted = 0;
constexpr u8 kSteering = 1;
constexpr u8 kBareGlass = 2;
constexpr u8 kFirstButton = 3;

const TouchButton& button_of(u8 control, bool driving) {
  const Span<const TouchButton> buttons = touch_buttons(driving);
  return buttons[(control - kFirstButton) % buttons.size()];
}

u8 control_under(const Touch& touch, bool driving) {
  if (!touch.down) return kLifted;
  const Span<const TouchButton> buttons = touch_buttons(driving);
  for (std::size_t i = 0; i < buttons.size(); ++i) {
    if (buttons[i].area.holds(touch)) return static_cast<u8>(kFirstButton + i);
  }
  return driving && kSteeringArea.holds(touch) ? kSteering : kBareGlass;
}

/// How far a finger is from a control, in thousandths of the picture.
int distance_to(u8 control, const Touch& touch, bool driving) {
  constexpr int kFarAway = 1000;
  if (control == kBareGlass) return control_under(touch, driving) == kBareGlass ? 0 : kFarAway;
  const TouchArea& area = control == kSteering ? kSteeringArea : button_of(control, driving).area;
  return std::max({area.left - touch.x, touch.x - area.right, 0}) +
         std::max({area.top - touch.y, touch.y - area.bottom, 0});
}

}  // namespace

Span<const TouchButton> touch_buttons(bool driving) {
  if (driving) return kDrivingButtons;
  return kMenuButtons;
}

// Frontends number the remaining fingers afresh when one lifts. Each of them is taken to be the
// finger that held the control nearest to it.
void TouchPad::renumber(const Touches& touches, bool driving) {
  auto unclaimed = held_;
  for (std::size_t finger = 0; finger < touches.size(); ++finger) {
    const auto distance = [&](u8 control) {
      return control == kLifted ? INT_MAX : distance_to(control, touches[finger], driving);
    };
    u8& nearest = *std::min_element(unclaimed.begin(), unclaimed.end(),
                                    [&](u8 a, u8 b) { return distance(a) < distance(b); });
    held_[finger] = touches[finger].down ? std::exchange(nearest, kLifted) : kLifted;
  }
}

void TouchPad::press(const Touches& touches, bool driving, Pad& pad) {
  bool one_has_lifted = false;
  for (std::size_t finger = 0; finger < touches.size(); ++finger)
    one_has_lifted = one_has_lifted || (held_[finger] != kLifted && !touches[finger].down);
  if (one_has_lifted) renumber(touches, driving);

  for (std::size_t finger = 0; finger < touches.size(); ++finger) {
    const Touch& touch = touches[finger];
    u8& control = held_[finger];
    if (control == kLifted || control == kBareGlass) control = control_under(touch, driving);

    if (control == kSteering) {
      const int offset = touch.x - (kSteeringArea.left + kSteeringArea.right) / 2;
      pad.left_x = static_cast<i16>(std::clamp(offset, -kSteeringReach, kSteeringReach) *
                                    kFullTravel / kSteeringReach);
    } else if (control >= kFirstButton) {
      pad.buttons |= mask(button_of(control, driving).button);
    }
  }
}

}  // namespace revs
