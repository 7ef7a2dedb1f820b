// The on-screen controls of a touch screen: where they are, and which of them the fingers hold. The
// Adapter uses this to make a pad, and render/ui/touch_overlay.hpp draws the same areas. Positions
// are in thousandths of the picture's width and height.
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

/// The steering is a slider. It reaches full travel at kSteeringReach from the middle of this area.
constexpr TouchArea kSteeringArea = {0, 560, 420, 1000};
constexpr int kSteeringReach = 150;

Span<const TouchButton> touch_buttons(bool driving);

/// A finger keeps the control that it landed on until it lifts, wherever it slides meanwhile.
class TouchPad {
 public:
  /// Called once a frame. Adds what the fingers are pressing to the pad.
  void press(const Touches& touches, bool driving, Pad& pad);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(held_);
  }

 private:
  void renumber(const Touches& touches, bool driving);

  /// The control that each finger holds, as touch_pad.cpp numbers them.
  std::array<u8, std::tuple_size_v<Touches>> held_{};
};

}  // namespace revs
