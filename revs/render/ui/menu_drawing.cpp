#include "revs/render/ui/menu_drawing.hpp"

#include "revs/render/livery.hpp"
#include "revs/render/ui/comparison_page.hpp"
#include "revs/render/ui/page_parts.hpp"

namespace revs::ui {
namespace {

// In units.
constexpr int kPanelWidth = 98;
constexpr int kRowHeight = MenuPage::kPitch - 2;

void draw_logo(const Easel& u, int left) {
  const Plate name = draw_label(u, {left, u(12), 0, u(40)}, "REVS", {28, ink::kWhite}, ink::kRed);
  draw_chequers(u, name.right() + u(3), name.y, name.height);
}

void draw_heading(const Easel& u, const MenuPage& page, int left) {
  const Page& list = page.list;
  Plate plate = {left, u(list.subtitle.empty() ? 26 : 14), 0, u(24)};
  if (page.can_go_back) {
    const Plate tab = {left, plate.y, u(18), plate.height};
    u.slab(tab, ink::kNavy);
    u.chevron(tab, {-1, 0}, 10, ink::kWhite);
    plate.x = tab.right() + u(2);
  }
  const int size = list.title.view().size() > 14 ? kLarge : 14;
  plate = draw_label(u, plate, list.title, {size, ink::kWhite}, ink::kRed);
  draw_chequers(u, plate.right() + u(2), plate.y, plate.height);
  if (list.subtitle.empty()) return;
  draw_label(u, {left, plate.bottom() + u(2), 0, u(kLine)}, list.subtitle, {kSmall, ink::kNavy},
             ink::kWhite);
}

void draw_item(const Easel& u, const Page::Row& row, const Plate& plate) {
  const bool bright = row.chosen && !row.refused;
  const Rgb colour = row.chosen ? ink::kNavy : row.refused ? ink::kDim : ink::kWhite;
  u.slab(plate, bright ? ink::kYellow : row.chosen ? ink::kPale : ink::kNavy);
  const Plate key = {plate.x, plate.y, row.key.empty() ? 0 : u(17), plate.height};
  u.slab(key, row.chosen ? ink::kWhite : ink::kSlate);
  u.write(key, row.key, {kMedium, row.chosen ? ink::kNavy : ink::kPale, Align::kCentre});
  const Plate label = {key.right() + u(6), plate.y, 0, plate.height};
  if (row.value.empty()) {
    const bool fits = u.text_width(row.label, {kMedium, 0}) < plate.width - key.width - u(10);
    return u.write(label, row.label, {fits ? kMedium : kSmall, colour});
  }
  u.write(label, row.label, {kSmall, row.chosen ? ink::kNavy : ink::kPale});
  const int width = u(MenuPage::kValueWidth + 2);
  const Plate value = {plate.right() - width, plate.y, width, plate.height};
  u.slab(value, row.chosen ? ink::kWhite : ink::kSlate);
  u.write(value, clipped(u, row.value, width - u(10)), {kSmall, colour, Align::kCentre});
  if (row.refused) return;
  const Rgb arrows = row.chosen ? ink::kRed : ink::kDim;
  u.chevron({value.x, plate.y, u(9), plate.height}, {-1, 0}, 5, arrows);
  u.chevron({value.right() - u(8), plate.y, u(9), plate.height}, {1, 0}, 5, arrows);
}

void draw_figure(const Easel& u, const MenuPage& page, Plate plate) {
  if (page.figure.empty()) return;
  plate.height = u(31);
  u.slab(plate, ink::kNavy);
  u.write({plate.x + u(3), plate.y + u(2), plate.width, u(11)}, page.figure_label,
          {kSmall, ink::kPale, Align::kCentre});
  u.write({plate.x, plate.y + u(13), plate.width, u(16)}, page.figure,
          {kLarge, ink::kYellow, Align::kCentre});
}

void draw_track(const Easel& u, const MenuPage& page, HudMap& map, const Scene& scene, int left) {
  const Plate name = {left, u(MenuPage::kTop), u(kPanelWidth), u(kLine)};
  u.slab(name, ink::kWhite);
  u.write(name, clipped(u, page.track, name.width - u(4)), {kSmall, ink::kNavy, Align::kCentre});
  const Plate ground = {left + u(2), name.bottom() + u(2), name.width, u(83)};
  u.shade(ground, ink::kNavy);
  map.draw_centred(u, scene, {ground.x + ground.width / 2, ground.y + ground.height / 2},
                   std::min(ground.height - u(2), Stencils::kLargest - 2));
  draw_figure(u, page, {left, ground.bottom() + u(2), name.width, 0});
}

void draw_rows(const Easel& u, const Page& table, Plate plate) {
  for (const Page::Row& row : table.rows()) {
    draw_table_row(u, row, plate);
    plate.y += plate.height + u(1);
  }
}

/// The winner's step is in the middle. Each driver is a helmet and overalls in their car's colours.
void draw_podium(const Easel& u, const Page& table, int middle) {
  constexpr std::array<Rgb, 3> kMetals = {ink::kYellow, 0xC8D0E0, 0xD08848};
  for (const int place : {2, 1, 0}) {
    const Page::Row& row = table.row_list[place];
    const int x = middle + u(place == 0 ? 0 : place == 1 ? -94 : 94);
    const Plate step = {x - u(46), u(140 + 10 * place), u(92), u(64 - 10 * place)};
    const Rgb colour = kLiveries[row.driver.value_or(0)].body;
    const auto limb = [&](int left, int above, int width, int height, Rgb paint) {
      u.box({x + u(left), step.y - u(above), u(width), u(height)}, paint);
    };
    for (const int side : {-1, 1}) {
      limb(4 * side - 3, 16, 6, 16, tone(colour, 75));
      limb(10 * side - 2, place == 0 ? 48 : 34, 4, 17, tone(colour, 85));
    }
    limb(-8, 35, 16, 20, colour);
    u.disc({x * kFine, (step.y - u(42)) * kFine}, u(7 * kFine), ink::kWhite);
    limb(-5, 44, 10, 4, ink::kNavy);
    if (place == 0) {
      limb(-12, 53, 24, 3, ink::kYellow);
      limb(-2, 58, 4, 5, ink::kYellow);
      limb(-7, 68, 14, 10, ink::kYellow);
    }
    u.box(step, ink::kNavy);
    u.box({step.x, step.y, step.width, u(3)}, kMetals[place]);
    const auto line = [&](int below) {
      return Plate{step.x, step.y + u(below), step.width, u(kLine)};
    };
    u.write(line(5), row.key, {kLarge, kMetals[place], Align::kCentre});
    u.write(line(18), row.label, {kSmall, row.chosen ? ink::kYellow : ink::kWhite, Align::kCentre});
    u.write(line(29), row.value, {kSmall, ink::kPale, Align::kCentre});
  }
}

void draw_gauge(const Easel& u, const Gauge& gauge, const Plate& plate) {
  u.slab(plate, ink::kNavy);
  u.write({plate.x + u(7), plate.y + u(1), 0, u(10)}, gauge.label, {kSmall, ink::kPale});
  const Plate bar = {plate.x + u(5), plate.y + u(12), plate.width - u(9), u(6)};
  const int reach = gauge.two_way ? bar.width / 2 : bar.width;
  const int zero = bar.right() - reach;
  const int length =
      std::clamp(gauge.travel, gauge.two_way ? -kFullTravel : 0, kFullTravel) * reach / kFullTravel;
  u.slab(bar, ink::kSlate);
  u.slab({zero + std::min(length, 0), bar.y, std::abs(length), bar.height},
         gauge.two_way ? ink::kYellow : ink::kGreen);
  u.slab({zero, bar.y, u(1) + 1, bar.height}, ink::kWhite);
}

}  // namespace

void draw_menu(const Easel& easel, const MenuPage& page, InputStyle style, HudMap& map,
               const Scene* scene) {
  const Easel& u = easel;
  const int left = page_left(u);
  const int right = u.width() - left - u(2);
  const int width = u(page.width);
  if (page.is_front_page) {
    draw_logo(u, left);
  } else {
    draw_heading(u, page, left);
  }
  int units = MenuPage::kTop;
  for (const Page::Row& row : page.list.rows()) {
    draw_item(u, row, {left + (row.chosen ? u(4) : 0), u(units), width, u(kRowHeight)});
    units += MenuPage::kPitch;
  }

  using Panel = MenuPage::Panel;
  const Panel panel = page.panel;
  const int below = u(units);
  if (scene && (panel == Panel::kTrack || panel == Panel::kRecords))
    draw_track(u, page, map, *scene, right - u(kPanelWidth));
  if (panel == Panel::kRecords) draw_rows(u, page.table, {left, below + u(1), width, u(kLine - 1)});
  if (panel == Panel::kPodium) draw_podium(u, page.table, std::min(left + u(190), right - u(140)));
  if (scene && page.comparison) draw_comparison(u, *page.comparison, map, *scene);
  if (panel == Panel::kTable) {
    draw_figure(u, page, {left, below + u(6), width, 0});
    draw_rows(u, page.table, {right - u(176), u(MenuPage::kTop), u(176), u(kLine)});
  }
  Plate gauge = {right - u(kPanelWidth), u(MenuPage::kTop), u(kPanelWidth), u(21)};
  for (const Gauge& each : page.gauges) {
    if (!each.label.empty()) draw_gauge(u, each, gauge);
    gauge.y += gauge.height + u(1);
  }

  draw_note(u, page.list.note, legend_top(u) - u(kLine + 2));
  draw_legend(u, page.list.legend, style);
}

}  // namespace revs::ui
