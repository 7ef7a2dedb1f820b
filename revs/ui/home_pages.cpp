#include "revs/ui/home_pages.hpp"

#include <algorithm>

#include "revs/drive/steering.hpp"
#include "revs/options/levels.hpp"
#include "revs/options/option_table.hpp"
#include "revs/ui/pages.hpp"
#include "revs/ui/result_pages.hpp"

namespace revs {
namespace {

Text value_of(const MenuItem& item, const HomeFacts& facts) {
  if (item.action == Action::kTrack) return facts.track;
  if (item.action == Action::kField) return facts.home.is_duel() ? "Duel" : "Full grid";
  if (item.action == Action::kSeasonPlayers) return facts.home.has_two_in_season() ? "2" : "1";
  if (item.action == Action::kLevel) {
    const std::optional<int> level = level_of(facts.rules);
    return level ? kLevels[*level].label : "Custom";
  }
  if (item.action != Action::kOption) return {};
  const Option& option = option_table()[option_number(item.option)];
  const int choice = option.choice_in(facts.rules, facts.output);
  return choice < 0 ? Text("Other") : Text(option.choices[choice].label);
}

const char* note_on(const MenuItem& item, const HomeFacts& facts) {
  constexpr std::array<const char*, 4> kAids = {
      "The car as it was in 1985", "Stops spins, and changes gear",
      "Also brakes for corners and cars", "Also helps to steer, and to recover"};
  const std::string_view option = item.option ? item.option : "";
  const std::optional<int> level = level_of(facts.rules);
  if (const char* objection = Home::objection(item, facts.situation)) return objection;
  if (item.action == Action::kLevel && level) return kLevels[*level].note;
  if (option == "revs_aids" || option == "revs_aids_2")
    return kAids[static_cast<int>(facts.rules.seats[option == "revs_aids" ? 0 : 1].aids)];
  return item.note;
}

Hints hints_for(const MenuItem& item, const Navigator& navigator) {
  const Hint choose = item.has_value() ? Hint{"LEFT/RIGHT", "change"} : Hint{"A", "choose"};
  if (navigator.can_go_back()) return {{choose, {"B", "back"}}};
  if (navigator.screen() == Screen::kPause) return {{choose, {"B", "resume"}}};
  return {{choose}};
}

void tell_records(const HomeFacts& facts, HomePage& page) {
  const BestLaps both = facts.profile.best_laps(facts.track_key);
  const TrackRecords* const records = both.for_driver(facts.rules.seats[0].aids);
  page.best_lap_label = records && records == both.aided ? "BEST WITH AIDS" : "YOUR BEST LAP";
  page.best_lap = records && records->laps[0].hundredths != 0
                      ? time_text({records->laps[0].hundredths}, 1)
                      : Text("NONE YET");
  if (page.menu.panel != Menu::Panel::kRecords) return;
  page.table = records_page(both, facts.track);
  page.list.note = page.table.note;
}

void compare_laps(const HomeFacts& facts, HomePage& page) {
  const TrackRecords* const records =
      facts.profile.best_laps(facts.track_key).for_driver(facts.rules.seats[facts.player].aids);
  page.list.hints = {{{"A/B", "back"}}};
  // A state may bring a lap to a save file that has none.
  if (!records || !records->benchmark.lap.whole() || !facts.situation.last_lap.whole()) {
    page.list.note = "There is no best lap to compare it with";
    return;
  }
  page.list.row_count = 0;
  page.list.note =
      page.comparison.emplace(facts.situation.last_lap, records->benchmark, facts.track_id).verdict;
}

void show_controls(const HomeFacts& facts, HomePage& page) {
  int port = facts.port;
  for (int other = 0; other < kMaxPads && !facts.adapter.driving_pad(port).in_use(); ++other) {
    if (facts.adapter.driving_pad(other).in_use()) port = other;
  }
  const Pad pad = facts.adapter.driving_pad(port);
  SeatSettings seat = facts.rules.for_seat(0);
  if (facts.adapter.raw().devices[port] == Device::kWheel) seat.dead_zone = seat.steering_curve = 0;
  const Lock lock = steering_angle(without_dead_zone(pad.left_x, seat.dead_zone), seat);
  const int most = std::max(steering_angle(kFullTravel, seat).count, 1);
  const Axes axes = axes_of(pad);
  const auto pedal = [&](int trigger, int stick) {
    return std::max({without_dead_zone(trigger, seat.pedal_dead_zone),
                     without_dead_zone(stick, std::max(seat.dead_zone, seat.pedal_dead_zone)), 0});
  };
  page.gauges = {{{"STICK", pad.left_x, true},
                  {"STEERING", lock.count * kFullTravel / most, true},
                  {"THROTTLE", pedal(axes[5], -pad.right_y)},
                  {"BRAKE", pedal(axes[4], pad.right_y)}}};
}

void ask_for_control(const HomeFacts& facts, HomePage& page) {
  constexpr std::array<std::array<const char*, 2>, Calibrator::kSteps> kRequests = {{
      {"LET GO OF EVERYTHING", "Centre the wheel, lift both feet, and press A"},
      {"TURN LEFT", "As far as you want full steering, and press A"},
      {"TURN RIGHT", "As far as you want full steering, and press A"},
      {"HOLD THE THROTTLE DOWN", "And press A. With no pedals, just press A"},
      {"HOLD THE BRAKE DOWN", "And press A. With no pedals, just press A"},
  }};
  constexpr std::array<const char*, 6> kAxes = {"LEFT X",  "LEFT Y", "RIGHT X",
                                                "RIGHT Y", "L2",     "R2"};
  const Calibrator& calibrator = facts.home.calibrator();
  page.list.subtitle = Text("STEP ") << calibrator.step() + 1 << " OF " << Calibrator::kSteps
                                     << ", PORT " << calibrator.port() + 1;
  page.list.row_list[0].label = kRequests[calibrator.step()][0];
  page.list.note = calibrator.missed() ? "It has not turned that way. Hold it and press A"
                                       : kRequests[calibrator.step()][1];
  page.list.hints = {{{"A", "next"}, {"B", "cancel"}}};
  const Axes axes = axes_of(facts.adapter.raw().pads[calibrator.port()]);
  for (std::size_t axis = 0; axis < axes.size(); ++axis)
    page.gauges[axis] = {kAxes[axis], axes[axis], axis < 4};
}

}  // namespace

HomePage home_page(const HomeFacts& facts) {
  const Navigator& navigator = facts.home.navigator();
  const Menu menu = menu_for(navigator.screen());
  HomePage page = {menu, {Page::Kind::kList, menu.title}};
  page.is_front_page = navigator.screen() == Screen::kHome;
  page.can_go_back = navigator.can_go_back();
  page.track = facts.track;
  const MenuItem& chosen = menu.items[navigator.cursor()];
  for (const MenuItem& item : menu.items) {
    const bool refused = Home::objection(item, facts.situation) != nullptr;
    page.list.add({{}, item.label, value_of(item, facts), &item == &chosen, refused});
  }
  page.list.note = note_on(chosen, facts);
  page.list.hints = hints_for(chosen, navigator);
  if (page.is_front_page && facts.situation.tracks.size() > 1)
    page.list.hints[1] = {"LEFT/RIGHT", "track"};

  switch (menu.panel) {
    case Menu::Panel::kNone: break;
    case Menu::Panel::kComparison: compare_laps(facts, page); break;
    case Menu::Panel::kStandings:
      tell_records(facts, page);
      tell_standings(facts, page);
      break;
    case Menu::Panel::kPodium: tell_podium(facts, page); break;
    case Menu::Panel::kTrack:
    case Menu::Panel::kRecords: tell_records(facts, page); break;
    case Menu::Panel::kResult: tell_result(facts, page); break;
    case Menu::Panel::kGauges: show_controls(facts, page); break;
    case Menu::Panel::kAxes: ask_for_control(facts, page); break;
  }
  return page;
}

}  // namespace revs
