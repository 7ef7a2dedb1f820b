#include "revs/render/ui/pages.hpp"

#include "revs/model/text_field.hpp"
#include "revs/render/ui/page_parts.hpp"

namespace revs::ui {
namespace {

// These are in units.
constexpr int kTop = 22;
constexpr int kTableWidth = 150;

/// Returns the y below the heading.
int draw_heading(const Graphics& gfx, const Page& page, int left) {
  const int size = page.title.view().size() > 16 ? kLarge : 14;
  const Rect title = draw_label(gfx, {left, gfx.px(kTop), 0, gfx.px(24)}, page.title,
                                {size, ink::kWhite}, ink::kRed);
  draw_chequers(gfx, title.right() + gfx.px(2), title.y, title.height);
  if (page.subtitle.empty()) return title.bottom() + gfx.px(8);
  const Rect subtitle = {left, title.bottom() + gfx.px(2), 0, gfx.px(kTextRow)};
  draw_label(gfx, subtitle, page.subtitle, {kSmall, ink::kNavy}, ink::kWhite);
  return subtitle.bottom() + gfx.px(6);
}

int key_width(const Graphics& gfx, const Page::Row& row) {
  return row.key.empty() ? 0 : gfx.px(17);
}
int value_width(const Graphics& gfx, const Page::Row& row) {
  return row.value.empty() ? 0 : gfx.px(52);
}

void draw_list_row(const Graphics& gfx, const Page::Row& row, const Rect& rect) {
  const bool bright = row.chosen && !row.refused;
  const Rgb colour = row.chosen ? ink::kNavy : row.refused ? ink::kDim : ink::kWhite;
  gfx.slanted_box(rect, bright ? ink::kYellow : row.chosen ? ink::kPale : ink::kNavy);
  const Rect key = {rect.x, rect.y, key_width(gfx, row), rect.height};
  gfx.slanted_box(key, row.chosen ? ink::kWhite : ink::kSlate);
  gfx.write(key, row.key, {kMedium, row.chosen ? ink::kNavy : ink::kPale, Align::kCentre});
  gfx.write({key.right() + gfx.px(7), rect.y, 0, rect.height}, row.label, {kMedium, colour});
  const int width = value_width(gfx, row);
  const Rect value = {rect.right() - width, rect.y, width, rect.height};
  gfx.write(value, row.value, {kLarge, colour, Align::kCentre});
  if (!bright || row.value.empty()) return;
  gfx.chevron({value.x, rect.y, gfx.px(14), rect.height}, {-1, 0}, 6, colour);
  gfx.chevron({value.right() - gfx.px(14), rect.y, gfx.px(14), rect.height}, {1, 0}, 6, colour);
}

// Each of the next four functions draws the body of one kind of page, and returns the y below it.

int draw_list(const Graphics& gfx, const Page& page, int left, int top) {
  int width = gfx.px(140);
  for (const Page::Row& row : page.rows()) {
    const int label = gfx.text_width(row.label, {kMedium, 0}) + gfx.px(16);
    width = std::max(width, key_width(gfx, row) + label + value_width(gfx, row));
  }
  for (const Page::Row& row : page.rows()) {
    draw_list_row(gfx, row, {left + (row.chosen ? gfx.px(5) : 0), top, width, gfx.px(17)});
    top += gfx.px(17) + gfx.px(2);
  }
  return top;
}

/// Draws a name that is being entered, with a cell for each character and arrows on the last.
int draw_name(const Graphics& gfx, const Page& page, int left, int top) {
  const std::string_view name = page.row_list[0].label;
  const std::size_t last = std::max<std::size_t>(name.size(), 1) - 1;
  Rect cell = {left, top + gfx.px(11), gfx.px(18), gfx.px(24)};
  for (std::size_t i = 0; i < TextField::kLongest; ++i, cell.x += cell.width + gfx.px(2)) {
    gfx.slanted_box(cell, i == last ? ink::kYellow : ink::kNavy);
    if (i < name.size()) {
      gfx.write(cell, name.substr(i, 1),
                {13, i == last ? ink::kNavy : ink::kWhite, Align::kCentre, kMixed});
    }
    if (i != last) continue;
    for (const int way : {-1, 1}) {
      const Rect tab = {cell.x + (way < 0 ? gfx.px(4) : -gfx.px(2)),
                        way < 0 ? cell.y - gfx.px(11) : cell.bottom() + gfx.px(1), cell.width,
                        gfx.px(10)};
      gfx.slanted_box(tab, ink::kNavy);
      gfx.chevron(tab, {0, way}, 6, ink::kYellow);
    }
  }
  return cell.bottom() + gfx.px(13);
}

int draw_notice(const Graphics& gfx, const Page& page, int left, int top) {
  for (const Page::Row& row : page.rows()) {
    const int size = row.label.view().size() > 16 ? kSmall : 16;
    const Rect rect = draw_label(gfx, {left, top, gfx.px(140), gfx.px(size + 14)}, row.label,
                                 {size, ink::kYellow}, ink::kNavy);
    top = rect.bottom() + gfx.px(2);
  }
  return top;
}

int draw_table(const Graphics& gfx, const Page& page, int left, int top) {
  constexpr int kRowsInAColumn = 10;
  const int pitch = gfx.px(kTextRow) + gfx.px(1);
  const int count = static_cast<int>(page.row_count);
  const int width = gfx.px(count > kRowsInAColumn ? kTableWidth - 2 : 190);
  for (int i = 0; i < count; ++i) {
    const Page::Row& row = page.rows()[i];
    const Rect rect = {left + i / kRowsInAColumn * gfx.px(kTableWidth + 2),
                       top + i % kRowsInAColumn * pitch, width, gfx.px(kTextRow)};
    draw_table_row(gfx, row, rect);
  }
  return top + std::min(count, kRowsInAColumn) * pitch;
}

}  // namespace

void draw_page(const Graphics& gfx, const Page& page) {
  const int left = page_left(gfx);
  const auto draw_rows = page.kind == Page::Kind::kList     ? draw_list
                         : page.kind == Page::Kind::kName   ? draw_name
                         : page.kind == Page::Kind::kNotice ? draw_notice
                                                            : draw_table;
  const int below = draw_rows(gfx, page, left, draw_heading(gfx, page, left));
  draw_note(gfx, page.note, below + gfx.px(2));
}

void draw_track_name(const Graphics& gfx, std::string_view name) {
  if (name.empty()) return;
  const TextStyle text_style = {kSmall, ink::kWhite, Align::kCentre};
  const int width = gfx.text_width(name, text_style) + gfx.px(14);
  draw_label(gfx, {gfx.width() - gfx.px(kMargin + 2) - width, gfx.px(6), width, gfx.px(kTextRow)},
             name, text_style, ink::kNavy);
}

void draw_title(const Graphics& gfx) {
  const int left = page_left(gfx);
  const Rect name =
      draw_label(gfx, {left, gfx.px(14), 0, gfx.px(44)}, "REVS", {30, ink::kWhite}, ink::kRed);
  draw_chequers(gfx, name.right() + gfx.px(3), name.y, name.height);
  draw_label(gfx, {left, name.bottom() + gfx.px(2), 0, gfx.px(kTextRow)}, "DEMONSTRATION",
             {kSmall, ink::kNavy}, ink::kWhite);

  Rect line = {left, gfx.height() - gfx.px(kMargin + 45), 0, gfx.px(17)};
  line.y =
      draw_label(gfx, line, "NO REVS DISC IS LOADED", {kMedium, ink::kNavy}, ink::kYellow).bottom();
  line = {left, line.y + gfx.px(1), 0, gfx.px(kTextRow)};
  for (const char* words : {"Load your .ssd or .dsd image as content, or put",
                            "it in the folder \"revs\" inside the system folder."}) {
    draw_label(gfx, line, words, {kSmall, ink::kWhite, Align::kLeft, kMixed}, ink::kNavy);
    line.y += line.height + gfx.px(1);
  }
}

}  // namespace revs::ui
