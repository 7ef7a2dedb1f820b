// The buttons that a touch screen has, in thousandths of the picture's width and height.
#pragma once

#include "revs/model/controls.hpp"

namespace revs {

struct TouchArea {
  int left;
  int top;
  int right;
  int bottom;

  bool holds(const Touch& touch) const {
    return touch.down && touch.x >= left && touch.x < right && touch.y >= top && touch.y < bottom;
  }
};

struct TouchButton {
  TouchArea area;
  Button button;
  const char* label;  // null for a direction
};

/// A slider, whose ends are kSteeringReach from its middle.
constexpr TouchArea kSteeringArea = {0, 560, 420, 1000};
constexpr int kSteeringReach = 150;

Span<const TouchButton> touch_buttons(bool driving);
/// Adds what the fingers are pressing.
void press_touch_buttons(const Touches& touches, bool driving, Pad& pad);

}  // namespace revs
