#include "revs/render/ui/replay_overlay.hpp"

#include "revs/render/ui/page_parts.hpp"

namespace revs::ui {
namespace {

void draw_progress(const Easel& u, const ReplayIndex& replay_index, u32 first, u32 moment,
                   const Plate& bar) {
  const auto column = [&](u32 number) {
    return bar.x + static_cast<int>(i64{bar.width} * std::min(number, replay_index.length()) /
                                    replay_index.length());
  };
  u.box({bar.x - u(1), bar.y - u(1), bar.width + u(2), bar.height + u(2)}, ink::kNavy);
  u.box({column(first), bar.y, bar.right() - column(first), bar.height}, ink::kDim);
  u.box({column(first), bar.y, column(moment) - column(first), bar.height}, ink::kWhite);
  for (const ReplayIndex::Highlight& highlight : replay_index.highlights()) {
    u.box({column(highlight.snapshot) - u(1), bar.y - u(2), u(2), bar.height + u(4)},
          highlight.crash ? ink::kRed : ink::kYellow);
  }
}

void draw_watched_driver(const Easel& u, const Scene& scene, Plate plate) {
  const int driver = scene.watched().driver;
  const Tick& tick = scene.tick;
  Page::Row row = {tick.place.count == 0 ? Text() : Text() << int{tick.place.count},
                   trimmed(printable(scene.names[driver])), time_text(tick.timing.clock, 1)};
  row.driver = driver;
  draw_table_row(u, row, plate);
}

}  // namespace

void draw_replay_overlay(const Easel& easel, const Scene& scene, const ReplayControls& controls,
                         const ReplayIndex& replay_index, u32 first, u32 moment, InputStyle style) {
  const Easel& u = easel;
  constexpr std::array<const char*, 4> kAngles = {"TV", "CHASE", "COCKPIT", "HELICOPTER"};
  const int left = page_left(u);
  const Playback& playback = controls.playback();
  Plate tab =
      draw_label(u, {left, u(kMargin), 0, u(kLine)}, "REPLAY", {kSmall, ink::kWhite}, ink::kRed);
  const auto add_tab = [&](std::string_view text, Rgb paper) {
    if (text.empty()) return;
    tab = draw_label(u, {tab.right() + u(2), tab.y, 0, tab.height}, text, {kSmall, ink::kNavy},
                     paper);
  };
  draw_watched_driver(u, scene, {left, tab.bottom() + u(2), u(170), u(kLine)});
  if (controls.shows_help()) {
    add_tab(kAngles[static_cast<int>(playback.camera)], ink::kWhite);
    if (playback.car == Playback::kClosestBattle && replay_index.is_race())
      add_tab("BATTLE", ink::kWhite);
  }
  add_tab(controls.pace(), ink::kYellow);
  if (!controls.shows_help()) return;

  const int upper_row = legend_top(u) - u(kLine);
  draw_progress(u, replay_index, first, moment,
                {left, upper_row - u(10), u.width() - 2 * left, u(4)});
  draw_legend(
      u, {{{Control::kLeftRight, "wind"}, {Control::kUpDown, "speed"}, {Control::kJump, "jump"}}},
      style, upper_row);
  draw_legend(u,
              {{{Control::kPlayOrStop, "pause"},
                {Control::kCamera, "camera"},
                {Control::kCar, "car"},
                {Control::kLeaveReplay, "back"}}},
              style);
}

}  // namespace revs::ui
