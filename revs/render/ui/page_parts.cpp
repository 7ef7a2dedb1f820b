#include "revs/render/ui/page_parts.hpp"

#include "revs/render/livery.hpp"

namespace revs::ui {

Rect draw_label(const Graphics& gfx, Rect least, std::string_view text, const TextStyle& text_style,
                Rgb background) {
  const int padding = least.height * 2 / 5;
  least.width = std::max(least.width, gfx.text_width(text, text_style) + 2 * padding);
  gfx.slanted_box(least, background);
  gfx.write(least.inset(padding), text, text_style);
  return least;
}

void draw_chequers(const Graphics& gfx, int left, int top, int height) {
  constexpr int kRows = 4;
  for (int row = 0; row < kRows; ++row) {
    const int y = top + row * height / kRows;
    const int end = top + (row + 1) * height / kRows;
    const int square = height / kRows;
    const int x = left + (top + height - end + kLean / 2) / kLean;
    gfx.slanted_box({x, y, 3 * square, end - y}, row % 2 == 0 ? ink::kWhite : ink::kNavy);
    gfx.slanted_box({x + square, y, square, end - y}, row % 2 == 0 ? ink::kNavy : ink::kWhite);
  }
}

std::string_view clipped(const Graphics& gfx, std::string_view text, int width) {
  while (!text.empty() && gfx.text_width(text, {kSmall, 0}) > width) text.remove_suffix(1);
  return text;
}

void draw_note(const Graphics& gfx, std::string_view text, int top) {
  if (text.empty()) return;
  draw_label(gfx, {page_left(gfx), top, 0, gfx.px(kTextRow)}, text,
             {kSmall, ink::kWhite, Align::kLeft, kMixed}, ink::kSlate);
}

void draw_legend(const Graphics& gfx, const Legend& legend, InputStyle style,
                 std::optional<int> top) {
  Rect next = {page_left(gfx), top.value_or(legend_top(gfx)), 0, gfx.px(kTextRow)};
  for (const LegendEntry& entry : legend) {
    const std::string_view control = name_of(entry.control, style);
    if (entry.action.empty() || control.empty()) continue;
    next.x = draw_label(gfx, next, control, {kSmall, ink::kNavy}, ink::kWhite).right();
    const TextStyle action = {kSmall, ink::kWhite, Align::kLeft, kMixed};
    next.x = draw_label(gfx, next, entry.action, action, ink::kNavy).right() + gfx.px(4);
  }
}

void draw_table_row(const Graphics& gfx, const Page::Row& row, const Rect& rect) {
  const Rect place = {rect.x, rect.y, gfx.px(17), rect.height};
  gfx.slanted_box(rect, row.chosen ? ink::kYellow : ink::kNavy);
  gfx.slanted_box(place, row.chosen ? ink::kWhite : ink::kSlate);
  if (row.driver)
    gfx.slanted_box({place.right(), rect.y, gfx.px(3), rect.height}, kLiveries[*row.driver].body);
  const Rgb colour = row.chosen ? ink::kNavy : ink::kWhite;
  const Rect words = {rect.x + gfx.px(24), rect.y, rect.width - gfx.px(28), rect.height};
  gfx.write(place, row.key, {kSmall, colour, Align::kCentre});
  gfx.write(words, row.label, {kSmall, colour});
  gfx.write(words, row.value, {kSmall, row.chosen ? ink::kNavy : ink::kYellow, Align::kRight});
}

}  // namespace revs::ui
