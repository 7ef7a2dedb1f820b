#include "revs/render/overlays.hpp"

#include <algorithm>
#include <array>

#include "emu/os/typing.hpp"

#include "revs/ui/pages.hpp"

namespace revs {
namespace {

using emu::Key;

/// In the middle of the canvas, between chequered bands.
void draw_panel(const Canvas& canvas, int left, int height, const char* title) {
  const int width = Canvas::kSize - 2 * left;
  const int top = (Canvas::kSize - height) / 2;
  canvas.fill(left, top, width, height, colour::kBlack);
  canvas.chequers(left, top, width);
  canvas.chequers(left, top + height - 8, width);
  canvas.centred_text(top + 14, title, colour::kCyan);
}

/// The font has no arrows. (x, y) is the middle of the key.
void draw_arrow(const Canvas& canvas, Key key, int x, int y, Pixel ink) {
  for (int i = 0; i < 4; ++i) {
    const int along = key == Key::kLeft || key == Key::kUp ? i - 2 : 1 - i;
    if (key == Key::kLeft || key == Key::kRight)
      canvas.fill(x + along, y - 1 - i, 1, 2 + 2 * i, ink);
    if (key == Key::kUp || key == Key::kDown) canvas.fill(x - 1 - i, y + along, 2 + 2 * i, 1, ink);
  }
}

}  // namespace

void draw_pause_menu(const Canvas& canvas, const PauseMenu& menu,
                     const PauseMenu::Objections& objections) {
  constexpr int kLeft = 12;
  constexpr int kWidth = Canvas::kSize - 2 * kLeft;
  constexpr int kRowHeight = 14;
  constexpr int kHeight = 60 + PauseMenu::kItemCount * kRowHeight;
  constexpr int kTop = (Canvas::kSize - kHeight) / 2;

  draw_panel(canvas, kLeft, kHeight, "PAUSED");
  for (int item = 0; item < PauseMenu::kItemCount; ++item) {
    const int y = kTop + 30 + item * kRowHeight;
    const bool refused = objections[item] != nullptr;
    Pixel ink = refused ? colour::kMagenta : colour::kYellow;
    if (item == menu.cursor()) {
      canvas.fill(kLeft + 44, y - 3, kWidth - 88, kRowHeight - 1,
                  refused ? colour::kBlue : colour::kRed);
      ink = colour::kWhite;
    }
    canvas.centred_text(y, PauseMenu::kLabels[item], ink);
  }
  if (const char* objection = objections[menu.cursor()]) {
    canvas.centred_text(kTop + kHeight - 24, objection, colour::kMagenta);
  }
  canvas.footer("A: choose  B: resume");
}

void draw_records_page(const Canvas& canvas, const BestLaps& records) {
  constexpr int kLeft = 4;
  constexpr int kWidth = Canvas::kSize - 2 * kLeft;
  constexpr int kRowHeight = 14;
  const int height = records.aided ? 200 : 144;
  const int top = (Canvas::kSize - height) / 2;

  draw_panel(canvas, kLeft, height, "BEST LAPS HERE");
  canvas.footer("A or B: back");
  if (!records.unaided && !records.aided) {
    canvas.centred_text(top + 64, "No laps yet", colour::kYellow);
    return;
  }

  int y = top + 32;
  for (const auto& [place, lap] : list_laps(records)) {
    if (lap.hundredths == 0) break;
    Text row = Text() << place << ' ' << printable(lap.driver) << ' ';
    row << time_text({lap.hundredths}, 1) << ' ';
    if (lap.aids() != Aids::kOff) {
      row << 'A' << static_cast<int>(lap.aids());
    } else {
      row << (lap.assists & Lap::kAutomaticGearbox ? 'G' : ' ')
          << (lap.assists & Lap::kSteeringAssistance ? 'S' : ' ');
    }
    if (place == 1) canvas.fill(kLeft + 12, y - 3, kWidth - 24, kRowHeight - 1, colour::kRed);
    canvas.centred_text(y, row, place == 1 ? colour::kWhite : colour::kYellow);
    y += kRowHeight;
  }
  if (records.aided)
    canvas.centred_text(top + height - 48, "A1 to A3: level of aid", colour::kGreen);
  canvas.centred_text(top + height - 36, "G: automatic gearbox  ", colour::kGreen);
  canvas.centred_text(top + height - 24, "S: steering assistance", colour::kGreen);
}

void draw_awaited(const Picture& picture, int player) {
  const Canvas canvas(picture);
  canvas.fill(20, 110, Canvas::kSize - 40, 20, colour::kBlack);
  canvas.centred_text(116, player == 0 ? "Waiting for player 1" : "Waiting for player 2",
                      colour::kYellow);
}

void draw_keyboard(const Canvas& canvas, const ScreenKeyboard& keyboard, bool at_bottom) {
  static_assert(ScreenKeyboard::kWidth == Canvas::kSize);
  constexpr int kRows = ScreenKeyboard::kRows;
  constexpr int kRowHeight = 13;
  // Over the sky, or a page's heading: the game asks its questions in the lower half.
  constexpr int kTop = 16;
  const Span<const ScreenKeyboard::Cap> caps = ScreenKeyboard::caps();
  const int top = at_bottom ? Canvas::kSize - kRows * kRowHeight : kTop;
  canvas.fill(-2, top - 2, Canvas::kSize + 3, kRows * kRowHeight + 3, colour::kBlack);
  for (std::size_t i = 0; i < caps.size(); ++i) {
    const ScreenKeyboard::Cap& cap = caps[i];
    const bool down = keyboard.is_down(cap.key);
    // The BBC's function keys are red.
    Pixel face = cap.row == 0 && cap.key != Key::kCopy && cap.key != kBreakKey ? colour::kRed
                                                                               : colour::kBlue;
    if (i == keyboard.cursor()) face = colour::kYellow;
    if (down) face = colour::kGreen;
    const int y = top + cap.row * kRowHeight;
    canvas.fill(cap.x, y, cap.width - 1, kRowHeight - 1, face);

    const u8 typed = emu::key_character(cap.key, keyboard.is_down(Key::kShift));
    const char character = static_cast<char>(typed >= 'a' && typed <= 'z' ? typed - 32 : typed);
    const std::string_view label = cap.label ? cap.label : std::string_view(&character, 1);
    const Pixel ink = down || i == keyboard.cursor() ? colour::kBlack : colour::kWhite;
    draw_arrow(canvas, cap.key, cap.x + cap.width / 2, y + kRowHeight / 2, ink);
    canvas.text(cap.x + (cap.width - static_cast<int>(label.size()) * Canvas::kCharacter) / 2,
                y + 2, label, ink);
  }
  canvas.footer("A:key X:space Y:del B:close");
}

}  // namespace revs
