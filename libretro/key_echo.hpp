// RetroArch's default keys arrive as both a key and a button of player 1. The button wins.
#pragma once

#include <libretro.h>

#include "emu/base/span.hpp"
#include "revs/model/controls.hpp"

namespace libretro {

/// The button that RetroArch binds a key to by default, as a revs::mask; or 0.
constexpr emu::u16 default_button(retro_key key) {
  using revs::Button;
  switch (key) {
    case RETROK_x: return revs::mask(Button::kA);
    case RETROK_z: return revs::mask(Button::kB);
    case RETROK_s: return revs::mask(Button::kX);
    case RETROK_a: return revs::mask(Button::kY);
    case RETROK_q: return revs::mask(Button::kL);
    case RETROK_w: return revs::mask(Button::kR);
    case RETROK_RETURN: return revs::mask(Button::kStart);
    case RETROK_RSHIFT: return revs::mask(Button::kSelect);
    case RETROK_UP: return revs::mask(Button::kUp);
    case RETROK_DOWN: return revs::mask(Button::kDown);
    case RETROK_LEFT: return revs::mask(Button::kLeft);
    case RETROK_RIGHT: return revs::mask(Button::kRight);
    default: return 0;
  }
}

/// A key that goes down within a frame of its button is an echo of it, until the key comes up. Any
/// other is a real key, even while that button is held. Keys are named by their buttons' bits.
class KeyEcho {
 public:
  /// Once a frame. Returns the keys that count as down.
  emu::u16 filter(emu::u16 keys, emu::u16 buttons);

  /// It affects later frames, so it follows the session's body in a state that has been written,
  /// unless it knows no more than which of the machine's keys are held. False if there is no room.
  bool append_to(emu::Span<emu::u8> state, const emu::Keyboard& held);
  static KeyEcho from_state(emu::Bytes state, const emu::Keyboard& held);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(keys_, buttons_, lone_keys_, lone_buttons_, echoes_, seen_echo_);
  }

 private:
  emu::u16 keys_ = 0;
  emu::u16 buttons_ = 0;
  emu::u16 lone_keys_ = 0;  // went down on the last frame, with no partner yet
  emu::u16 lone_buttons_ = 0;
  emu::u16 echoes_ = 0;
  bool seen_echo_ = false;
};

}  // namespace libretro
