#include "revs/model/menu_input.hpp"

namespace revs {
namespace {

constexpr u8 kRepeatDelayFrames = 20;
constexpr u8 kRepeatPeriodFrames = 4;
constexpr u16 kDirections =
    mask(Button::kUp) | mask(Button::kDown) | mask(Button::kLeft) | mask(Button::kRight);

/// Returns the direction's bit if the stick is pushed that way. The threshold is lower for a
/// direction that is already held, so that a stick near it does not chatter.
int stick_direction(int travel, Button direction, u16 held) {
  const int threshold = held & mask(direction) ? kFullTravel / 3 : kFullTravel * 2 / 3;
  return travel > threshold ? mask(direction) : 0;
}

}  // namespace

void MenuInput::update(const Pad& pad, bool is_beat) {
  Controls controls = {{pad}, {}};
  controls.is_beat = is_beat;
  update(controls);
}

void MenuInput::update(const Controls& controls) {
  is_beat_ = controls.is_beat;
  int held = 0;
  for (const Pad& pad : controls.pads) {
    held |= pad.buttons | stick_direction(-pad.left_x, Button::kLeft, held_) |
            stick_direction(pad.left_x, Button::kRight, held_) |
            stick_direction(-pad.left_y, Button::kUp, held_) |
            stick_direction(pad.left_y, Button::kDown, held_);
  }
  presses_ = static_cast<u16>(held & ~held_);
  held_ = static_cast<u16>(held);

  if ((presses_ & kDirections) != 0 || (held_ & kDirections) == 0) {
    repeat_in_ = kRepeatDelayFrames;
  } else if (is_beat_ && --repeat_in_ == 0) {
    presses_ |= held_ & kDirections;
    repeat_in_ = kRepeatPeriodFrames;
  }

  keys_before_ = keys_;
  keys_ = controls.keyboard;
}

}  // namespace revs
