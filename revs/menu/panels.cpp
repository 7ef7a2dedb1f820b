#include "revs/menu/panels.hpp"

#include <algorithm>

#include "revs/drive/steering.hpp"
#include "revs/menu/record_list.hpp"

namespace revs::panel {
namespace {

/// The aids that the next lap would be driven with.
Aids aids_of(int player, const MenuFacts& facts) {
  return facts.is_paused ? facts.race.plan().players[player].aids
                         : facts.settings.play.seats[player].aids;
}

MedalBoard medal_board(Aids aids, const MenuFacts& facts, CircuitId circuit) {
  constexpr std::array<const char*, kLevelsOfAid> kHeadings = {"WITH NO AIDS", "WITH STABILITY",
                                                               "WITH BRAKING", "WITH FULL AIDS"};
  MedalBoard board;
  board.heading = kHeadings[static_cast<int>(aids)];
  for (std::size_t place = 0; place < kMedals.size(); ++place)
    board.times[place] = time_text(time_for(kMedals[place], aids, facts.ideal_lap), 1);
  board.earned = medal_for(facts.profile.best_paces(circuit)[static_cast<int>(aids)], aids);
  return board;
}

Honours honours_of(const MenuFacts& facts) {
  const int pace = facts.career.pace(aids_of(0, facts)).count;
  const Career saved = facts.profile.career();
  return {Text("YOUR PACE ") << pace / 10 << '.' << pace % 10,
          Text("WON ") << int{saved.wins} << "  TITLES " << int{saved.titles},
          facts.profile.medal_counts()};
}

void ask_about_deleting(const Menu& menu, const MenuFacts& facts, MenuPage& page) {
  const std::optional<ListedLap> chosen = chosen_lap(menu, facts);
  const Request::Kind kind = menu.choices().to_confirm;
  page.list.title = "DELETE?";
  page.list.subtitle = page.track;
  if (!chosen) {
    page.list.note = "There is nothing to delete";
  } else if (kind == Request::Kind::kDeleteLap) {
    page.list.note = Text("The lap of ")
                     << time_text({chosen->lap.hundredths}, 1) << " will be gone for good";
  } else if (kind == Request::Kind::kDeleteGhost) {
    page.list.note = chosen->list.aided ? "The aided ghost will be gone for good"
                                        : "The unaided ghost will be gone for good";
  } else {
    page.list.note = "Every lap, ghost and medal here will be gone";
  }
}

}  // namespace

void track(const Menu& /*menu*/, const MenuFacts& facts, MenuPage& page) {
  const BestLaps both = facts.profile.best_laps(page.circuit);
  const LapRecords* const records = both.for_driver(aids_of(0, facts));
  const bool has_lap = records && records->laps[0].hundredths != 0;
  page.panel = MenuPage::Panel::kTrack;
  page.figure_label = records && records == both.aided ? "BEST WITH AIDS" : "YOUR BEST LAP";
  page.figure = has_lap ? time_text({records->laps[0].hundredths}, 1) : Text("NONE YET");
  if (facts.ideal_lap.count > 0) page.medals = medal_board(aids_of(0, facts), facts, page.circuit);
}

void race_setup(const Menu& menu, const MenuFacts& facts, MenuPage& page) {
  track(menu, facts, page);
  page.honours = honours_of(facts);
}

// PITS and RETIRE apply to the player who paused, so with two players the page says who that was.
void pause(const Menu& menu, const MenuFacts& facts, MenuPage& page) {
  track(menu, facts, page);
  if (facts.race.linked()) {
    const DriverName name = facts.race[facts.player].seat().driver_name(car_of(facts.player));
    page.list.subtitle << "BY " << trimmed(printable(name));
  }
}

void front_page(const Menu& menu, const MenuFacts& facts, MenuPage& page) {
  race_setup(menu, facts, page);
  page.is_front_page = true;
  page.list.legend[1] = {Control::kLeftRight, "track"};
}

void track_list(const Menu& menu, const MenuFacts& facts, MenuPage& page) {
  track(menu, facts, page);
  if (!page.can_go_back) page.list.legend[1] = {Control::kHome, "Home"};
}

void records(const Menu& menu, const MenuFacts& facts, MenuPage& page) {
  constexpr std::size_t kRoom = 8;
  race_setup(menu, facts, page);
  page.panel = MenuPage::Panel::kRecords;
  if (page.medals) page.medals->lists_all = true;
  const auto laps = list_laps(page.circuit, facts.profile);
  for (const ListedLap& listed : laps) {
    if (page.table.row_count == kRoom) break;
    page.table.add({Text() << listed.place + 1, trimmed(printable(listed.lap.driver)),
                    time_and_aids(listed.lap), listed.place == 0});
  }
  if (menu.cursor() > 0) return;
  page.list.note = laps.empty()         ? "No laps yet"
                   : laps[0].list.aided ? "Laps with aids are ranked by themselves"
                                        : "G: automatic gearbox  S: steering assistance";
}

// Two players compare their last laps with each other's. Otherwise it is with the records.
void comparison(const Menu& /*menu*/, const MenuFacts& facts, MenuPage& page) {
  const auto& laps = facts.scoreboard.last_laps;
  const int player = laps[facts.player].telemetry.whole() ? facts.player : partner_of(facts.player);
  const Scoreboard::LastLap& own = laps[player];
  const Scoreboard::LastLap& others = laps[partner_of(player)];
  const LapRecords* const records =
      facts.profile.best_laps(page.circuit).for_driver(facts.race.plan().players[player].aids);
  const bool has_reference = records && records->reference_laps.lap.whole();
  page.list.legend = {{{Control::kBack, "back"}}};

  if (own.telemetry.whole() && others.telemetry.whole()) {
    page.comparison.emplace(own, others, page.circuit);
  } else if (own.telemetry.whole() && has_reference) {
    page.comparison.emplace(own.telemetry, records->reference_laps, page.circuit);
  } else {
    page.list.note = "There is no best lap to compare it with";
    return;
  }
  page.list.row_count = 0;
  page.list.note = page.comparison->verdict;
}

void question(const Menu& menu, const MenuFacts& facts, MenuPage& page) {
  using Kind = Request::Kind;
  const Kind kind = menu.choices().to_confirm;
  if (kind != Kind::kRestart && kind != Kind::kRetire && kind != Kind::kHome)
    return ask_about_deleting(menu, facts, page);

  page.list.title = kind == Kind::kRestart  ? "RESTART?"
                    : kind == Kind::kRetire ? "RETIRE?"
                                            : "GO HOME?";
  if (kind == Kind::kRetire) {
    page.list.note = "This race will count, and you will not finish";
  } else if (!facts.is_paused) {
    page.list.note = "Your place on the grid will be lost";
  } else if (facts.race.plan().origin != RacePlan::Origin::kSeason) {
    page.list.note = facts.is_in_championship() ? "The championship so far will be lost"
                                                : "This race will be lost";
  } else {
    page.list.note = "This round will have to be started again";
  }
}

void save_file(const Menu& /*menu*/, const MenuFacts& facts, MenuPage& page) {
  const bool is_newer = facts.profile.journal().file().health() == SaveFile::Health::kNewer;
  page.list.subtitle = is_newer ? "IT IS FROM A NEWER VERSION" : "IT CANNOT BE READ";
}

void clear_view(const Menu& /*menu*/, const MenuFacts& /*facts*/, MenuPage& page) {
  page.dims_view = false;
}

// The gauges show the first player's controls, unless only another port's are being moved.
void gauges(const Menu& /*menu*/, const MenuFacts& facts, MenuPage& page) {
  const Adapter& adapter = facts.inputs.adapter;
  int port = facts.port;
  for (int other = 0; other < kMaxPads && !adapter.driving_pad(port).in_use(); ++other) {
    if (adapter.driving_pad(other).in_use()) port = other;
  }
  const Pad pad = adapter.driving_pad(port);
  const RacePlan plan =
      facts.is_paused ? facts.race.plan() : RacePlan::from_options(facts.settings.play);
  const SeatSettings seat =
      for_device(adapter.raw().devices[port], plan.for_seat(0, facts.settings.play));

  const Lock lock = steering_angle(without_dead_zone(pad.left_x, seat.dead_zone), seat);
  const int most = std::max(steering_angle(kFullTravel, seat).count, 1);
  const Axes axes = axes_of(pad);
  const auto pedal = [&](int trigger, int stick) {
    return std::max({without_dead_zone(trigger, seat.pedal_dead_zone),
                     without_dead_zone(stick, std::max(seat.dead_zone, seat.pedal_dead_zone)), 0});
  };
  page.gauges = {{{"STICK", pad.left_x, true},
                  {"STEERING", lock.count * kFullTravel / most, true},
                  {"THROTTLE", pedal(axes[kRightTriggerAxis], -pad.right_y)},
                  {"BRAKE", pedal(axes[kLeftTriggerAxis], pad.right_y)}}};
}

void calibration(const Menu& menu, const MenuFacts& facts, MenuPage& page) {
  struct Step {
    const char* request;
    const char* note;
  };
  constexpr std::array<Step, Calibrator::kSteps> kSteps = {{
      {"LET GO OF EVERYTHING", "Centre the wheel, and lift both feet"},
      {"TURN LEFT", "Hold it as far as you want full steering"},
      {"TURN RIGHT", "Hold it as far as you want full steering"},
      {"HOLD THE THROTTLE DOWN", "With no pedals, just go on"},
      {"HOLD THE BRAKE DOWN", "With no pedals, just go on"},
  }};
  constexpr std::array<const char*, 6> kAxes = {"LEFT X",  "LEFT Y", "RIGHT X",
                                                "RIGHT Y", "L2",     "R2"};

  const Calibrator& calibrator = menu.choices().calibrator;
  const Step& step = kSteps[calibrator.step()];
  page.list.subtitle << "STEP " << calibrator.step() + 1 << " OF " << Calibrator::kSteps
                     << ", PORT " << calibrator.port() + 1;
  page.list.row_list[0].label = step.request;
  page.list.note = calibrator.missed() ? "It has not turned that way. Hold it there" : step.note;
  page.list.legend = {{{Control::kChoose, "next"}, {Control::kBack, "cancel"}}};
  const Axes axes = axes_of(facts.inputs.adapter.raw().pads[calibrator.port()]);
  for (std::size_t axis = 0; axis < axes.size(); ++axis)
    page.gauges[axis] = {kAxes[axis], axes[axis], axis < kLeftTriggerAxis};
}

}  // namespace revs::panel
