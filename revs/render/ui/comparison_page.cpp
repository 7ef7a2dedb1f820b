#include "revs/render/ui/comparison_page.hpp"

#include "revs/render/remastered/space.hpp"
#include "revs/render/ui/page_parts.hpp"

namespace revs::ui {
namespace {

using remastered::between;
using remastered::ramp;

constexpr Rgb kBestInk = 0x58C8F8;
constexpr Rgb kLossInk = 0xFF5040;

struct Graph {
  const char* label;
  int height;  // in units
  int (*percent)(const LapTelemetry::Sample& sample);
};

constexpr std::array<Graph, 4> kGraphs = {{
    {"SPEED", 58, [](const LapTelemetry::Sample& at) { return at.speed.count * 100 / (84 * 256); }},
    {"THROTTLE", 28, [](const LapTelemetry::Sample& at) { return at.pedal; }},
    {"BRAKE", 28, [](const LapTelemetry::Sample& at) { return -at.pedal; }},
    {"GEAR", 28,
     [](const LapTelemetry::Sample& at) { return (static_cast<int>(at.gear) - 1) * 20; }},
}};

void draw_curve(const Easel& u, const Graph& graph, const LapTelemetry& trace, const Plate& area,
                Rgb ink) {
  const int weight = u(1);
  const auto row_at = [&](int column) {
    const int place = std::min(column * (LapTelemetry::kMarks - 1) * 256 / area.width,
                               (LapTelemetry::kMarks - 1) * 256 - 1);
    const auto percent = [&](int mark) { return std::clamp(graph.percent(trace[mark]), 0, 100); };
    const int value =
        between(256 * percent(place / 256), 256 * percent(place / 256 + 1), place % 256);
    return area.bottom() - weight - value * (area.height - weight) / (256 * 100);
  };
  for (int column = 0, row = row_at(0); column < area.width; ++column) {
    const int before = std::exchange(row, row_at(column + 1));
    u.box({area.x + column, std::min(before, row), weight, std::abs(row - before) + weight}, ink);
  }
}

void draw_graph(const Easel& u, const Graph& graph, const Comparison& comparison,
                const Plate& plate) {
  u.box(plate, ink::kNavy);
  const Plate area = {plate.x + u(2), plate.y + u(11), plate.width - u(5), plate.height - u(13)};
  const auto rule = [&](int mark, int width, Rgb colour) {
    u.box({area.x + mark * area.width / LapTelemetry::kMarks - width / 2, plate.y, width,
           plate.height},
          colour);
  };
  if (comparison.costliest_mark)
    rule(std::clamp(*comparison.costliest_mark, 4, 188), u(8), 0x582830);
  for (int sector = 1; sector < kSectors; ++sector)
    rule(sector * LapTelemetry::kMarksInSector, u(1), ink::kSlate);
  u.write({area.x, plate.y, 0, u(11)}, graph.label, {kSmall, ink::kPale});
  draw_curve(u, graph, comparison.other, area, kBestInk);
  draw_curve(u, graph, comparison.last, area, ink::kYellow);
}

/// Returns the row below.
int draw_lap_times(const Easel& u, const Comparison& comparison, Plate plate) {
  const auto row = [&](const Text& label, const Text& value, Rgb colour) {
    u.slab(plate, ink::kNavy);
    const int room = plate.width - u(11) - u.text_width(value, {kSmall, colour});
    u.write(plate.inset(u(4)), clipped(u, label, room), {kSmall, ink::kPale});
    u.write(plate.inset(u(4)), value, {kSmall, colour, Lettering::Align::kRight});
    plate.y += plate.height + u(1);
  };
  row(comparison.last_label, time_text(comparison.last.time(), 1), ink::kYellow);
  row(comparison.other_label, time_text(comparison.other.time(), 1), kBestInk);
  row("IDEAL", time_text(comparison.best_possible, 1), ink::kPurple);
  for (int sector = 0; sector < kSectors; ++sector) {
    const int lost = comparison.last.sector(sector) - comparison.other.sector(sector);
    row(Text("SECTOR ") << sector + 1, gap_text(std::abs(lost), lost > 0),
        lost > 0 ? kLossInk : ink::kGreen);
  }
  return plate.y;
}

}  // namespace

void draw_comparison(const Easel& easel, const Comparison& comparison, HudMap& map,
                     const Scene& scene) {
  const Easel& u = easel;
  constexpr int kGraphsTop = 54;
  const int left = page_left(u);
  const int side = u(98);
  const int panel = u.width() - left - u(2) - side;
  Plate plate = {left, u(kGraphsTop), panel - u(5) - left, 0};
  for (const Graph& graph : kGraphs) {
    plate.height = u(graph.height);
    draw_graph(u, graph, comparison, plate);
    plate.y += plate.height + u(1);
  }

  const int below = draw_lap_times(u, comparison, {panel, u(kGraphsTop - 28), side, u(11)});
  const Plate ground = {panel, below + u(1), side, plate.y - below - u(2)};
  u.box(ground, ink::kNavy);
  std::array<Rgb, LapTelemetry::kMarks> colours;
  for (int mark = 0; mark < LapTelemetry::kMarks; ++mark) {
    const int lost = comparison.lost_near(mark);
    colours[mark] = mix(ink::kPale, lost > 0 ? kLossInk : ink::kGreen, ramp(2, 16, std::abs(lost)));
  }
  map.draw_centred(u, scene, {ground.x + ground.width / 2, ground.y + ground.height / 2},
                   std::min({ground.width, ground.height, Stencils::kLargest - 2}), colours);
}

}  // namespace revs::ui
