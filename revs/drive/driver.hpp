// A pad in the cockpit. It sets the values that the game's keys and joystick would, and leaves the
// driving model alone.
#pragma once

#include "revs/drive/gearbox.hpp"
#include "revs/drive/steering.hpp"
#include "revs/drive/tap_latch.hpp"
#include "revs/game/hooks.hpp"
#include "revs/model/controls.hpp"

namespace revs {

class Driver {
 public:
  /// Once a frame, while driving.
  void update(const Pad& pad, const emu::Keyboard& keyboard, const PlaySettings& settings,
              bool joystick_mode);

  /// A session begins: forgets presses left over from the last.
  void sit_down();

  // At the hooks of the same names.
  void steering(const HookContext& game);
  void pedals_and_gears(const HookContext& game);
  void scan_keyboard(const HookContext& game) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(steering_, gearbox_, throttle_, brake_, starter_, keys_down_, keys_tapped_,
            keys_this_tick_, frames_unread_, starting_);
  }

 private:
  void forget_taps();
  void press_pedals(const HookContext& game);
  /// Returns whether the clutch must stay down.
  bool work_starter(const HookContext& game);

  Steering steering_;
  Gearbox gearbox_;
  TapLatch throttle_;
  TapLatch brake_;
  TapLatch starter_;
  emu::Keyboard keys_down_;
  emu::Keyboard keys_tapped_;  // since the tick began
  emu::Keyboard keys_this_tick_;
  u8 frames_unread_ = 0;
  bool starting_ = false;
};

}  // namespace revs
