#include "tools/headless/frontend/input.hpp"

namespace headless {
namespace {

std::int16_t digital(const Pad& pad, unsigned id) {
  if (id == RETRO_DEVICE_ID_JOYPAD_MASK) return static_cast<std::int16_t>(pad.buttons.to_ulong());
  return id < kButtons && pad.buttons[id] ? 1 : 0;
}

std::int16_t analogue(const Pad& pad, unsigned index, unsigned id) {
  if (index == RETRO_DEVICE_INDEX_ANALOG_BUTTON && id < kButtons) {
    return pad.pressure[id] == 0 && pad.buttons[id] ? kFullScale : pad.pressure[id];
  }
  if (index > RETRO_DEVICE_INDEX_ANALOG_RIGHT || id > RETRO_DEVICE_ID_ANALOG_Y) return 0;
  return pad.axes[2 * index + id];
}

std::int16_t mouse_state(const Mouse& mouse, unsigned id) {
  if (id <= RETRO_DEVICE_ID_MOUSE_Y) return mouse.motion[id];
  return id < kMouseButtons && mouse.buttons[id] ? 1 : 0;
}

// A frontend numbers only the fingers that are down.
std::int16_t pointer_state(const std::array<Finger, kFingers>& fingers, unsigned index,
                           unsigned id) {
  std::int16_t count = 0;
  for (const Finger& finger : fingers) {
    if (!finger.down || static_cast<unsigned>(count++) != index) continue;
    if (id == RETRO_DEVICE_ID_POINTER_X) return finger.x;
    if (id == RETRO_DEVICE_ID_POINTER_Y) return finger.y;
    if (id == RETRO_DEVICE_ID_POINTER_PRESSED) return 1;
  }
  return id == RETRO_DEVICE_ID_POINTER_COUNT ? count : std::int16_t{0};
}

}  // namespace

std::int16_t Input::answer(const InputQuery& query) const {
  if (query.port >= kPorts) return 0;
  switch (query.device & RETRO_DEVICE_MASK) {
    case RETRO_DEVICE_JOYPAD: return digital(pads[query.port], query.id);
    case RETRO_DEVICE_ANALOG: return analogue(pads[query.port], query.index, query.id);
    case RETRO_DEVICE_KEYBOARD: return query.id < keys.size() && keys[query.id] ? 1 : 0;
    case RETRO_DEVICE_MOUSE: return mouse_state(mouse, query.id);
    case RETRO_DEVICE_POINTER: return pointer_state(fingers, query.index, query.id);
    default: return 0;
  }
}

std::uint16_t Input::modifiers() const {
  std::uint16_t flags = RETROKMOD_NONE;
  if (keys[RETROK_LSHIFT] || keys[RETROK_RSHIFT]) flags |= RETROKMOD_SHIFT;
  if (keys[RETROK_LCTRL] || keys[RETROK_RCTRL]) flags |= RETROKMOD_CTRL;
  if (keys[RETROK_LALT] || keys[RETROK_RALT]) flags |= RETROKMOD_ALT;
  if (keys[RETROK_LMETA] || keys[RETROK_RMETA]) flags |= RETROKMOD_META;
  return flags;
}

std::uint32_t Input::character(unsigned key) const {
  if (key < RETROK_SPACE || key > RETROK_TILDE) return 0;
  const bool letter = key >= RETROK_a && key <= RETROK_z;
  return letter && (modifiers() & RETROKMOD_SHIFT) ? key - 'a' + 'A' : key;
}

}  // namespace headless
