#include "revs/drive/pad_keys.hpp"

#include <algorithm>

namespace revs {

using emu::Key;

PadKeys::PadKeys() {
  keys_.fill(kNoKey);
  toggle(Button::kLeft, Key::kZ);
  toggle(Button::kRight, Key::kX);
  toggle(Button::kUp, Key::kColon);
  toggle(Button::kDown, Key::kSlash);
  toggle(Button::kB, Key::kReturn);
  toggle(Button::kA, Key::kSpace);
}

std::optional<Key> PadKeys::operator[](Button button) const {
  const u8 key = keys_[static_cast<int>(button)];
  if (key == kNoKey) return std::nullopt;
  return static_cast<Key>(key);
}

bool PadKeys::has(Key key) const {
  return std::find(keys_.begin(), keys_.end(), static_cast<u8>(key)) != keys_.end();
}

void PadKeys::toggle(Button button, Key key) {
  keys_[static_cast<int>(button)] = (*this)[button] == key ? kNoKey : static_cast<u8>(key);
}

emu::Keyboard PadKeys::pressed_by(const Pad& pad) const {
  emu::Keyboard keys;
  for (const auto& named : kButtons) {
    const std::optional<Key> key = (*this)[named.first];
    if (key && pad.held(named.first)) keys.set(*key, true);
  }
  return keys;
}

}  // namespace revs
