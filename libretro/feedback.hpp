// Sends the frontend the core's outputs other than picture and sound: rumble, and a request to
// fast-forward while the player is only waiting for the game.
#pragma once

#include <libretro.h>

#include <array>

#include "libretro/frontend.hpp"
#include "revs/app/session.hpp"

namespace libretro {

/// Each request is sent only when it changes.
class Feedback {
 public:
  explicit Feedback(const Frontend& frontend);

  /// Call this only for a frame that the player sees or hears, and not for one that run-ahead
  /// hides.
  void update(const revs::Session& session, int rumble_percent);
  /// Stops the motors and the fast-forwarding.
  void withdraw();

 private:
  using Strengths = std::array<int, 2>;  // by retro_rumble_effect

  void rumble(unsigned port, const Strengths& strengths);
  void fast_forward(bool on);

  const Frontend& frontend_;
  retro_set_rumble_state_t set_rumble_;
  std::array<Strengths, revs::kMaxPads> strengths_{};
  bool fast_forwarding_ = false;
  bool can_fast_forward_ = true;  // until the frontend refuses
};

}  // namespace libretro
