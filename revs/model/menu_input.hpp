// Turns held buttons and keys into presses, with auto-repeat for the d-pad. The core's menus, the
// game's prompts and the replay controls all read their input through this.
#pragma once

#include "emu/bbc/keyboard.hpp"
#include "revs/model/controls.hpp"

namespace revs {

class MenuInput {
 public:
  /// Called once a frame. Every pad works the menus, and its left stick counts as the d-pad.
  void update(const Controls& controls);

  void update(const Pad& pad, bool is_beat = true);
  /// See Controls::is_beat.
  bool is_beat() const { return is_beat_; }

  /// Hides this frame's button presses from later readers, so that one press does only one thing.
  void consume() { presses_ = 0; }
  /// Hides this frame's key presses in the same way.
  void consume_keys() { keys_before_ = keys_; }
  /// Hides presses of those buttons that are held in `other`.
  void consume(const MenuInput& other) { presses_ &= static_cast<u16>(~other.held_); }

  bool pressed(Button button) const { return (presses_ & mask(button)) != 0; }
  bool pressed(emu::Key key) const { return keys_.pressed(key) && !keys_before_.pressed(key); }
  bool pressed_any(u16 buttons) const { return (presses_ & buttons) != 0; }
  /// Returns -1 if `minus` was pressed, +1 if `plus` was, and 0 for neither or both.
  int step(Button minus, Button plus) const {
    return (pressed(plus) ? 1 : 0) - (pressed(minus) ? 1 : 0);
  }
  bool held(emu::Key key) const { return keys_.pressed(key); }
  bool held(Button button) const { return (held_ & mask(button)) != 0; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(held_, presses_, repeat_in_, keys_, keys_before_);
  }

 private:
  u16 held_ = 0;
  u16 presses_ = 0;
  u8 repeat_in_ = 0;
  emu::Keyboard keys_;
  emu::Keyboard keys_before_;
  bool is_beat_ = true;  // set on every frame, so no state holds it
};

}  // namespace revs
