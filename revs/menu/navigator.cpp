#include "revs/menu/navigator.hpp"

#include "revs/model/world.hpp"

namespace revs {

void Navigator::start_at(Screen screen) {
  *this = {};
  places_[0].screen = screen;
}

void Navigator::open(Screen screen) {
  if (depth_ + 1U < places_.size()) ++depth_;
  places_[depth_] = {screen};
}

bool Navigator::back() {
  if (!can_go_back()) return false;
  places_[depth_--] = {};
  return true;
}

Navigator::Request Navigator::update(const MenuInput& input, std::optional<PagePoint> tap) {
  using emu::Key;
  const auto step = [&input](Button minus, Button plus, Key minus_key, Key plus_key) {
    const int by_keys = (input.pressed(plus_key) ? 1 : 0) - (input.pressed(minus_key) ? 1 : 0);
    return by_keys != 0 ? by_keys : input.step(minus, plus);
  };
  const Menu menu = menu_for(screen());
  if (tap) return touch(menu, *tap);

  const bool start = input.pressed(Button::kStart);
  if (start && first_screen() == Screen::kPause) return {Action::kResume};
  if (input.pressed(Button::kB) || input.pressed(Key::kEscape)) return {Action::kBack};
  const MenuItem& item = menu.items[cursor()];
  if (start || input.pressed(Button::kA) || input.pressed(Key::kReturn) ||
      input.pressed(Key::kSpace))
    return {item.action, &item};

  const int down = step(Button::kUp, Button::kDown, Key::kUp, Key::kDown);
  const int right = step(Button::kLeft, Button::kRight, Key::kLeft, Key::kRight);
  places_[depth_].cursor =
      static_cast<u8>(modulo(cursor() + down, static_cast<int>(menu.items.size())));
  if (down != 0 || right == 0) return {};
  if (item.has_value()) return {item.action, &item, right};
  const bool shows_track = menu.panel == Menu::Panel::kTrack && first_screen() != Screen::kPause;
  return {shows_track ? Action::kTrack : Action::kNone, nullptr, right};
}

// The heading goes back, and each half of a value changes it that way.
Navigator::Request Navigator::touch(const Menu& menu, PagePoint tap) {
  if (tap.x >= menu.width + Menu::kPitch / 2) return {};
  if (tap.y < Menu::kTop - 4) return {can_go_back() ? Action::kBack : Action::kNone};
  const std::size_t row = (tap.y - Menu::kTop + 1) / Menu::kPitch;
  if (row >= menu.items.size()) return {};
  places_[depth_].cursor = static_cast<u8>(row);
  const MenuItem& item = menu.items[row];
  if (!item.has_value()) return {item.action, &item};
  if (tap.x < menu.width - Menu::kValueWidth) return {};
  return {item.action, &item, tap.x < menu.width - Menu::kValueWidth / 2 ? -1 : 1};
}

}  // namespace revs
