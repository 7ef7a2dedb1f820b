#include "revs/render/ui/pages.hpp"

#include "revs/model/text_field.hpp"
#include "revs/render/ui/page_parts.hpp"

namespace revs::ui {
namespace {

// In units.
constexpr int kTop = 22;
constexpr int kTableWidth = 150;

/// Returns the row below.
int draw_heading(const Easel& u, const Page& page, int left) {
  const int size = page.title.view().size() > 16 ? kLarge : 14;
  const Plate title =
      draw_label(u, {left, u(kTop), 0, u(24)}, page.title, {size, ink::kWhite}, ink::kRed);
  draw_chequers(u, title.right() + u(2), title.y, title.height);
  if (page.subtitle.empty()) return title.bottom() + u(8);
  const Plate subtitle = {left, title.bottom() + u(2), 0, u(kLine)};
  draw_label(u, subtitle, page.subtitle, {kSmall, ink::kNavy}, ink::kWhite);
  return subtitle.bottom() + u(6);
}

int key_width(const Easel& u, const Page::Row& row) { return row.key.empty() ? 0 : u(17); }
int value_width(const Easel& u, const Page::Row& row) { return row.value.empty() ? 0 : u(52); }

void draw_list_row(const Easel& u, const Page::Row& row, const Plate& plate) {
  const bool bright = row.chosen && !row.refused;
  const Rgb colour = row.chosen ? ink::kNavy : row.refused ? ink::kDim : ink::kWhite;
  u.slab(plate, bright ? ink::kYellow : row.chosen ? ink::kPale : ink::kNavy);
  const Plate key = {plate.x, plate.y, key_width(u, row), plate.height};
  u.slab(key, row.chosen ? ink::kWhite : ink::kSlate);
  u.write(key, row.key, {kMedium, row.chosen ? ink::kNavy : ink::kPale, Align::kCentre});
  u.write({key.right() + u(7), plate.y, 0, plate.height}, row.label, {kMedium, colour});
  const int width = value_width(u, row);
  const Plate value = {plate.right() - width, plate.y, width, plate.height};
  u.write(value, row.value, {kLarge, colour, Align::kCentre});
  if (!bright || row.value.empty()) return;
  u.chevron({value.x, plate.y, u(14), plate.height}, {-1, 0}, 6, colour);
  u.chevron({value.right() - u(14), plate.y, u(14), plate.height}, {1, 0}, 6, colour);
}

// Each of these draws a page's rows, and returns the row below.

int draw_list(const Easel& u, const Page& page, int left, int top) {
  int width = u(140);
  for (const Page::Row& row : page.rows()) {
    const int label = u.text_width(row.label, {kMedium, 0}) + u(16);
    width = std::max(width, key_width(u, row) + label + value_width(u, row));
  }
  for (const Page::Row& row : page.rows()) {
    draw_list_row(u, row, {left + (row.chosen ? u(5) : 0), top, width, u(17)});
    top += u(17) + u(2);
  }
  return top;
}

int draw_name(const Easel& u, const Page& page, int left, int top) {
  const std::string_view name = page.row_list[0].label;
  const std::size_t last = std::max<std::size_t>(name.size(), 1) - 1;
  Plate cell = {left, top + u(11), u(18), u(24)};
  for (std::size_t i = 0; i < TextField::kLongest; ++i, cell.x += cell.width + u(2)) {
    u.slab(cell, i == last ? ink::kYellow : ink::kNavy);
    if (i < name.size()) {
      u.write(cell, name.substr(i, 1),
              {13, i == last ? ink::kNavy : ink::kWhite, Align::kCentre, kMixed});
    }
    if (i != last) continue;
    for (const int way : {-1, 1}) {
      const Plate tab = {cell.x + (way < 0 ? u(4) : -u(2)),
                         way < 0 ? cell.y - u(11) : cell.bottom() + u(1), cell.width, u(10)};
      u.slab(tab, ink::kNavy);
      u.chevron(tab, {0, way}, 6, ink::kYellow);
    }
  }
  return cell.bottom() + u(13);
}

int draw_notice(const Easel& u, const Page& page, int left, int top) {
  for (const Page::Row& row : page.rows()) {
    const int size = row.label.view().size() > 16 ? kSmall : 16;
    const Plate plate = draw_label(u, {left, top, u(140), u(size + 14)}, row.label,
                                   {size, ink::kYellow}, ink::kNavy);
    top = plate.bottom() + u(2);
  }
  return top;
}

int draw_table(const Easel& u, const Page& page, int left, int top) {
  constexpr int kRowsInAColumn = 10;
  const int pitch = u(kLine) + u(1);
  const int count = static_cast<int>(page.row_count);
  const int width = u(count > kRowsInAColumn ? kTableWidth - 2 : 190);
  for (int i = 0; i < count; ++i) {
    const Page::Row& row = page.rows()[i];
    const Plate plate = {left + i / kRowsInAColumn * u(kTableWidth + 2),
                         top + i % kRowsInAColumn * pitch, width, u(kLine)};
    draw_table_row(u, row, plate);
  }
  return top + std::min(count, kRowsInAColumn) * pitch;
}

}  // namespace

void draw_page(const Easel& easel, const Page& page) {
  const int left = page_left(easel);
  const auto draw_rows = page.kind == Page::Kind::kList     ? draw_list
                         : page.kind == Page::Kind::kName   ? draw_name
                         : page.kind == Page::Kind::kNotice ? draw_notice
                                                            : draw_table;
  const int below = draw_rows(easel, page, left, draw_heading(easel, page, left));
  draw_note(easel, page.note, below + easel(2));
}

void draw_track_name(const Easel& easel, std::string_view name) {
  if (name.empty()) return;
  const Lettering lettering = {kSmall, ink::kWhite, Align::kCentre};
  const int width = easel.text_width(name, lettering) + easel(14);
  draw_label(easel, {easel.width() - easel(kMargin + 2) - width, easel(6), width, easel(kLine)},
             name, lettering, ink::kNavy);
}

void draw_title(const Easel& easel) {
  const Easel& u = easel;
  const int left = page_left(u);
  const Plate name = draw_label(u, {left, u(14), 0, u(44)}, "REVS", {30, ink::kWhite}, ink::kRed);
  draw_chequers(u, name.right() + u(3), name.y, name.height);
  draw_label(u, {left, name.bottom() + u(2), 0, u(kLine)}, "DEMONSTRATION", {kSmall, ink::kNavy},
             ink::kWhite);

  Plate line = {left, u.height() - u(kMargin + 45), 0, u(17)};
  line.y =
      draw_label(u, line, "NO REVS DISC IS LOADED", {kMedium, ink::kNavy}, ink::kYellow).bottom();
  line = {left, line.y + u(1), 0, u(kLine)};
  for (const char* words : {"Load your .ssd or .dsd image as content, or put",
                            "it in the folder \"revs\" inside the system folder."}) {
    draw_label(u, line, words, {kSmall, ink::kWhite, Align::kLeft, kMixed}, ink::kNavy);
    line.y += line.height + u(1);
  }
}

}  // namespace revs::ui
