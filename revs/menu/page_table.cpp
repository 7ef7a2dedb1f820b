#include "revs/menu/page_table.hpp"

#include "revs/menu/actions.hpp"
#include "revs/menu/circuit_pages.hpp"
#include "revs/menu/garage.hpp"
#include "revs/menu/panels.hpp"

namespace revs {
namespace {

using Kind = Request::Kind;

// The widths of items.
constexpr int kNarrow = 112;
constexpr int kUsual = 150;
constexpr int kWide = 196;

template <Kind kKind>
Request ask_for(const ItemPress& /*press*/) {
  return kKind;
}

MenuItem does(const char* label, const char* note, MenuItem::Action action,
              MenuItem::Objection objection = nullptr) {
  return {label, note, action, nullptr, nullptr, objection};
}

MenuItem opens(const char* label, const char* note, PageId page,
               MenuItem::Objection objection = nullptr) {
  return {label, note, action::open_page, nullptr, nullptr, objection, page};
}

MenuItem with_note(MenuItem::Words note, MenuItem item) {
  item.changing_note = note;
  return item;
}

MenuItem sets(const Option& option, const char* label = nullptr, const char* note = nullptr) {
  return {label ? label : option.row.label,
          note ? note : option.row.note,
          action::step_option,
          words::option_value,
          words::option_note,
          objection::to_option,
          PageId::kHome,
          &option};
}

/// A settings page has every option that the option table puts on it, between its own items.
std::vector<MenuItem> options_on(OptionPage page, std::vector<MenuItem> before = {},
                                 const std::vector<MenuItem>& after = {}) {
  for (const Option& option : option_table()) {
    if (option.row.page == page) before.push_back(sets(option));
  }
  before.insert(before.end(), after.begin(), after.end());
  return before;
}

// clang-format off
std::vector<PageDefinition> define_pages() {
  const Option& first_aids = option_for(assist_field<0, &Assists::aids>());
  const MenuItem second_aids = sets(option_for(assist_field<1, &Assists::aids>()), "DRIVER 2 AIDS");
  const MenuItem laps =
      sets(option_for(field<&PlaySettings::laps>()), "LAPS", "A lap takes about two minutes");
  const MenuItem players = sets(option_for(field<&PlaySettings::players>()));
  const MenuItem track = {"TRACK", "", action::step_track, words::track_name, nullptr,
                          objection::to_no_disc};
  const MenuItem level = {"LEVEL", "Your own mix of aids, class and gears", action::step_level,
                          words::level_name, words::level_note, objection::to_level};
  const MenuItem settings = opens("SETTINGS", "Aids, controls, picture and sound", PageId::kSettings);
  const MenuItem resume = does("RESUME", "", ask_for<Kind::kResume>);
  const MenuItem back = does("BACK", "", action::go_back);
  const MenuItem home = does("HOME", "", action::go_home, objection::to_no_disc);
  const MenuItem replay = does("REPLAY", "Watch it again, from any camera",
                               ask_for<Kind::kWatchReplay>, objection::to_replay);
  const MenuItem compare = opens("COMPARE LAPS", "Where your last lap lost time",
                                 PageId::kComparison, objection::to_comparing);
  const MenuItem race_again = does("RACE AGAIN", "", action::race_again);
  const MenuItem next_track =
      does("NEXT TRACK", "", action::race_on_next_track, objection::to_no_disc);
  constexpr const char* kWingNote = "More gives grip in corners, and costs speed";
  const auto digit = [](const char* label) {
    return MenuItem{label, "Or type the number on a keyboard", circuit_pages::step_digit,
                    circuit_pages::digit};
  };
  const auto starts = [](const char* label, MenuItem::Action action,
                         MenuItem::Objection objection) {
    return with_note(words::how_to_drive, does(label, "", action, objection));
  };

  return {
      {PageId::kHome, "REVS", kUsual, panel::front_page, {
          opens("QUICK RACE", "Straight to the grid, against nineteen rivals", PageId::kQuickRace),
          with_note(words::if_nothing_is_saved,
                    opens("SEASON", "A championship, saved as you go", PageId::kSeason)),
          opens("PRACTICE", "The track to yourself, and your ghost to beat", PageId::kPractice),
          opens("TWO PLAYERS", "Race a friend on a split screen", PageId::kTwoPlayers),
          opens("RECORDS", "Your best laps on each track", PageId::kRecords),
          opens("GARAGE", "Your name, your livery and the wings", PageId::kGarage),
          does("NEW CIRCUIT", "One of a million, made from a number", circuit_pages::open_new_circuit),
          settings,
          does("THE 1985 GAME", "As it was: no aids, and manual gears", action::play_original_game)}},
      {PageId::kQuickRace, "QUICK RACE", kWide, panel::race_setup, {
          starts("START RACE", action::start_race, objection::to_starting), track, level, laps,
          sets(option_for(field<&PlaySettings::grid_position>())), players,
          does("QUALIFY FIRST", "Five minutes to set a lap. RETIRE ends it", action::start_qualifying,
               objection::to_starting)}},
      {PageId::kPractice, "PRACTICE", kWide, panel::track, {
          starts("START PRACTICE", action::start_practice, objection::to_starting), track, level,
          sets(option_for(field<&OutputSettings::ghost>())),
          sets(option_for(field<&OutputSettings::line>())), players}},
      {PageId::kTwoPlayers, "TWO PLAYERS", kWide, panel::track, {
          does("START RACE", "With the pads in ports 1 and 2", action::start_race_for_two,
               objection::to_two_players),
          track, level, sets(first_aids, "DRIVER 1 AIDS"), second_aids, laps,
          {"CARS", "All twenty, or a duel between you two", action::step_duel, words::duel}}},
      {PageId::kNewCircuit, "NEW CIRCUIT", kWide, circuit_pages::new_circuit_panel, {
          does("ANOTHER ONE", "Picks a number by chance", circuit_pages::pick_another),
          starts("RACE HERE", action::start_race, objection::to_starting),
          starts("PRACTISE HERE", action::start_practice, objection::to_starting),
          {"KEEP IT", "Adds it to your list of tracks", circuit_pages::keep_or_forget,
           circuit_pages::is_kept, nullptr, circuit_pages::objection_to_keeping},
          {"NUMBER", "It is the same circuit for everyone", circuit_pages::step_number,
           circuit_pages::number},
          opens("ENTER A NUMBER", "Such as one from a friend", PageId::kNumber)}},
      {PageId::kNumber, "NUMBER", kWide, circuit_pages::new_circuit_panel, {
          digit("FIRST DIGIT"), digit("SECOND"), digit("THIRD"), digit("FOURTH"), digit("FIFTH"),
          digit("SIXTH"), does("DONE", "", action::go_back)}},

      // Menu repeats the one item of these three pages for each track.
      {PageId::kAllTracks, "ALL TRACKS", kWide, panel::track, {does("", "", action::pick_track)}},
      {PageId::kCalendar, "CALENDAR", kWide, circuit_pages::calendar_panel, {
          does("", "", circuit_pages::toggle_round)}},
      {PageId::kTracks, "CHOOSE A TRACK", kWide, panel::track_list, {
          does("", "", action::take_track)}},
      {PageId::kSaveFile, "SAVE FILE", kUsual, panel::save_file, {
          does("LEAVE IT", "Nothing that you do will be saved", action::go_back),
          does("START AFRESH", "A copy of the old file is kept", action::replace_save_file)}},

      {PageId::kRecords, "RECORDS", kWide, panel::records, {
          track, opens("DELETE", "A lap, a ghost, or all of this track's", PageId::kDelete)}},
      {PageId::kDelete, "DELETE", kWide, panel::track, {
          {"LAP", "", action::step_lap, words::lap_time, words::lap_driver},
          does("DELETE THAT LAP", "Its ghost goes with it", action::confirm<Kind::kDeleteLap>),
          does("DELETE THE GHOST", "Of that lap's list. The times stay",
               action::confirm<Kind::kDeleteGhost>),
          does("DELETE ALL LAPS", "On this track only", action::confirm<Kind::kDeleteRecords>)}},
      {PageId::kConfirm, "", kUsual, panel::question, {
          does("NO, GO BACK", "", action::go_back), does("YES", "", action::go_ahead)}},

      {PageId::kPause, "PAUSED", kUsual, panel::pause, {
          resume,
          does("RESTART", "From the beginning, on this track", action::restart,
               objection::to_leaving<Leave::kRestart>),
          does("PITS", "Change the wings, and rejoin", ask_for<Kind::kPits>,
               objection::to_leaving<Leave::kPits>),
          does("RETIRE", "Give up; in practice, go back to the start", action::retire,
               objection::to_leaving<Leave::kRetire>),
          settings,
          opens("REPLAY AND LAPS", "Watch, compare laps, or see your records", PageId::kReview),
          with_note(words::if_nothing_is_saved,
                    does("HOME", "Leave this session. Your records are kept", action::go_home,
                         objection::to_no_disc))}},
      {PageId::kOtherSoftware, "PAUSED", kUsual, nullptr, {
          resume,
          does("KEYBOARD", "Press the BBC Micro's keys", ask_for<Kind::kOpenKeyboard>),
          does("BUTTON KEYS", "Choose which key each button presses", ask_for<Kind::kChooseKeys>),
          does("BOOT THE DISC", "Switch off and on again", ask_for<Kind::kBootDisc>,
               objection::to_booting),
          settings, home}},
      {PageId::kReview, "REPLAY AND LAPS", kUsual, panel::track, {
          replay, compare, opens("RECORDS", "Your best laps on this track", PageId::kRecords)}},
      {PageId::kComparison, "COMPARE LAPS", kWide, panel::comparison, {back}},
      {PageId::kResult, "RESULT", kNarrow, panel::result, {
          race_again, next_track, replay, compare, home}},
      {PageId::kResultWithStep, "RESULT", kNarrow, panel::result, {
          with_note(words::next_step, does("NEXT STEP", "", action::take_next_step)),
          race_again, next_track, replay, compare, home}},

      // This opens over a result page, when a player has finished in the first three.
      {PageId::kRacePodium, "PODIUM", kNarrow, panel::race_podium, {
          does("RESULT", "", action::go_back)}},
      {PageId::kGarage, "GARAGE", kWide, garage::panel, {
          {"DRIVER", "Whose name and livery to set", garage::step_player, garage::player},
          does("NAME", "As it appears in results and records", garage::open_name),
          {"LIVERY", "In the remastered view", garage::step<Kind::kStepLivery>, garage::livery},
          track,
          {"REAR WING", kWingNote, garage::step<Kind::kStepRearWing>, garage::rear_wing},
          {"FRONT WING", kWingNote, garage::step<Kind::kStepFrontWing>, garage::front_wing}}},
      {PageId::kName, "NAME", kWide, garage::name_panel, {
          {"LAST LETTER", "Or type the name on a keyboard", garage::step_letter, garage::last_letter},
          does("ADD A LETTER", "", garage::add_letter),
          does("DELETE A LETTER", "", garage::delete_letter),
          does("DONE", "", garage::accept_name)}},

      {PageId::kSettings, "SETTINGS", kWide, nullptr, options_on(OptionPage::kSettings, {
          opens("DRIVING", "Aids, gears, rivals and laps", PageId::kDriving),
          opens("CONTROLS", "Steering, dead zones, rumble and a wheel", PageId::kControls),
          opens("VIEW", "Camera, racing line, hints and units", PageId::kView),
          opens("SCREEN AND SOUND", "Detail, size, frame rate and volume", PageId::kDisplay),
          opens("DRIVER 2", "The second player's aids and gears", PageId::kSecondPlayer)}, {
          opens("RIVALS", "Their class, strength and driving", PageId::kRivals)})},
      {PageId::kRivals, "RIVALS", kWide, nullptr, options_on(OptionPage::kRivals, {
          sets(option_for(field<&PlaySettings::race_class>()), "CLASS")})},
      {PageId::kDriving, "DRIVING", kWide, nullptr, options_on(OptionPage::kDriving, {level})},
      {PageId::kControls, "CONTROLS", kWide, panel::gauges, options_on(OptionPage::kControls, {}, {
          does("CALIBRATE WHEEL", "Finds your wheel's and pedals' travel", action::begin_calibration,
               objection::to_calibrating)})},
      {PageId::kView, "VIEW", kWide, panel::clear_view, options_on(OptionPage::kView)},
      {PageId::kDisplay, "SCREEN AND SOUND", kWide, panel::clear_view, options_on(OptionPage::kDisplay)},
      {PageId::kSecondPlayer, "DRIVER 2", kWide, nullptr, options_on(OptionPage::kSecondPlayer)},
      {PageId::kCalibration, "CALIBRATE", kWide, panel::calibration, {
          does("NEXT", "", action::continue_calibration)}},

      {PageId::kSeason, "SEASON", kNarrow, panel::standings, {
          does("RACE", "From the back of the grid", action::start_round<RaceKind::kRace>,
               objection::to_round),
          does("QUALIFY", "Five minutes to set a lap. RETIRE ends it",
               action::start_round<RaceKind::kQualifying>, objection::to_round),
          opens("NEW SEASON", "In place of this one", PageId::kAbandon)}},
      {PageId::kAbandon, "END THIS SEASON?", kUsual, nullptr, {
          does("KEEP IT", "Go on with this season", action::go_back),
          does("START AFRESH", "Its results go when the new one starts", action::offer_season)}},
      {PageId::kNewSeason, "NEW SEASON", kWide, nullptr, {
          does("START SEASON", "These choices last for the whole season", action::begin_season),
          {"PLAYERS", players.note, action::step_season_players, words::season_players},
          level, sets(option_for(field<&PlaySettings::race_class>()), "RIVALS", "Their class"), laps,
          sets(first_aids), second_aids,
          with_note(circuit_pages::calendar_note, opens("CALENDAR", "", PageId::kCalendar))}},
      {PageId::kGrid, "GRID", kNarrow, panel::result, {
          starts("RACE", action::start_from_grid, objection::to_starting), replay, compare, home}},
      {PageId::kRoundResult, "RESULT", kNarrow, panel::result, {
          with_note(words::season_saving, does("STANDINGS", "", action::show_season)),
          replay, compare, home}},
      {PageId::kFinalTable, "FINAL STANDINGS", kNarrow, panel::standings, {
          opens("PODIUM", "", PageId::kPodium)}},
      {PageId::kPodium, "PODIUM", kNarrow, panel::podium, {
          does("NEW SEASON", "In place of this one", action::offer_season), home}},
  };
}
// clang-format on

}  // namespace

const std::vector<PageDefinition>& page_table() {
  static const std::vector<PageDefinition> table = define_pages();
  return table;
}

const PageDefinition* find_page(PageId id) {
  for (const PageDefinition& page : page_table()) {
    if (page.id == id) return &page;
  }
  return nullptr;
}

}  // namespace revs
