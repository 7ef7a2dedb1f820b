#include "revs/ui/pause_menu.hpp"

namespace revs {

std::optional<PauseMenu::Item> PauseMenu::update(const MenuInput& input,
                                                 const Objections& objections) {
  if (cursor_ == kRecords && input.pressed(Button::kA)) return kRecords;
  cursor_ = static_cast<Item>((cursor_ + kItemCount + input.step(Button::kUp, Button::kDown)) %
                              kItemCount);
  if (input.pressed(Button::kStart) || input.pressed(Button::kB)) return kResume;
  if (!input.pressed(Button::kA) || objections[cursor_] || cursor_ == kRecords) return std::nullopt;
  return cursor_;
}

}  // namespace revs
