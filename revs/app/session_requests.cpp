// The part of Session that starts races, and does as the menu asks.
#include "revs/app/session.hpp"
#include "revs/game/test_card.hpp"
#include "revs/menu/circuit_pages.hpp"
#include "revs/menu/record_list.hpp"

namespace revs {

void Session::start_from_options() {
  const PlaySettings& settings = state_.options.play();
  state_.menu = {};
  state_.views = {};
  state_.scoreboard = {};
  state_.start_time = 0;
  state_.replay_index = {};
  state_.replay = {};
  state_.soundscape.reset();
  state_.race.plan() = RacePlan::from_options(settings);
  if (state_.shelf.featured != CircuitId::kNone) state_.race.plan().circuit = state_.shelf.featured;
  const CircuitId first = state_.race.plan().circuit;
  state_.view_fade = state_.page_fade = {};
  point_menu_at(first);

  if (state_.drive.content() &&
      (settings.start == Start::kHome || settings.start == Start::kSeason)) {
    go_home();
    point_menu_at(first);
    state_.menu.choices().season_players = settings.players;
    if (settings.start == Start::kSeason) state_.menu.open(PageId::kSeason);
  } else {
    start(state_.race.plan());
  }
  state_.soundscape.prepare_demonstration();
  follow_circuits();
}

// Every start is from power-on, so that the game is the same however long a menu was up.
void Session::start(const RacePlan& plan) {
  Seat& first_seat = state_.race.first_seat();
  const Content* const content = state_.drive.content();
  state_.race.plan() = plan;
  state_.race.plan().follow(state_.options.play());
  state_.scoreboard.last_laps = {};
  state_.scoreboard.clocks = {};

  const TrackList all = tracks();
  const TrackFile* track = all.find(plan.circuit);
  // Acorn's OS boots the disc, which offers only its own tracks.
  const bool wants_acorn_os = state_.options.play().acorn_os && !plan.ends_at_home() &&
                              (!track || all.is_on_disc(track->id));
  if (first_seat.acorn_roms().roms && (wants_acorn_os || (!content && state_.drive.has_any_disc())))
    return boot_disc();
  if (!content) {
    switch_off(Mode::kNoDisc);
    return start_test_card(first_seat.machine());
  }
  if (!track && all.on_discs() == 1) track = &all[0];
  if (!track) {
    switch_off(Mode::kHome);
    state_.menu.start_at(plan.origin == RacePlan::Origin::kStartOption ? PageId::kTracks
                                                                       : PageId::kHome);
    if (state_.menu.first_page() == PageId::kHome) state_.menu.open(PageId::kTracks);
    return;
  }
  switch_off(Mode::kPlaying);
  state_.race.plan().circuit = track->id;
  state_.menu.start_at(PageId::kPause);
  first_seat.start_game(*content, *track);
  carry(track);
}

void Session::boot_disc() {
  Seat& first_seat = state_.race.first_seat();
  switch_off(Mode::kPlaying);
  state_.menu.start_at(PageId::kPause);
  first_seat.boot_acorn_os(state_.drive.disc() != nullptr);
  if (state_.options.play().sideways_ram) first_seat.machine().fit_sideways_ram();
  state_.drive.connect(first_seat);
}

void Session::switch_off(Mode mode) {
  state_.mode = mode;
  state_.race.first_seat().power_cycle();
  state_.race.start_afresh();
  state_.drive.connect(state_.race.first_seat());
  state_.typist.keyboard = {};
  state_.other_software.start_afresh();
  state_.replay_index.end();
}

void Session::go_home() {
  // THE 1985 GAME starts from the original view, so any presses of X there must not carry over to
  // the player's own view.
  if (state_.race.plan().origin == RacePlan::Origin::kOriginalGame) state_.views.restart();
  point_menu_at(seat().game().circuit());
  switch_off(Mode::kHome);
  state_.race.plan() = RacePlan::from_options(state_.options.play());
  state_.menu.start_at(PageId::kHome);
}

void Session::point_menu_at(CircuitId circuit) {
  if (tracks().place_of(circuit)) state_.menu.choices().track = circuit;
}

void Session::pause(int player) {
  state_.mode = Mode::kPaused;
  state_.pausing_player = static_cast<u8>(player);
  state_.menu.start_at(seat().runs_other_software() ? PageId::kOtherSoftware : PageId::kPause);
  point_menu_at(seat().game().circuit());
  state_.typist.keyboard.let_go();
  state_.other_software.ignore_held_buttons();
  state_.inputs.menu.consume();
}

void Session::resume() {
  state_.mode = Mode::kPlaying;
  state_.race.resume();
}

void Session::run_menu(Profile& profile) {
  Menu& menu = state_.menu;
  // Netplay peers may have different save files, so there the file changes nothing in the state.
  if (menu.first_page() == PageId::kHome && !is_netplay()) {
    state_.season.catch_up(profile);
    state_.career = profile.career();
    if (menu.present_page() == PageId::kGarage) recall_preferences(profile.preferences());
    if (!profile.can_save() && !std::exchange(state_.has_offered_fresh_start, true))
      menu.open(PageId::kSaveFile);
  }

  const Request request = menu.update(menu_facts(profile));
  state_.inputs.let_pad_in_use_drive();
  state_.soundscape.play(menu.take_cue());
  if (request.kind != Request::Kind::kNone) {
    carry_out(request, profile);
    state_.inputs.menu.consume();
    state_.inputs.menu.consume_keys();
  }
  if (state_.mode == Mode::kHome) menu.follow_season(menu_facts(profile));
}

void Session::carry_out(const Request& request, Profile& profile) {
  using Kind = Request::Kind;
  Race& race = state_.race;
  const MenuFacts facts = menu_facts(profile);
  // PITS and RETIRE are for the player who paused.
  const auto leave = [&](int player, Leave how) {
    if (!facts.is_paused || race.objection(player, how)) return;
    resume();
    race[player].seat().leave(how);
  };
  // The moment of the press varies the drivers' form, unless they have already qualified with it.
  const bool starts = request.kind == Kind::kStart || request.kind == Kind::kStartAgain;
  if (starts && request.plan.format.grid[0] == 0)
    state_.start_time = static_cast<u32>(seat().machine().now());
  switch (request.kind) {
    case Kind::kStart:
      state_.scoreboard.wins = {};
      if (request.plan.origin == RacePlan::Origin::kOriginalGame) state_.views.restart();
      return start(request.plan);
    case Kind::kStartAgain: return start(request.plan);
    case Kind::kRestart:
      if (race.plan().ends_at_home() && facts.tracks.place_of(race.plan().circuit))
        return start(race.plan());
      return leave(0, Leave::kRestart);
    case Kind::kPits: return leave(facts.player, Leave::kPits);
    case Kind::kRetire: return leave(facts.player, Leave::kRetire);
    case Kind::kHome: return facts.tracks.empty() ? void() : go_home();
    case Kind::kResume: return facts.is_paused ? resume() : void();
    case Kind::kBootDisc: return seat().runs_acorn_os() ? boot_disc() : void();
    case Kind::kOpenKeyboard: return open_keyboard(Typist::Task::kTyping, Button::kA);
    case Kind::kChooseKeys: return open_keyboard(Typist::Task::kChoosingKey, Button::kA);
    case Kind::kWatchReplay:
      state_.mode = Mode::kReplay;
      state_.replay = {};
      return;
    default: change_profile(request, event(profile)); race.plan().follow(state_.options.play());
  }
}

// Carries out a request that changes settings or records. In netplay the press may have been
// another player's, so nothing in the save file is changed except a season and its circuits.
void Session::change_profile(const Request& request, Profile& profile) {
  using Kind = Request::Kind;
  Options& options = state_.options;
  const Menu& menu = state_.menu;
  const MenuFacts facts = menu_facts(profile);
  const Calibrator& calibrator = menu.choices().calibrator;
  switch (request.kind) {
    case Kind::kStepOption: {
      const Option& option = *request.option;
      const Option& view = option_for(field<&OutputSettings::view>());
      const Option& camera = option_for(field<&OutputSettings::camera>());
      if (&option == &view || &option == &camera) {
        // The page shows the view that X has reached, so the step is taken from there.
        Settings seen = options.in_force();
        seen.output.view = facts.view;
        seen.output.camera = facts.camera;
        options.choose(seen, profile, is_netplay());
        state_.views.restart();
      }
      return options.choose(option, option.step_from(options.in_force(), request.number), profile,
                            is_netplay());
    }
    case Kind::kChangePlay:
      return options.choose({request.play, options.output()}, profile, is_netplay());
    case Kind::kBeginSeason: return begin_season(request.number, profile);
    case Kind::kRename:
    case Kind::kStepLivery:
    case Kind::kStepRearWing:
    case Kind::kStepFrontWing: return change_garage(request, profile);
    case Kind::kCalibrate:
      state_.inputs.adapter.calibrate(calibrator.port(), calibrator.result());
      break;
    default: break;
  }
  if (is_netplay()) return;

  const std::optional<ListedLap> lap = chosen_lap(menu, facts);
  if (request.kind == Kind::kCalibrate)
    profile.keep_calibration(calibrator.port(), calibrator.result());
  if (request.kind == Kind::kDeleteLap && lap) profile.delete_lap(lap->list, lap->place);
  if (request.kind == Kind::kDeleteGhost && lap) profile.delete_ghost(lap->list);
  if (request.kind == Kind::kDeleteRecords) profile.delete_records(menu.shown_circuit(facts));
  if (request.kind == Kind::kRememberTrack) profile.keep_last_circuit(menu.shown_circuit(facts));
  if (request.kind == Kind::kReplaceSaveFile) profile.ask_for_fresh_start();
  if (request.kind == Kind::kKeepOrForgetCircuit) keep_or_forget_draft(profile);
}

// A numbered circuit on the calendar is kept, so that its round can be raced on another day. The
// state carries as many of the rounds as it can, in case netplay begins.
void Session::begin_season(int players, Profile& profile) {
  const PlaySettings& settings = state_.options.play();
  const Calendar calendar = circuit_pages::calendar(state_.menu, menu_facts(profile));
  const LapPace pace =
      pace_of_players(RacePlan::from_home(RaceKind::kRace, {}, players, settings).players);
  state_.season.begin(settings, players, pace, calendar, static_cast<u32>(seat().machine().now()),
                      profile, is_netplay());
  const bool is_saved = profile.season().id == state_.season.season.id;
  for (const CircuitId circuit : calendar) {
    const TrackFile* const track = tracks().find(circuit);
    if (is_saved && track && track->number) profile.keep_circuit(*track->number);
  }
  for (const CircuitId circuit : calendar) {
    const Season& season = state_.season.season;
    if (!state_.shelf.is_full() || !season.has_yet_to_visit(least_needed_on_shelf()))
      carry(tracks().find(circuit));
  }
}

}  // namespace revs
