// What the core asks of the frontend besides picture and sound: rumble, and fast-forwarding.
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

  /// For a frame that the player sees or hears.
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
