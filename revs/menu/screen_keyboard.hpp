// The BBC's keyboard, on the screen, for a pad. Select opens and closes it.
#pragma once

#include "emu/bbc/keyboard.hpp"
#include "revs/model/menu_input.hpp"

namespace revs {

class ScreenKeyboard {
 public:
  static constexpr int kRows = 6;
  static constexpr int kWidth = 240;

  struct Cap {
    emu::Key key;
    int row;
    int x;  // out of kWidth
    int width;
    const char* label;  // null to show the character that it types
  };
  static Span<const Cap> caps();

  /// Once a frame, while it is open. Returns the keys that it is holding down.
  emu::Keyboard update(const MenuInput& input);
  /// In place of that, for choosing a key without pressing it.
  void move(const MenuInput& input);
  void let_go();

  bool is_down(emu::Key key) const;
  /// A place in caps().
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
