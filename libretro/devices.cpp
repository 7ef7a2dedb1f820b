#include "libretro/devices.hpp"

#include <algorithm>

#include "libretro/key_map.hpp"

namespace libretro {
namespace {

// revs::Button is numbered as the RetroPad is.
constexpr unsigned kButtonCount = RETRO_DEVICE_ID_JOYPAD_R2 + 1;
static_assert(static_cast<unsigned>(revs::Button::kR2) == RETRO_DEVICE_ID_JOYPAD_R2);
static_assert(static_cast<unsigned>(revs::Button::kA) == RETRO_DEVICE_ID_JOYPAD_A);

constexpr retro_input_descriptor button(unsigned id, const char* name) {
  return {0, RETRO_DEVICE_JOYPAD, 0, id, name};
}

constexpr retro_input_descriptor axis(unsigned stick, unsigned id, const char* name) {
  return {0, RETRO_DEVICE_ANALOG, stick, id, name};
}

constexpr std::array<retro_input_descriptor, 18> kPadDescriptors = {
    button(RETRO_DEVICE_ID_JOYPAD_LEFT, "Steer Left"),
    button(RETRO_DEVICE_ID_JOYPAD_RIGHT, "Steer Right"),
    button(RETRO_DEVICE_ID_JOYPAD_UP, "Menu Up"),
    button(RETRO_DEVICE_ID_JOYPAD_DOWN, "Look Back / Menu Down"),
    button(RETRO_DEVICE_ID_JOYPAD_A, "Starter / Confirm"),
    button(RETRO_DEVICE_ID_JOYPAD_B, "Throttle / Back"),
    button(RETRO_DEVICE_ID_JOYPAD_Y, "Brake"),
    button(RETRO_DEVICE_ID_JOYPAD_X, "View / Home / BBC Joystick Fire"),
    button(RETRO_DEVICE_ID_JOYPAD_L, "Gear Down"),
    button(RETRO_DEVICE_ID_JOYPAD_R, "Gear Up"),
    button(RETRO_DEVICE_ID_JOYPAD_L2, "Brake (Analogue)"),
    button(RETRO_DEVICE_ID_JOYPAD_R2, "Throttle (Analogue)"),
    button(RETRO_DEVICE_ID_JOYPAD_START, "Pause Menu"),
    button(RETRO_DEVICE_ID_JOYPAD_SELECT, "On-Screen Keyboard"),
    axis(RETRO_DEVICE_INDEX_ANALOG_LEFT, RETRO_DEVICE_ID_ANALOG_X, "Steer"),
    axis(RETRO_DEVICE_INDEX_ANALOG_LEFT, RETRO_DEVICE_ID_ANALOG_Y, "Menu Up / Down"),
    axis(RETRO_DEVICE_INDEX_ANALOG_RIGHT, RETRO_DEVICE_ID_ANALOG_Y, "Throttle / Brake"),
    axis(RETRO_DEVICE_INDEX_ANALOG_RIGHT, RETRO_DEVICE_ID_ANALOG_X, "Spare Axis for a Wheel"),
};

// Frontends keep pointers to these tables.

constexpr auto kDescriptors = [] {
  std::array<retro_input_descriptor, kPadDescriptors.size() * revs::kMaxPads + 1> all{};
  for (std::size_t i = 0; i + 1 < all.size(); ++i) {
    all[i] = kPadDescriptors[i % kPadDescriptors.size()];
    all[i].port = static_cast<unsigned>(i / kPadDescriptors.size());
  }
  return all;
}();

constexpr std::array<retro_controller_description, 6> kDeviceTypes = {{
    {"RetroPad", RETRO_DEVICE_JOYPAD},
    {"RetroPad with Sticks (Netplay)", kNetplayPad},
    {"Keyboard (Netplay)", RETRO_DEVICE_KEYBOARD},
    {"Wheel and Pedals", kWheel},
    {"Mouse", RETRO_DEVICE_MOUSE},
    {"Touch Screen", RETRO_DEVICE_POINTER},
}};

constexpr auto kPorts = [] {
  std::array<retro_controller_info, revs::kMaxPads + 1> all{};
  for (int port = 0; port < revs::kMaxPads; ++port)
    all[port] = {&kDeviceTypes.front(), kDeviceTypes.size()};
  return all;
}();

enum class Analogue { kNone, kSticks, kSticksAndTriggers };

revs::Pad poll_pad(const Frontend& frontend, unsigned port, Analogue analogue, bool has_bitmask) {
  const auto state = [&](unsigned device, unsigned index, unsigned id) {
    return frontend.input_state(port, device, index, id);
  };
  revs::Pad pad;
  if (has_bitmask) {
    pad.buttons =
        state(RETRO_DEVICE_JOYPAD, 0, RETRO_DEVICE_ID_JOYPAD_MASK) & ((1 << kButtonCount) - 1);
  } else {
    for (unsigned id = 0; id < kButtonCount; ++id) {
      if (state(RETRO_DEVICE_JOYPAD, 0, id))
        pad.buttons |= revs::mask(static_cast<revs::Button>(id));
    }
  }
  if (analogue == Analogue::kNone) return pad;
  pad.left_x = state(RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_LEFT, RETRO_DEVICE_ID_ANALOG_X);
  pad.left_y = state(RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_LEFT, RETRO_DEVICE_ID_ANALOG_Y);
  pad.right_y =
      state(RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_RIGHT, RETRO_DEVICE_ID_ANALOG_Y);
  if (analogue == Analogue::kSticksAndTriggers) {
    constexpr unsigned kTriggers = RETRO_DEVICE_INDEX_ANALOG_BUTTON;
    pad.left_trigger = state(RETRO_DEVICE_ANALOG, kTriggers, RETRO_DEVICE_ID_JOYPAD_L2);
    pad.right_trigger = state(RETRO_DEVICE_ANALOG, kTriggers, RETRO_DEVICE_ID_JOYPAD_R2);
  }
  return pad;
}

revs::Mouse poll_mouse(const Frontend& frontend, unsigned port) {
  const auto state = [&](unsigned id) {
    return frontend.input_state(port, RETRO_DEVICE_MOUSE, 0, id);
  };
  return {state(RETRO_DEVICE_ID_MOUSE_X),
          state(RETRO_DEVICE_ID_MOUSE_LEFT) != 0,
          state(RETRO_DEVICE_ID_MOUSE_RIGHT) != 0,
          state(RETRO_DEVICE_ID_MOUSE_MIDDLE) != 0,
          state(RETRO_DEVICE_ID_MOUSE_WHEELUP) != 0,
          state(RETRO_DEVICE_ID_MOUSE_WHEELDOWN) != 0};
}

revs::Touches poll_touches(const Frontend& frontend, unsigned port) {
  revs::Touches touches;
  for (unsigned finger = 0; finger < touches.size(); ++finger) {
    const auto state = [&](unsigned id) -> int {
      return frontend.input_state(port, RETRO_DEVICE_POINTER, finger, id);
    };
    const int x = state(RETRO_DEVICE_ID_POINTER_X);
    const int y = state(RETRO_DEVICE_ID_POINTER_Y);
    // The least value means outside the picture.
    if (state(RETRO_DEVICE_ID_POINTER_PRESSED) != 0 && x != INT16_MIN && y != INT16_MIN)
      touches[finger] = {true, (x + 0x8000) * 1000 / 0x10000, (y + 0x8000) * 1000 / 0x10000};
  }
  return touches;
}

/// Reads whatever a port has besides a pad: a wheel's extra axis, a mouse or a touch screen.
void poll_device(const Frontend& frontend, unsigned port, unsigned device,
                 revs::Controls& controls) {
  using revs::Device;
  auto& devices = controls.devices;
  if (device == kWheel) {
    devices[port] = Device::kWheel;
    controls.pads[port].right_x = frontend.input_state(
        port, RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_RIGHT, RETRO_DEVICE_ID_ANALOG_X);
  } else if (device == RETRO_DEVICE_MOUSE) {
    devices[port] = Device::kMouse;
    controls.mice[port] = poll_mouse(frontend, port);
  } else if (device == RETRO_DEVICE_POINTER &&
             std::find(devices.begin(), devices.end(), Device::kTouch) == devices.end()) {
    devices[port] = Device::kTouch;
    controls.touches = poll_touches(frontend, port);
  }
}

constexpr bool has_sticks(unsigned device) { return device == kNetplayPad || device == kWheel; }

/// Presses the keys that are down on `keyboard`, except for those that RetroArch also binds to a
/// button. Those are returned as a mask of buttons, for revs::KeyEcho to decide.
emu::u16 poll_keys(const Frontend& frontend, unsigned port, emu::Keyboard& keyboard) {
  emu::u16 bound_keys = 0;
  for (const KeyBinding& binding : kKeyMap) {
    if (!frontend.input_state(port, RETRO_DEVICE_KEYBOARD, 0, binding.host)) continue;
    const emu::u16 twin = default_button(binding.host);
    bound_keys |= twin;
    if (twin == 0) keyboard.set(binding.bbc, true);
  }
  return bound_keys;
}

}  // namespace

void Devices::declare(const Frontend& frontend) {
  frontend.set_table(RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS, kDescriptors.data());
  frontend.set_table(RETRO_ENVIRONMENT_SET_CONTROLLER_INFO, kPorts.data());
  // Keys are polled, so that input recordings and netplay carry them. The callback only tells
  // RetroArch's automatic Game Focus that this core wants the keyboard.
  frontend.set<RETRO_ENVIRONMENT_SET_KEYBOARD_CALLBACK>(
      retro_keyboard_callback{[](bool, unsigned, uint32_t, uint16_t) {}});
}

void Devices::connect(unsigned port, unsigned device) {
  if (port < ports_.size()) ports_[port] = device == kWheel ? device : device & RETRO_DEVICE_MASK;
}

revs::Controls Devices::poll(const Frontend& frontend, bool netplay) const {
  frontend.input_poll();
  const bool has_bitmask = frontend.ask(RETRO_ENVIRONMENT_GET_INPUT_BITMASKS, nullptr);
  // RetroArch's netplay passes a plain pad's analogue queries to the first port that has sticks,
  // so that one player would steer for another.
  const bool shares_sticks = netplay && std::any_of(ports_.begin(), ports_.end(), has_sticks);
  revs::Controls controls;
  controls.netplay = netplay;
  for (unsigned port = 0; port < ports_.size(); ++port) {
    const unsigned device = ports_[port];
    if (device == RETRO_DEVICE_JOYPAD || has_sticks(device)) {
      const Analogue analogue = !shares_sticks       ? Analogue::kSticksAndTriggers
                                : has_sticks(device) ? Analogue::kSticks
                                                     : Analogue::kNone;
      controls.pads[port] = poll_pad(frontend, port, analogue, has_bitmask);
    } else if (device == RETRO_DEVICE_POINTER || (device == RETRO_DEVICE_MOUSE && !netplay)) {
      // A pad on the same port works too. In netplay a mouse's input would be read as the pad's.
      controls.pads[port] = poll_pad(
          frontend, port, netplay ? Analogue::kNone : Analogue::kSticksAndTriggers, has_bitmask);
    } else if (device != RETRO_DEVICE_MOUSE) {
      controls.devices[port] = revs::Device::kNone;
    }
    poll_device(frontend, port, device, controls);
    if (port == 0 || device == RETRO_DEVICE_KEYBOARD)
      controls.bound_keys |= poll_keys(frontend, port, controls.keyboard);
  }
  return controls;
}

}  // namespace libretro
