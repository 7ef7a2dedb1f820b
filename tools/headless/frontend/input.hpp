// The input devices of the headless frontend. A script or a test sets an Input, and the Frontend
// answers the core's input_state calls from it.
#pragma once

#include <libretro.h>

#include <array>
#include <bitset>
#include <cstdint>

namespace headless {

constexpr unsigned kPorts = 8;
constexpr unsigned kButtons = 16;
constexpr std::int16_t kFullScale = 0x7FFF;

// In libretro's order: 2 * stick index + axis id. Right and down are positive.
enum Axis : unsigned { kLeftX, kLeftY, kRightX, kRightY, kAxes };

struct Pad {
  std::bitset<kButtons> buttons;  // By RETRO_DEVICE_ID_JOYPAD_*.
  std::array<std::int16_t, kAxes> axes{};
  // How far each button is pressed. Where this is 0, a button that is down reads as full scale.
  std::array<std::int16_t, kButtons> pressure{};
};

constexpr unsigned kMouseButtons = RETRO_DEVICE_ID_MOUSE_BUTTON_5 + 1;
constexpr unsigned kFingers = 4;

struct Mouse {
  std::array<std::int16_t, 2> motion{};  // Along x and y, in every frame.
  std::bitset<kMouseButtons> buttons;    // By RETRO_DEVICE_ID_MOUSE_*.
};

struct Finger {
  bool down = false;
  std::int16_t x = 0;  // From -kFullScale at the picture's left or top, to kFullScale.
  std::int16_t y = 0;
};

// The arguments of one input_state call.
struct InputQuery {
  unsigned port = 0;
  unsigned device = 0;
  unsigned index = 0;
  unsigned id = 0;

  bool operator==(const InputQuery& other) const {
    return port == other.port && device == other.device && index == other.index && id == other.id;
  }
};

// What the players are holding.
struct Input {
  std::array<Pad, kPorts> pads;
  std::bitset<RETROK_LAST> keys;  // By retro_key.
  // Every port has the same mouse and touch screen.
  Mouse mouse;
  std::array<Finger, kFingers> fingers;

  std::int16_t answer(const InputQuery& query) const;

  // The RETROKMOD_* flags and the character of a keyboard event. Shift capitalises letters; what
  // it does to other keys depends on a layout, so they give their own character.
  std::uint16_t modifiers() const;
  std::uint32_t character(unsigned key) const;
};

}  // namespace headless
