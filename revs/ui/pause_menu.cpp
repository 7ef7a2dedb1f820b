#include "revs/ui/pause_menu.hpp"

#include <algorithm>

namespace revs {

Span<const PauseMenu::Item> PauseMenu::items() const {
  static constexpr std::array kForRevs = {kResume,  kPits,        kRetire,
                                          kRestart, kChangeTrack, kRecords};
  static constexpr std::array kForOthers = {kResume, kKeyboard, kButtons, kChangeTrack};
  if (for_other_software_) return kForOthers;
  return kForRevs;
}

const char* PauseMenu::label(Item item) const {
  constexpr std::array kLabels = {"RESUME",       "PITS",    "RETIRE",   "RESTART",
                                  "CHANGE TRACK", "RECORDS", "KEYBOARD", "BUTTON KEYS"};
  return for_other_software_ && item == kChangeTrack ? "BOOT THE DISC" : kLabels[item];
}

int PauseMenu::place() const {
  return static_cast<int>(std::find(items().begin(), items().end(), cursor_) - items().begin());
}

std::optional<PauseMenu::Item> PauseMenu::update(const MenuInput& input,
                                                 const Objections& objections) {
  if (cursor_ == kRecords && input.pressed(Button::kA)) return kRecords;
  const auto count = static_cast<int>(items().size());
  cursor_ = items()[(place() + count + input.step(Button::kUp, Button::kDown)) % count];
  if (input.pressed(Button::kStart) || input.pressed(Button::kB)) return kResume;
  if (!input.pressed(Button::kA) || objection(cursor_, objections) || cursor_ == kRecords)
    return std::nullopt;
  return cursor_;
}

}  // namespace revs
