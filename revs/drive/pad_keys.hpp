// Which of the BBC Micro's keys each button of a pad presses, for software other than Revs. The
// player sets them on the on-screen keyboard, and the save file keeps them for each disc.
#pragma once

#include <array>
#include <optional>
#include <utility>

#include "revs/model/controls.hpp"

namespace revs {

class PadKeys {
 public:
  /// The buttons that can be given a key, with their labels. Start and Select are kept for the
  /// core's own use.
  static constexpr std::array<std::pair<Button, const char*>, 12> kButtons = {{
      {Button::kLeft, "LEFT"},
      {Button::kRight, "RIGHT"},
      {Button::kUp, "UP"},
      {Button::kDown, "DOWN"},
      {Button::kL, "L"},
      {Button::kL2, "L2"},
      {Button::kA, "A"},
      {Button::kB, "B"},
      {Button::kX, "X"},
      {Button::kY, "Y"},
      {Button::kR, "R"},
      {Button::kR2, "R2"},
  }};

  /// Starts with the keys that most BBC Micro games use.
  PadKeys();

  std::optional<emu::Key> operator[](Button button) const;
  bool has(emu::Key key) const;
  /// Puts a key on a button, or takes it off if it is there already.
  void toggle(Button button, emu::Key key);
  /// Gives a button the key that it has in `other`, or none.
  void copy_key(Button button, const PadKeys& other) {
    keys_[static_cast<int>(button)] = other.keys_[static_cast<int>(button)];
  }
  emu::Keyboard pressed_by(const Pad& pad) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(keys_);
  }

 private:
  static constexpr u8 kNoKey = 0xFF;

  std::array<u8, static_cast<int>(Button::kR2) + 1> keys_{};  // by Button
};

}  // namespace revs
