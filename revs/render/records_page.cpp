#include "revs/render/records_page.hpp"

#include <algorithm>
#include <array>
#include <cstdio>

namespace revs {

void draw_records_page(const Canvas& canvas, const TrackRecords* records) {
  constexpr int kLeft = 4;
  constexpr int kWidth = Canvas::kSize - 2 * kLeft;
  constexpr int kRowHeight = 14;
  constexpr int kHeight = 144;
  constexpr int kTop = (Canvas::kSize - kHeight) / 2;

  canvas.fill(kLeft, kTop, kWidth, kHeight, colour::kBlack);
  canvas.chequers(kLeft, kTop, kWidth);
  canvas.chequers(kLeft, kTop + kHeight - 8, kWidth);
  canvas.centred_text(kTop + 14, "BEST LAPS HERE", colour::kCyan);
  canvas.footer("A or B: back");
  if (!records) {
    canvas.centred_text(kTop + 64, "No laps yet", colour::kYellow);
    return;
  }

  int place = 0;
  for (const Lap& lap : records->laps) {
    if (lap.hundredths == 0) break;
    std::array<char, std::tuple_size_v<DriverName> + 1> name{};
    std::transform(lap.driver.begin(), lap.driver.end(), name.begin(),
                   [](u8 c) { return c >= ' ' && c <= '~' ? static_cast<char>(c) : ' '; });
    // To a tenth, cut as the game cuts it.
    std::array<char, 48> row{};
    std::snprintf(row.data(), row.size(), "%d %s %d:%02d.%d %c%c", place + 1, name.data(),
                  lap.hundredths / 6000, lap.hundredths / 100 % 60, lap.hundredths / 10 % 10,
                  lap.assists & Lap::kAutomaticGearbox ? 'G' : ' ',
                  lap.assists & Lap::kSteeringAssistance ? 'S' : ' ');
    const int y = kTop + 32 + place * kRowHeight;
    if (place == 0) canvas.fill(kLeft + 12, y - 3, kWidth - 24, kRowHeight - 1, colour::kRed);
    canvas.centred_text(y, row.data(), place == 0 ? colour::kWhite : colour::kYellow);
    ++place;
  }
  canvas.centred_text(kTop + kHeight - 36, "G: automatic gearbox  ", colour::kGreen);
  canvas.centred_text(kTop + kHeight - 24, "S: steering assistance", colour::kGreen);
}

}  // namespace revs
