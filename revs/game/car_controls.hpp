// Carries out the driver's Command. It sets the values that the game's keys and joystick would, and
// leaves the driving model alone.
#pragma once

#include "emu/bbc/keyboard.hpp"
#include "revs/game/hook.hpp"

namespace revs {

class CarControls {
 public:
  /// Once a frame, while driving. A key that is tapped between two ticks is kept for the second.
  void update(const emu::Keyboard& keyboard);
  /// A session begins: forgets taps left over from the last.
  void sit_down();

  void steer(const HookContext& game);
  void drive(const HookContext& game);
  void scan_keyboard(const HookContext& game) const;
  static void crank(const HookContext& game);
  /// Ends the game's own pause, as DELETE would, and forgets a tap that would begin another.
  void resume(Memory memory);
  static void slip_clutch(const HookContext& game);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(assistance_set_, keys_down_, keys_tapped_, keys_this_tick_, frames_unread_);
    archive.removed(2, 3, u8{});  // a count of failed starts
  }

 private:
  bool assistance_set_ = false;
  emu::Keyboard keys_down_;
  emu::Keyboard keys_tapped_;  // since the tick began
  emu::Keyboard keys_this_tick_;
  u8 frames_unread_ = 0;
};

}  // namespace revs
