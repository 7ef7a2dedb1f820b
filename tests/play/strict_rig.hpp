// Rigs that draw every frame, behind the strict frontend of support::as_a_bbc(). They are for tests
// of the API itself, and of the real game's own picture and sound.
#pragma once

#include "tests/stand_in/rig.hpp"
#include "tests/support/core_rig.hpp"

namespace stand_in {

/// With nothing loaded.
inline std::unique_ptr<Rig> strict_rig(headless::Config config = {}) {
  return Rig::unloaded(support::as_a_bbc(std::move(config)));
}

/// With one of the real discs, before its first frame.
inline std::unique_ptr<Rig> strict_rig_with(const std::string& disc, headless::Config config = {}) {
  auto rig = strict_rig(std::move(config));
  rig->insert(support::read_disc(disc));
  return rig;
}

/// Runs a frame, and looks for the sky and the real game's steering wheel in it.
inline bool shows_cockpit(Rig& rig) {
  const headless::Picture& picture = rig.look();
  int red = 0;
  for (unsigned x = 0; x < picture.width; ++x)
    red += picture.pixel(x, picture.height * 4 / 5) == kRed ? 1 : 0;
  return picture.pixel(0, picture.height / 4) == kBlue && red > 0;
}

}  // namespace stand_in
