#include "revs/render/ui/replay_overlay.hpp"

#include "revs/render/ui/page_parts.hpp"

namespace revs::ui {
namespace {

void draw_progress(const Graphics& gfx, const ReplayIndex& replay_index, u32 first, u32 snapshot,
                   const Rect& bar) {
  const auto column = [&](u32 number) {
    return bar.x + static_cast<int>(i64{bar.width} * std::min(number, replay_index.length()) /
                                    replay_index.length());
  };
  gfx.box({bar.x - gfx.px(1), bar.y - gfx.px(1), bar.width + gfx.px(2), bar.height + gfx.px(2)},
          ink::kNavy);
  gfx.box({column(first), bar.y, bar.right() - column(first), bar.height}, ink::kDim);
  gfx.box({column(first), bar.y, column(snapshot) - column(first), bar.height}, ink::kWhite);
  for (const ReplayIndex::Highlight& highlight : replay_index.highlights()) {
    gfx.box({column(highlight.snapshot) - gfx.px(1), bar.y - gfx.px(2), gfx.px(2),
             bar.height + gfx.px(4)},
            highlight.crash ? ink::kRed : ink::kYellow);
  }
}

void draw_watched_driver(const Graphics& gfx, const Scene& scene, Rect rect) {
  const int driver = scene.watched().driver;
  const Tick& tick = scene.tick;
  Page::Row row = {tick.place.count == 0 ? Text() : Text() << int{tick.place.count},
                   trimmed(printable(scene.names[driver])), time_text(tick.timing.clock, 1)};
  row.driver = driver;
  draw_table_row(gfx, row, rect);
}

}  // namespace

void draw_replay_overlay(const Graphics& gfx, const Scene& scene, const ReplayControls& controls,
                         const ReplayIndex& replay_index, u32 first, u32 snapshot,
                         InputStyle style) {
  constexpr std::array<const char*, 4> kAngles = {"TV", "CHASE", "COCKPIT", "HELICOPTER"};
  const int left = page_left(gfx);
  const Playback& playback = controls.playback();
  Rect tab = draw_label(gfx, {left, gfx.px(kMargin), 0, gfx.px(kTextRow)}, "REPLAY",
                        {kSmall, ink::kWhite}, ink::kRed);
  const auto add_tab = [&](std::string_view text, Rgb background) {
    if (text.empty()) return;
    tab = draw_label(gfx, {tab.right() + gfx.px(2), tab.y, 0, tab.height}, text,
                     {kSmall, ink::kNavy}, background);
  };
  draw_watched_driver(gfx, scene, {left, tab.bottom() + gfx.px(2), gfx.px(170), gfx.px(kTextRow)});
  if (controls.shows_help()) {
    add_tab(kAngles[static_cast<int>(playback.camera)], ink::kWhite);
    if (playback.car == Playback::kDirectorsChoice && replay_index.is_race())
      add_tab("DIRECTOR", ink::kWhite);
  }
  add_tab(controls.pace(), ink::kYellow);
  if (!controls.shows_help()) return;

  const int upper_row = legend_top(gfx) - gfx.px(kTextRow);
  draw_progress(gfx, replay_index, first, snapshot,
                {left, upper_row - gfx.px(10), gfx.width() - 2 * left, gfx.px(4)});
  draw_legend(
      gfx, {{{Control::kLeftRight, "wind"}, {Control::kUpDown, "speed"}, {Control::kJump, "jump"}}},
      style, upper_row);
  draw_legend(gfx,
              {{{Control::kPlayOrStop, controls.is_paused() ? "play" : "pause"},
                {Control::kCamera, "camera"},
                {Control::kCar, "car"},
                {Control::kLeaveReplay, "back"}}},
              style);
}

}  // namespace revs::ui
