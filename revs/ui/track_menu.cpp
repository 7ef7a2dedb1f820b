#include "revs/ui/track_menu.hpp"

#include <array>

namespace revs {

std::optional<std::size_t> TrackMenu::update(int count, const MenuInput& input) {
  using emu::Key;
  constexpr std::array<Key, kTracksPerPage> kDigits = {Key::k1, Key::k2, Key::k3, Key::k4,
                                                       Key::k5, Key::k6, Key::k7};
  int cursor = cursor_ % count;
  for (int line = 0; line < kTracksPerPage; ++line) {
    const int track = cursor - cursor % kTracksPerPage + line;
    if (input.pressed(kDigits[line]) && track < count) cursor = track;
  }
  if (input.pressed(Button::kUp) || input.pressed(Key::kUp)) cursor += count - 1;
  if (input.pressed(Button::kDown) || input.pressed(Key::kDown)) ++cursor;
  cursor_ = static_cast<u16>(cursor % count);

  if (input.pressed(Button::kA) || input.pressed(Key::kSpace) || input.pressed(Key::kReturn)) {
    return cursor_;
  }
  return std::nullopt;
}

}  // namespace revs
