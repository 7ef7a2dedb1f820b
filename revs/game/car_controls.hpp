// Carries out the driver's Command inside the running game. At the hooks where the game reads its
// controls, this asks the SeatClient what it wants, and sets the values that the game's keys or
// joystick would have set. The driving model itself is left alone.
#pragma once

#include "emu/bbc/keyboard.hpp"
#include "revs/game/hook.hpp"

namespace revs {

class CarControls {
 public:
  /// Called once a frame while driving. A key that is tapped between two ticks is kept for the
  /// second.
  void update(const emu::Keyboard& keyboard, bool is_beat);
  /// Forgets any taps left over from the last session.
  void begin_session();

  /// The hooks at which the game reads the steering, and then the other controls.
  void steer(const HookContext& context);
  void drive(const HookContext& context);
  /// The hook at which the game tests one key. It reports a remembered tap as a key that is down.
  void scan_keyboard(const HookContext& context) const;
  /// The hook at which the game decides whether the starter fires the engine.
  static void crank(const HookContext& context);
  /// Ends the game's own pause, as DELETE would, and forgets a tap that would begin another.
  void resume(Memory memory);
  /// The hook at which the game would stall the engine. This holds it at idle instead.
  static void slip_clutch(const HookContext& context);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(assistance_set_, keys_down_, keys_tapped_, keys_this_tick_, frames_unread_);
    archive.removed(2, 3, u8{});  // a count of failed starts
  }

 private:
  bool assistance_set_ = false;  // the value last given to the game's steering assistance
  emu::Keyboard keys_down_;
  emu::Keyboard keys_tapped_;  // since the tick began
  emu::Keyboard keys_this_tick_;
  u8 frames_unread_ = 0;
};

}  // namespace revs
