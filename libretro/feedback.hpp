// What the core asks of the frontend besides picture and sound: rumble, and fast-forwarding.
#pragma once

#include <libretro.h>

#include <array>

#include "libretro/frontend.hpp"
#include "revs/app/session.hpp"

namespace libretro {

/// Each request is sent only when it changes, and withdrawn on destruction.
class Feedback {
 public:
  explicit Feedback(const Frontend& frontend);
  ~Feedback();
  Feedback(const Feedback&) = delete;
  Feedback& operator=(const Feedback&) = delete;

  /// For a frame that the player sees or hears.
  void update(const revs::Session& session, int rumble_percent);

 private:
  void rumble(unsigned port, retro_rumble_effect motor, int strength);
  void fast_forward(bool on);

  const Frontend& frontend_;
  retro_set_rumble_state_t set_rumble_;
  std::array<std::array<int, 2>, revs::kMaxPads> strengths_{};
  bool fast_forwarding_ = false;
};

}  // namespace libretro
