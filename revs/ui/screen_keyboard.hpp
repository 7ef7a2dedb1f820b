// The BBC's keyboard, on the screen, for a pad. Select opens and closes it.
#pragma once

#include "emu/bbc/keyboard.hpp"
#include "revs/model/menu_input.hpp"
#include "revs/render/canvas.hpp"

namespace revs {

class ScreenKeyboard {
 public:
  bool is_open() const { return open_; }

  /// Once a frame. Returns the keys that it is holding down.
  emu::Keyboard update(const MenuInput& input);
  void draw(const Canvas& canvas, bool at_bottom = false) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(open_, cursor_, pressed_, frames_left_, shift_, control_);
  }

 private:
  void move(const MenuInput& input);
  void press(emu::Key key);

  bool open_ = false;
  u8 cursor_ = 27;  // Q
  emu::Key pressed_ = emu::Key::kShift;
  u8 frames_left_ = 0;
  bool shift_ = false;  // these two apply to the next key
  bool control_ = false;
};

}  // namespace revs
