#include "revs/render/ui/comparison_page.hpp"

#include "revs/render/interpolation.hpp"
#include "revs/render/ui/page_parts.hpp"

namespace revs::ui {
namespace {

constexpr Rgb kBestInk = 0x58C8F8;
constexpr Rgb kCostliestBand = 0x582830;  // marks where most time was lost

constexpr Speed kTopOfSpeedGraph = speed_steps(84);  // 153 mph

struct Graph {
  const char* label;
  int height;                                          // in units
  int (*percent)(const LapTelemetry::Sample& sample);  // of the graph's height
};

constexpr std::array<Graph, 4> kGraphs = {{
    {"SPEED", 58,
     [](const LapTelemetry::Sample& at) { return at.speed.count * 100 / kTopOfSpeedGraph.count; }},
    {"THROTTLE", 28, [](const LapTelemetry::Sample& at) { return at.pedal; }},
    {"BRAKE", 28, [](const LapTelemetry::Sample& at) { return -at.pedal; }},
    {"GEAR", 28,
     [](const LapTelemetry::Sample& at) { return (static_cast<int>(at.gear) - 1) * 20; }},
}};

void draw_curve(const Graphics& gfx, const Graph& graph, const LapTelemetry& trace,
                const Rect& area, Rgb ink) {
  const int weight = gfx.px(1);
  const auto row_at = [&](int column) {
    // A column falls between two of the trace's marks, so its value is interpolated.
    constexpr int kParts = Fraction::kParts;
    constexpr int kLapParts = (LapTelemetry::kMarks - 1) * kParts;
    const int place = std::min(column * kLapParts / area.width, kLapParts - 1);
    const auto fine_percent = [&](int mark) {
      return kParts * std::clamp(graph.percent(trace[mark]), 0, 100);
    };
    const int value = lerp(fine_percent(place / kParts), fine_percent(place / kParts + 1),
                           Fraction{place % kParts});
    return area.bottom() - weight - value * (area.height - weight) / (kParts * 100);
  };
  for (int column = 0, row = row_at(0); column < area.width; ++column) {
    const int before = std::exchange(row, row_at(column + 1));
    gfx.box({area.x + column, std::min(before, row), weight, std::abs(row - before) + weight}, ink);
  }
}

void draw_graph(const Graphics& gfx, const Graph& graph, const Comparison& comparison,
                const Rect& rect) {
  gfx.box(rect, ink::kNavy);
  const Rect area = {rect.x + gfx.px(2), rect.y + gfx.px(11), rect.width - gfx.px(5),
                     rect.height - gfx.px(13)};
  const auto rule = [&](int mark, int width, Rgb colour) {
    gfx.box(
        {area.x + mark * area.width / LapTelemetry::kMarks - width / 2, rect.y, width, rect.height},
        colour);
  };
  if (comparison.costliest_mark)
    rule(std::clamp(*comparison.costliest_mark, 4, 188), gfx.px(8), kCostliestBand);
  for (int sector = 1; sector < kSectors; ++sector)
    rule(sector * LapTelemetry::kMarksInSector, gfx.px(1), ink::kSlate);
  gfx.write({area.x, rect.y, 0, gfx.px(11)}, graph.label, {kSmall, ink::kPale});
  draw_curve(gfx, graph, comparison.other, area, kBestInk);
  draw_curve(gfx, graph, comparison.last, area, ink::kYellow);
}

/// Returns the y of the first free row below.
int draw_lap_times(const Graphics& gfx, const Comparison& comparison, Rect rect) {
  const auto row = [&](const Text& label, const Text& value, Rgb colour) {
    gfx.slanted_box(rect, ink::kNavy);
    const int room = rect.width - gfx.px(11) - gfx.text_width(value, {kSmall, colour});
    gfx.write(rect.inset(gfx.px(4)), clipped(gfx, label, room), {kSmall, ink::kPale});
    gfx.write(rect.inset(gfx.px(4)), value, {kSmall, colour, TextStyle::Align::kRight});
    rect.y += rect.height + gfx.px(1);
  };
  row(comparison.last_label, time_text(comparison.last.time(), 1), ink::kYellow);
  row(comparison.other_label, time_text(comparison.other.time(), 1), kBestInk);
  row("IDEAL", time_text(comparison.best_possible, 1), ink::kPurple);
  for (int sector = 0; sector < kSectors; ++sector) {
    const int lost = comparison.last.sector(sector) - comparison.other.sector(sector);
    row(Text("SECTOR ") << sector + 1, gap_text(std::abs(lost), lost > 0),
        lost > 0 ? meaning::kLoss : meaning::kGain);
  }
  return rect.y;
}

}  // namespace

void draw_comparison(const Graphics& gfx, const Comparison& comparison, HudMap& map,
                     const Scene& scene) {
  constexpr int kGraphsTop = 54;
  const int left = page_left(gfx);
  const int side = gfx.px(98);
  const int panel = gfx.width() - left - gfx.px(2) - side;
  Rect rect = {left, gfx.px(kGraphsTop), panel - gfx.px(5) - left, 0};
  for (const Graph& graph : kGraphs) {
    rect.height = gfx.px(graph.height);
    draw_graph(gfx, graph, comparison, rect);
    rect.y += rect.height + gfx.px(1);
  }

  const int below =
      draw_lap_times(gfx, comparison, {panel, gfx.px(kGraphsTop - 28), side, gfx.px(11)});
  const Rect ground = {panel, below + gfx.px(1), side, rect.y - below - gfx.px(2)};
  gfx.box(ground, ink::kNavy);
  // A mark is at its strongest where 0.16 s was lost or gained. A loss also thickens the road, and
  // a gain thins it.
  std::array<HudMap::Mark, LapTelemetry::kMarks> marks{};
  for (int mark = 0; mark < LapTelemetry::kMarks; ++mark) {
    const int lost = comparison.lost_near(mark);
    const Fraction strength = ramp(2, 16, std::abs(lost));
    marks[mark] = {mix(ink::kPale, lost > 0 ? meaning::kLoss : meaning::kGain, strength),
                   lerp(7, lost > 0 ? 13 : 5, strength)};
  }
  map.draw_centred(gfx, scene, {ground.x + ground.width / 2, ground.y + ground.height / 2},
                   std::min({ground.width, ground.height, MaskCache::kLargest - 2}), marks);
}

}  // namespace revs::ui
