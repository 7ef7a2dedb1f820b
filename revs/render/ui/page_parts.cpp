#include "revs/render/ui/page_parts.hpp"

#include "revs/render/livery.hpp"

namespace revs::ui {

Plate draw_label(const Easel& u, Plate least, std::string_view text, const Lettering& lettering,
                 Rgb paper) {
  const int padding = least.height * 2 / 5;
  least.width = std::max(least.width, u.text_width(text, lettering) + 2 * padding);
  u.slab(least, paper);
  u.write(least.inset(padding), text, lettering);
  return least;
}

void draw_chequers(const Easel& u, int left, int top, int height) {
  constexpr int kRows = 4;
  for (int row = 0; row < kRows; ++row) {
    const int y = top + row * height / kRows;
    const int end = top + (row + 1) * height / kRows;
    const int square = height / kRows;
    const int x = left + (top + height - end + 3) / 6;
    u.slab({x, y, 3 * square, end - y}, row % 2 == 0 ? ink::kWhite : ink::kNavy);
    u.slab({x + square, y, square, end - y}, row % 2 == 0 ? ink::kNavy : ink::kWhite);
  }
}

std::string_view clipped(const Easel& u, std::string_view text, int width) {
  while (!text.empty() && u.text_width(text, {kSmall, 0}) > width) text.remove_suffix(1);
  return text;
}

void draw_note(const Easel& u, std::string_view text, int top) {
  if (text.empty()) return;
  draw_label(u, {page_left(u), top, 0, u(kLine)}, text, {kSmall, ink::kWhite, Align::kLeft, kMixed},
             ink::kSlate);
}

void draw_legend(const Easel& u, const Legend& legend, InputStyle style, std::optional<int> top) {
  Plate next = {page_left(u), top.value_or(legend_top(u)), 0, u(kLine)};
  for (const LegendEntry& entry : legend) {
    const std::string_view control = name_of(entry.control, style);
    if (entry.action.empty() || control.empty()) continue;
    next.x = draw_label(u, next, control, {kSmall, ink::kNavy}, ink::kWhite).right();
    const Lettering action = {kSmall, ink::kWhite, Align::kLeft, kMixed};
    next.x = draw_label(u, next, entry.action, action, ink::kNavy).right() + u(4);
  }
}

void draw_table_row(const Easel& u, const Page::Row& row, const Plate& plate) {
  const Plate place = {plate.x, plate.y, u(17), plate.height};
  u.slab(plate, row.chosen ? ink::kYellow : ink::kNavy);
  u.slab(place, row.chosen ? ink::kWhite : ink::kSlate);
  if (row.driver) u.slab({place.right(), plate.y, u(3), plate.height}, kLiveries[*row.driver].body);
  const Rgb colour = row.chosen ? ink::kNavy : ink::kWhite;
  const Plate words = {plate.x + u(24), plate.y, plate.width - u(28), plate.height};
  u.write(place, row.key, {kSmall, colour, Align::kCentre});
  u.write(words, row.label, {kSmall, colour});
  u.write(words, row.value, {kSmall, row.chosen ? ink::kNavy : ink::kYellow, Align::kRight});
}

}  // namespace revs::ui
