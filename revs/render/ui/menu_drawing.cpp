#include "revs/render/ui/menu_drawing.hpp"

#include "revs/render/livery.hpp"
#include "revs/render/ui/comparison_page.hpp"
#include "revs/render/ui/page_parts.hpp"

namespace revs::ui {
namespace {

// These are in units.
constexpr int kPanelWidth = 98;

constexpr Rgb kBacking = 0x0A0E1A;

/// Gold, silver and bronze.
constexpr std::array<Rgb, 3> kMetals = {ink::kYellow, 0xC8D0E0, 0xD08848};

/// Whether there is too little room for a car between a page's items and its panel.
bool is_narrow(const Graphics& gfx) { return gfx.width() < gfx.px(400); }

void draw_logo(const Graphics& gfx, int left) {
  const Rect name =
      draw_label(gfx, {left, gfx.px(12), 0, gfx.px(40)}, "REVS", {28, ink::kWhite}, ink::kRed);
  draw_chequers(gfx, name.right() + gfx.px(3), name.y, name.height);
}

void draw_heading(const Graphics& gfx, const MenuPage& page, int left) {
  const Page& list = page.list;
  Rect rect = {left, gfx.px(list.subtitle.empty() ? 26 : 14), 0, gfx.px(24)};
  if (page.can_go_back) {
    const Rect tab = {left, rect.y, gfx.px(18), rect.height};
    gfx.slanted_box(tab, ink::kNavy);
    gfx.chevron(tab, {-1, 0}, 10, ink::kWhite);
    rect.x = tab.right() + gfx.px(2);
  }
  const int size = list.title.view().size() > 14 ? kLarge : 14;
  rect = draw_label(gfx, rect, list.title, {size, ink::kWhite}, ink::kRed);
  draw_chequers(gfx, rect.right() + gfx.px(2), rect.y, rect.height);
  if (list.subtitle.empty()) return;
  draw_label(gfx, {left, rect.bottom() + gfx.px(2), 0, gfx.px(kTextRow)}, list.subtitle,
             {kSmall, ink::kNavy}, ink::kWhite);
}

/// Draws one row of a menu: its key if it has one, its label, and any value between two arrows.
void draw_item(const Graphics& gfx, const Page::Row& row, const Rect& rect) {
  const bool bright = row.chosen && !row.refused;
  const Rgb colour = row.chosen ? ink::kNavy : row.refused ? ink::kDim : ink::kWhite;
  gfx.slanted_box(rect, bright ? ink::kYellow : row.chosen ? ink::kPale : ink::kNavy);
  const Rect key = {rect.x, rect.y, row.key.empty() ? 0 : gfx.px(17), rect.height};
  gfx.slanted_box(key, row.chosen ? ink::kWhite : ink::kSlate);
  gfx.write(key, row.key, {kMedium, row.chosen ? ink::kNavy : ink::kPale, Align::kCentre});
  const Rect label = {key.right() + gfx.px(6), rect.y, 0, rect.height};
  if (row.value.empty()) {
    const bool fits = gfx.text_width(row.label, {kMedium, 0}) < rect.width - key.width - gfx.px(10);
    return gfx.write(label, row.label, {fits ? kMedium : kSmall, colour});
  }
  gfx.write(label, row.label, {kSmall, row.chosen ? ink::kNavy : ink::kPale});
  const int width = gfx.px(MenuPage::kValueWidth + 2);
  const Rect value = {rect.right() - width, rect.y, width, rect.height};
  gfx.slanted_box(value, row.chosen ? ink::kWhite : ink::kSlate);
  gfx.write(value, clipped(gfx, row.value, width - gfx.px(10)), {kSmall, colour, Align::kCentre});
  if (row.refused) return;
  const Rgb arrows = row.chosen ? ink::kRed : ink::kDim;
  gfx.chevron({value.x, rect.y, gfx.px(9), rect.height}, {-1, 0}, 5, arrows);
  gfx.chevron({value.right() - gfx.px(8), rect.y, gfx.px(9), rect.height}, {1, 0}, 5, arrows);
}

/// Draws the page's one headline number, such as a lap record, under its label.
void draw_figure(const Graphics& gfx, const MenuPage& page, Rect rect) {
  if (page.figure.empty()) return;
  rect.height = gfx.px(31);
  gfx.slanted_box(rect, ink::kNavy);
  gfx.write({rect.x + gfx.px(3), rect.y + gfx.px(2), rect.width, gfx.px(11)}, page.figure_label,
            {kSmall, ink::kPale, Align::kCentre});
  gfx.write({rect.x, rect.y + gfx.px(13), rect.width, gfx.px(16)}, page.figure,
            {kLarge, ink::kYellow, Align::kCentre});
}

/// Draws a medal at the left of a row, and some words beside it. `place` is 0 for bronze.
void draw_medal(const Graphics& gfx, const Rect& row, std::size_t place, bool is_won,
                std::string_view words) {
  const Rgb metal = kMetals[kMetals.size() - 1 - place];
  const Graphics::Point centre = {(row.x + gfx.px(8)) * kSubpixels,
                                  (2 * row.y + row.height) * kSubpixels / 2};
  gfx.disc(centre, gfx.px(4 * kSubpixels), metal);
  if (!is_won) gfx.disc(centre, gfx.px(3 * kSubpixels), ink::kNavy);
  gfx.write({row.x + gfx.px(15), row.y, 0, row.height}, words,
            {kSmall, is_won ? metal : ink::kWhite});
}

Text medal_words(const MedalBoard& board, std::size_t place) {
  constexpr std::array<const char*, 3> kNames = {"BRONZE ", "SILVER ", "GOLD   "};
  return Text(kNames[place]) << board.times[place].view();
}

void draw_all_medals(const Graphics& gfx, const MedalBoard& board, const Rect& ground) {
  gfx.box(ground, ink::kNavy);
  Rect row = {ground.x, ground.y + gfx.px(3), ground.width, gfx.px(18)};
  gfx.write(row, board.heading, {kSmall, ink::kPale, Align::kCentre});
  for (std::size_t place = kMedals.size(); place-- > 0;) {
    row.y += row.height;
    draw_medal(gfx, row, place, board.earned >= kMedals[place], medal_words(board, place));
  }
}

void draw_next_medal(const Graphics& gfx, const MedalBoard& board, const Rect& row) {
  const std::size_t place = std::min(static_cast<std::size_t>(board.earned), kMedals.size() - 1);
  gfx.slanted_box(row, ink::kNavy);
  draw_medal(gfx, row, place, board.earned == Medal::kGold, medal_words(board, place));
}

void draw_honours(const Graphics& gfx, const Honours& honours, int left) {
  Rect row = {left, gfx.px(14), gfx.px(kPanelWidth), gfx.px(kTextRow)};
  for (const Text* words : {&honours.pace, &honours.wins}) {
    gfx.slanted_box(row, ink::kNavy);
    gfx.write(row, *words,
              {kSmall, words == &honours.pace ? ink::kYellow : ink::kWhite, Align::kCentre});
    row.y += row.height + gfx.px(1);
  }
  gfx.slanted_box(row, ink::kNavy);
  for (std::size_t place = kMedals.size(); place-- > 0; row.x += gfx.px(31))
    draw_medal(gfx, row, place, honours.medals[place] > 0, Text() << honours.medals[place]);
}

/// `scene` is null until the circuit has been surveyed.
void draw_track(const Graphics& gfx, const MenuPage& page, HudMap& map, const Scene* scene,
                int left) {
  const Rect name = {left, gfx.px(MenuPage::kTop), gfx.px(kPanelWidth), gfx.px(kTextRow)};
  gfx.slanted_box(name, ink::kWhite);
  gfx.write(name, clipped(gfx, page.track, name.width - gfx.px(4)),
            {kSmall, ink::kNavy, Align::kCentre});
  if (page.honours) draw_honours(gfx, *page.honours, left);
  // On a narrow front page the map would hide the race.
  if (page.is_front_page && is_narrow(gfx)) return;
  const Rect ground = {left + gfx.px(2), name.bottom() + gfx.px(2), name.width, gfx.px(83)};
  draw_figure(gfx, page, {left, ground.bottom() + gfx.px(2), name.width, 0});
  if (page.medals && page.medals->lists_all) return draw_all_medals(gfx, *page.medals, ground);
  gfx.translucent_box(ground, ink::kNavy);
  if (scene)
    map.draw_centred(gfx, *scene, {ground.x + ground.width / 2, ground.y + ground.height / 2},
                     std::min(ground.height - gfx.px(2), MaskCache::kLargest - 2));
  if (page.medals)
    draw_next_medal(gfx, *page.medals,
                    {left, ground.bottom() + gfx.px(34), name.width, name.height});
}

void draw_rows(const Graphics& gfx, const Page& table, Rect rect) {
  for (const Page::Row& row : table.rows()) {
    draw_table_row(gfx, row, rect);
    rect.y += rect.height + gfx.px(1);
  }
}

/// Draws a bar that shows how far a stick or a pedal has moved.
void draw_gauge(const Graphics& gfx, const Gauge& gauge, const Rect& rect) {
  gfx.slanted_box(rect, ink::kNavy);
  gfx.write({rect.x + gfx.px(7), rect.y + gfx.px(1), 0, gfx.px(10)}, gauge.label,
            {kSmall, ink::kPale});
  const Rect bar = {rect.x + gfx.px(5), rect.y + gfx.px(12), rect.width - gfx.px(9), gfx.px(6)};
  const int reach = gauge.two_way ? bar.width / 2 : bar.width;
  const int zero = bar.right() - reach;
  const int length =
      std::clamp(gauge.travel, gauge.two_way ? -kFullTravel : 0, kFullTravel) * reach / kFullTravel;
  gfx.slanted_box(bar, ink::kSlate);
  gfx.slanted_box({zero + std::min(length, 0), bar.y, std::abs(length), bar.height},
                  gauge.two_way ? ink::kYellow : ink::kGreen);
  gfx.slanted_box({zero, bar.y, gfx.px(1) + 1, bar.height}, ink::kWhite);
}

}  // namespace

ClearColumns columns_left_clear(const Graphics& gfx, const MenuPage& page) {
  const int items_end = page_left(gfx) + gfx.px(page.width + 6);
  const bool has_panel = page.panel != MenuPage::Panel::kNone && !is_narrow(gfx);
  return {items_end, gfx.width() - (has_panel ? page_left(gfx) + gfx.px(kPanelWidth) : 0)};
}

void draw_menu(const Graphics& gfx, const MenuPage& page, InputStyle style, HudMap& map,
               const Scene* scene) {
  const int left = page_left(gfx);
  const int right = gfx.width() - left - gfx.px(2);
  const int width = gfx.px(page.width);
  if (page.is_front_page) {
    draw_logo(gfx, left);
  } else {
    draw_heading(gfx, page, left);
  }
  // A backing keeps moving scenery from flickering between the rows.
  const int row_height = page.pitch - 2;
  int units = MenuPage::kTop;
  const int rows = static_cast<int>(page.list.row_count);
  if (rows > 1)
    gfx.box({left + gfx.px(3), gfx.px(units), width - gfx.px(3),
             gfx.px((rows - 1) * page.pitch + row_height)},
            kBacking);
  for (const Page::Row& row : page.list.rows()) {
    draw_item(gfx, row,
              {left + (row.chosen ? gfx.px(4) : 0), gfx.px(units), width, gfx.px(row_height)});
    units += page.pitch;
  }

  using Panel = MenuPage::Panel;
  const Panel panel = page.panel;
  const int below = gfx.px(units);
  if (page.circuit != CircuitId::kNone && (panel == Panel::kTrack || panel == Panel::kRecords))
    draw_track(gfx, page, map, scene, right - gfx.px(kPanelWidth));
  if (panel == Panel::kRecords)
    draw_rows(gfx, page.table, {left, below + gfx.px(1), width, gfx.px(kTextRow - 1)});
  // The podium itself is in the view behind the page.
  if (panel == Panel::kPodium)
    draw_rows(gfx, page.table,
              {left, legend_top(gfx) - gfx.px(4 * kTextRow + 8), gfx.px(150), gfx.px(kTextRow)});
  if (scene && page.comparison) draw_comparison(gfx, *page.comparison, map, *scene);
  if (panel == Panel::kTable) {
    draw_figure(gfx, page, {left, below + gfx.px(6), width, 0});
    draw_rows(gfx, page.table,
              {right - gfx.px(176), gfx.px(MenuPage::kTop), gfx.px(176), gfx.px(kTextRow)});
  }
  Rect gauge = {right - gfx.px(kPanelWidth), gfx.px(MenuPage::kTop), gfx.px(kPanelWidth),
                gfx.px(21)};
  for (const Gauge& each : page.gauges) {
    if (!each.label.empty()) draw_gauge(gfx, each, gauge);
    gauge.y += gauge.height + gfx.px(1);
  }

  draw_note(gfx, page.list.note, legend_top(gfx) - gfx.px(kTextRow + 2));
  draw_legend(gfx, page.list.legend, style);
}

}  // namespace revs::ui
