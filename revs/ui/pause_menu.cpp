#include "revs/ui/pause_menu.hpp"

namespace revs {

std::optional<PauseMenu::Item> PauseMenu::update(const MenuInput& input,
                                                 const Objections& objections) {
  if (!open_) {
    open_ = input.pressed(Button::kStart);
    cursor_ = kResume;
    return std::nullopt;
  }
  if (records_ || (cursor_ == kRecords && input.pressed(Button::kA))) {
    if (input.pressed(Button::kA) || input.pressed(Button::kB) || input.pressed(Button::kStart))
      records_ = !records_;
    return std::nullopt;
  }
  cursor_ =
      emu::low_byte((cursor_ + kItemCount + input.step(Button::kUp, Button::kDown)) % kItemCount);
  if (input.pressed(Button::kStart) || input.pressed(Button::kB)) {
    cursor_ = kResume;
  } else if (!input.pressed(Button::kA) || objections[cursor_] || cursor_ == kRecords) {
    return std::nullopt;
  }
  open_ = false;
  return static_cast<Item>(cursor_);
}

void PauseMenu::draw(const Canvas& canvas, const Objections& objections) const {
  constexpr std::array<const char*, kItemCount> kLabels = {"RESUME",  "PITS",         "RETIRE",
                                                           "RESTART", "CHANGE TRACK", "RECORDS"};
  constexpr int kLeft = 12;
  constexpr int kWidth = Canvas::kSize - 2 * kLeft;
  constexpr int kLine = 14;
  constexpr int kHeight = 60 + kItemCount * kLine;
  constexpr int kTop = (Canvas::kSize - kHeight) / 2;

  canvas.fill(kLeft, kTop, kWidth, kHeight, colour::kBlack);
  canvas.chequers(kLeft, kTop, kWidth);
  canvas.chequers(kLeft, kTop + kHeight - 8, kWidth);
  canvas.centred_text(kTop + 14, "PAUSED", colour::kCyan);
  for (int item = 0; item < kItemCount; ++item) {
    const int y = kTop + 30 + item * kLine;
    const bool refused = objections[item] != nullptr;
    Pixel ink = refused ? colour::kMagenta : colour::kYellow;
    if (item == cursor_) {
      canvas.fill(kLeft + 44, y - 3, kWidth - 88, kLine - 1,
                  refused ? colour::kBlue : colour::kRed);
      ink = colour::kWhite;
    }
    canvas.centred_text(y, kLabels[item], ink);
  }
  if (const char* objection = objections[cursor_]) {
    canvas.centred_text(kTop + kHeight - 24, objection, colour::kMagenta);
  }
  canvas.footer("A: choose  B: resume");
}

}  // namespace revs
