// Presents pads to the emulated machine as the BBC Micro's own analogue joysticks, for the game's
// joystick mode and for other software.
#pragma once

#include "emu/bbc/machine.hpp"
#include "revs/model/controls.hpp"

namespace revs {

/// Converts a stick's axis to the analogue port's reading, on which left and up are high.
constexpr u16 to_analogue_port(int axis) {
  return static_cast<u16>(axis < -kFullTravel ? 0xFFFF : 0x8000 - axis);
}

/// The left stick or the d-pad is a joystick, and X is its fire button.
inline void plug_in_joysticks(emu::Machine& machine, const Pad& first, const Pad& second = {}) {
  int channel = 0;
  for (const Pad* const pad : {&first, &second}) {
    const auto axis = [pad](int stick, Button minus, Button plus) {
      if (pad->held(minus) != pad->held(plus)) stick = pad->held(plus) ? kFullTravel : -kFullTravel;
      return to_analogue_port(stick);
    };
    machine.set_analogue_input(channel++, axis(pad->left_x, Button::kLeft, Button::kRight));
    machine.set_analogue_input(channel++, axis(pad->left_y, Button::kUp, Button::kDown));
  }
  machine.set_fire_buttons(first.held(Button::kX), second.held(Button::kX));
}

}  // namespace revs
