// RetroArch binds twelve keys to the first pad by default, and sends both the key and the button.
// This tells such an echo from a key that is meant for the BBC Micro, so that only the button
// counts.
#pragma once

#include "revs/model/controls.hpp"

namespace revs {

/// A key that goes down within a frame of its button is an echo of it, until the key comes up. Any
/// other is a real key, even while that button is held. Keys are named by their buttons' bits.
class KeyEcho {
 public:
  /// Called once a frame. Each of controls.bound_keys that is not an echo is pressed on
  /// controls.keyboard.
  void filter(Controls& controls);

  /// Whether the last of the twelve keys to be pressed was an echo.
  bool is_echoing() const { return is_echoing_; }

  /// Makes the KeyEcho for a save state from before version 3, which says only which of the
  /// machine's keys are down.
  static KeyEcho holding(const emu::Keyboard& keyboard);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(keys_, buttons_, lone_keys_, lone_buttons_, echoes_, is_echoing_);
  }

 private:
  u16 keys_ = 0;
  u16 buttons_ = 0;
  u16 lone_keys_ = 0;  // went down on the last frame, with no partner yet
  u16 lone_buttons_ = 0;
  u16 echoes_ = 0;
  bool is_echoing_ = false;
};

}  // namespace revs
