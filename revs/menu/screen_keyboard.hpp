// The layout and cursor of the on-screen keyboard, with which a pad can press the BBC Micro's keys.
// Typist (typist.hpp) owns it, and render/ui/keyboard_drawing.hpp draws it.
#pragma once

#include "emu/bbc/keyboard.hpp"
#include "revs/model/menu_input.hpp"

namespace revs {

class ScreenKeyboard {
 public:
  static constexpr int kRows = 6;
  static constexpr int kWidth = 240;

  /// One key cap.
  struct Cap {
    emu::Key key;
    int row;
    int x;  // out of kWidth
    int width;
    const char* label;  // null to show the character that it types
  };
  static Span<const Cap> caps();

  /// Called once a frame while the keyboard is open. Returns the keys that it is holding down.
  emu::Keyboard update(const MenuInput& input);
  /// Only moves the cursor. Call this instead of update() while a key is being chosen for a button.
  void move(const MenuInput& input);
  void let_go();

  bool is_down(emu::Key key) const;
  /// An index into caps().
  std::size_t cursor() const { return cursor_; }
  emu::Key key_at_cursor() const { return caps()[cursor_ % caps().size()].key; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(cursor_, pressed_, frames_left_, shift_, control_);
  }

 private:
  void press(emu::Key key);

  u8 cursor_ = 27;  // Q
  emu::Key pressed_ = emu::Key::kShift;
  u8 frames_left_ = 0;
  bool shift_ = false;  // these two apply to the next key
  bool control_ = false;
};

}  // namespace revs
