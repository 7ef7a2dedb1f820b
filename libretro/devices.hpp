// Pads and the keyboard, from the frontend.
#pragma once

#include <libretro.h>

#include <array>

#include "libretro/frontend.hpp"
#include "revs/model/controls.hpp"

namespace libretro {

/// Netplay carries sticks only for a device based on the analogue one, and cannot carry analogue
/// triggers at all: asking for them there reads a stick instead. Outside netplay it is a whole pad,
/// and in Kodi the ordinary one.
constexpr unsigned kNetplayPad = RETRO_DEVICE_ANALOG;

constexpr unsigned kWheel = RETRO_DEVICE_SUBCLASS(RETRO_DEVICE_ANALOG, 1);

class Devices {
 public:
  /// Tells the frontend which devices there are and what their controls do.
  static void declare(const Frontend& frontend);

  void connect(unsigned port, unsigned device);

  /// Makes the same queries in the same order on every frame, as replay files need.
  revs::Controls poll(const Frontend& frontend, bool netplay) const;

 private:
  std::array<unsigned, revs::kMaxPads> ports_{RETRO_DEVICE_JOYPAD, RETRO_DEVICE_JOYPAD,
                                              RETRO_DEVICE_JOYPAD, RETRO_DEVICE_JOYPAD};
};

}  // namespace libretro
