// Runs the on-screen keyboard (screen_keyboard.hpp) for the pad that opened it. Usually that pad
// types the BBC Micro's keys. For software other than Revs, the same keyboard also lets the player
// choose which key each button presses.
#pragma once

#include "revs/drive/pad_keys.hpp"
#include "revs/menu/screen_keyboard.hpp"

namespace revs {

struct Typist {
  /// States hold these numbers.
  enum class Task : u8 { kTyping, kChoosingKey, kAwaitingButton };

  struct Outcome {
    emu::Keyboard keys;  // the keys that are being held down
    bool closed = false;
    std::optional<Button>
        button_to_toggle;  // give this button the key at the cursor, or take it away
    bool wants_usual_keys = false;
  };

  ScreenKeyboard keyboard;
  Task task = Task::kTyping;
  u8 port = 0;      // the keyboard takes over only the pad that opened it
  MenuInput input;  // that pad's presses
  u16 held_buttons = 0;

  /// `menu` is this frame's input from every pad, so that the press which opened it is not
  /// repeated.
  void open(Task first_task, int opening_port, const MenuInput& menu);
  /// Called once a frame, while the keyboard is open. Any pad's Select closes it.
  Outcome update(const MenuInput& menu, bool may_choose_keys);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(keyboard, task, port, input, held_buttons);
    archive.require(task <= Task::kAwaitingButton && port < kMaxPads);
  }

 private:
  std::optional<Button> newly_pressed_button();
  /// Returns whether choosing keys has used up this frame's input.
  bool choose_keys(Outcome& outcome);
};

}  // namespace revs
