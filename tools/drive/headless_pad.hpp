// Lets the TestDriver drive a core that a headless::Frontend has loaded, so that the drive goes
// through the real libretro API and not straight into a Session.
#pragma once

#include "tools/drive/test_driver.hpp"
#include "tools/headless/frontend/frontend.hpp"

namespace support {

inline headless::Pad to_headless(const revs::Pad& pad) {
  headless::Pad out{pad.buttons, {pad.left_x, pad.left_y, 0, pad.right_y}, {}};
  out.pressure[RETRO_DEVICE_ID_JOYPAD_L2] = pad.left_trigger;
  out.pressure[RETRO_DEVICE_ID_JOYPAD_R2] = pad.right_trigger;
  return out;
}

inline emu::Bytes ram_of(headless::Frontend& frontend) {
  return {frontend.system_ram().begin(), frontend.system_ram().size()};
}

/// Drives for some frames. The first pad is left as the driver last held it.
inline void drive(headless::Frontend& frontend, TestDriver& driver, int frames = 1) {
  for (int frame = 0; frame < frames; ++frame) {
    frontend.input().pads[0] = to_headless(driver.drive(ram_of(frontend)));
    frontend.run();
  }
}

}  // namespace support
