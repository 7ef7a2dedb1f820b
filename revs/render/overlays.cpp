#include "revs/render/overlays.hpp"

#include <algorithm>
#include <array>

#include "revs/ui/pages.hpp"

namespace revs {
namespace {

/// In the middle of the canvas, between chequered bands.
void draw_panel(const Canvas& canvas, int left, int height, const char* title) {
  const int width = Canvas::kSize - 2 * left;
  const int top = (Canvas::kSize - height) / 2;
  canvas.fill(left, top, width, height, colour::kBlack);
  canvas.chequers(left, top, width);
  canvas.chequers(left, top + height - 8, width);
  canvas.centred_text(top + 14, title, colour::kCyan);
}

}  // namespace

void draw_pause_menu(const Canvas& canvas, const PauseMenu& menu,
                     const PauseMenu::Objections& objections) {
  constexpr int kLeft = 12;
  constexpr int kWidth = Canvas::kSize - 2 * kLeft;
  constexpr int kRowHeight = 14;
  const int height = 60 + static_cast<int>(menu.items().size()) * kRowHeight;
  const int top = (Canvas::kSize - height) / 2;

  draw_panel(canvas, kLeft, height, "PAUSED");
  int y = top + 30;
  for (const PauseMenu::Item item : menu.items()) {
    const bool refused = PauseMenu::objection(item, objections) != nullptr;
    Pixel ink = refused ? colour::kMagenta : colour::kYellow;
    if (item == menu.cursor()) {
      canvas.fill(kLeft + 44, y - 3, kWidth - 88, kRowHeight - 1,
                  refused ? colour::kBlue : colour::kRed);
      ink = colour::kWhite;
    }
    canvas.centred_text(y, menu.label(item), ink);
    y += kRowHeight;
  }
  if (const char* objection = PauseMenu::objection(menu.cursor(), objections)) {
    canvas.centred_text(top + height - 24, objection, colour::kMagenta);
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

}  // namespace revs
