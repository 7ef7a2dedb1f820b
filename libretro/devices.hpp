// Reads the frontend's input devices into one revs::Controls for each frame: pads, wheels, mice,
// touch screens and the keyboard. It also tells the frontend which devices a port can have.
#pragma once

#include <libretro.h>

#include <array>

#include "libretro/frontend.hpp"
#include "revs/model/controls.hpp"

namespace libretro {

/// RetroArch's netplay carries sticks only for a device that is based on RETRO_DEVICE_ANALOG. It
/// cannot carry analogue triggers at all, and asking for one there reads a stick instead. Outside
/// netplay this device is a complete pad, and in Kodi it is the ordinary one.
constexpr unsigned kNetplayPad = RETRO_DEVICE_ANALOG;

constexpr unsigned kWheel = RETRO_DEVICE_SUBCLASS(RETRO_DEVICE_ANALOG, 1);

class Devices {
 public:
  /// Tells the frontend which devices there are and what their controls do.
  static void declare(const Frontend& frontend);

  void connect(unsigned port, unsigned device);

  /// Makes the same queries in the same order on every frame, as input recordings need.
  revs::Controls poll(const Frontend& frontend, bool netplay) const;

 private:
  std::array<unsigned, revs::kMaxPads> ports_{RETRO_DEVICE_JOYPAD, RETRO_DEVICE_JOYPAD,
                                              RETRO_DEVICE_JOYPAD, RETRO_DEVICE_JOYPAD};
};

}  // namespace libretro
