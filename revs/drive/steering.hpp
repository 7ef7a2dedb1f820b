// The steering wheel, from a stick or the d-pad.
#pragma once

#include "revs/drive/tap_latch.hpp"
#include "revs/game/hooks.hpp"
#include "revs/model/controls.hpp"

namespace revs {

/// A stick's travel with the dead zone taken out, and the rest stretched to fill the range.
int without_dead_zone(int travel, int percent);

/// The game's steering value for a stick that is past its dead zone; right is positive.
int steering_angle(int travel, const PlaySettings& settings);

class Steering {
 public:
  void update(const Pad& pad, const emu::Keyboard& keyboard, const PlaySettings& settings);

  void forget_taps() { wheel_.forget(); }

  /// At Hook::kSteering.
  void steer(const HookContext& game);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(wheel_, dpad_, pad_has_wheel_, assistance_set_);
  }

 private:
  void follow_dpad(int direction, int refresh);

  TapLatch wheel_;
  i16 dpad_ = 0;  // as a stick's travel
  bool pad_has_wheel_ = false;
  bool assistance_set_ = false;
};

}  // namespace revs
