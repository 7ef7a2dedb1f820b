#include "revs/app/session.hpp"

#include <algorithm>
#include <utility>

#include "revs/drive/steering.hpp"
#include "revs/game/results.hpp"
#include "revs/game/test_card.hpp"
#include "revs/menu/page_table.hpp"

namespace revs {

namespace {

/// A duel has too few cars for a podium.
bool has_player_on_podium(const Result& result, int players) {
  constexpr int kPlaces = 3;
  const auto is_player = [players](const Result::Entry& entry) {
    return entry.finished() && entry.driver >= kDrivers - players;
  };
  return result.cars >= kPlaces &&
         std::any_of(result.entries.begin(), result.entries.begin() + kPlaces, is_player);
}

}  // namespace

Session::Session(std::vector<Disc> discs, const Settings& settings, const AcornRoms& acorn_roms,
                 PlayerTracks player_tracks)
    : state_(std::move(discs), settings, acorn_roms), player_tracks_(std::move(player_tracks)) {
  page_table();  // The table is built at its first use, and a frame should not allocate for it.
  stock_shelf(CircuitId::kNone);
  start_from_options();
}

void Session::reset(Profile& profile, bool netplay) {
  read_save_file(profile, netplay);
  profile.journal().confirm();
  state_.journal_events = 0;
  if (!netplay) {
    state_.options.play_by_own_values();
    state_.has_read_profile = state_.has_offered_fresh_start = false;
    stock_shelf(CircuitId::kNone);
  }
  start_from_options();
}

void Session::read_save_file(Profile& profile, bool netplay) {
  if (profile.read_file() && state_.has_read_profile && !netplay) recall_devices(profile);
  state_.options.follow(profile);
  follow_kept_circuits(profile);
}

void Session::recall_devices(const Profile& profile) {
  for (int port = 0; port < kMaxPads; ++port) {
    if (const std::optional<Calibration> calibration = profile.calibration(port))
      state_.inputs.adapter.calibrate(port, *calibration);
  }
  state_.other_software.recall_keys(profile);
}

// A frontend fills the save RAM only after loading the game, so this waits for the first frame.
void Session::begin(Profile& profile, bool netplay) {
  read_save_file(profile, netplay);
  if (std::exchange(state_.has_read_profile, true)) return;
  if (state_.options.play_by_saved_choices()) start_from_options();
  recall_preferences(profile.preferences());
  state_.career = profile.career();
  state_.season.season = profile.season();
  stock_shelf(profile.last_circuit());
  if (state_.options.play().circuit == CircuitId::kNone &&
      state_.shelf.featured == CircuitId::kNone && state_.menu.first_page() == PageId::kHome)
    point_menu_at(profile.last_circuit());
  recall_devices(profile);
}

void Session::change_option(const Option& option, const Choice& choice, Profile& profile) {
  const OutputSettings before = state_.options.output();
  state_.options.change_in_frontend(option, choice, profile);
  const OutputSettings& after = state_.options.output();
  if (after.view != before.view || after.camera != before.camera)
    state_.views.restart_outside_state();
  state_.race.plan().follow(state_.options.play());
}

void Session::set_discs(std::vector<Disc> discs) {
  state_.drive.set_discs(std::move(discs));
  const bool stays_at_home = state_.mode != Mode::kNoDisc && state_.drive.content();
  if (!state_.has_software() && !stays_at_home) start_from_options();
  state_.drive.connect(state_.race.first_seat());
}

void Session::select_disc(unsigned number, bool ejected) {
  state_.drive.select(number, ejected);
  state_.drive.connect(state_.race.first_seat());
}

Profile& Session::event(Profile& profile) {
  profile.journal().begin_event(++state_.journal_events);
  return profile;
}

Frame Session::run_frame(const Controls& raw, Profile& profile, emu::Monitor* monitor,
                         emu::Log& log) {
  begin(profile, raw.netplay);
  read_controls(raw);
  look_for_result(profile);

  if (state_.mode == Mode::kReplay) {
    if (!state_.replay.update(state_.inputs.menu, state_.replay_index,
                              state_.options.play().refresh))
      state_.mode = state_.menu_mode();
  } else {
    state_.replay.wind_down();
    if (state_.is_playing()) {
      check_for_menu_press();
    } else if (state_.shows_menu()) {
      run_menu(profile);
    }
  }

  const bool stands_still = state_.mode == Mode::kPaused || state_.mode == Mode::kReplay;
  const Frame frame = stands_still ? stand_still() : run_machines(profile, monitor, log);
  follow_circuits();
  profile.journal().end_frame();
  return frame;
}

void Session::read_controls(Controls raw) {
  constexpr int kMostBeats = 60;  // in a second
  raw.is_beat = !state_.was_beat || state_.options.play().refresh <= kMostBeats;
  state_.was_beat = raw.is_beat;
  Race& race = state_.race;
  Inputs& inputs = state_.inputs;
  Adapter::Uses uses{};
  uses.fill(state_.shows_menu() ? Adapter::Use::kOwnMenus : Adapter::Use::kGameMenus);
  std::optional<int> unplugged_player;
  for (int port = 0; state_.mode == Mode::kPlaying && port < kMaxPads; ++port) {
    const int player = race.linked() && port == port_of(1) ? 1 : 0;
    if (seat(player).game().on_track()) uses[port] = Adapter::Use::kCar;
    const bool has_gone = raw.devices[port] == Device::kNone && emu::bit(inputs.ports_used, port);
    if (has_gone && port == port_of(player) && seat(player).game().is_driving())
      unplugged_player = player;
  }
  if (!seat().game().on_track() && !race.linked()) inputs.adapter.centre_mice();

  inputs.update(raw, uses, !state_.shows_menu() || state_.menu.stick_moves_cursor());
  state_.typist.input.update(inputs.controls().pads[state_.typist.port], raw.is_beat);
  for (int player = 0; race.linked() && player < race.size(); ++player)
    race.read_pad(player, inputs.controls().pads[port_of(player)], raw.is_beat);
  // In netplay a port's device goes when a guest leaves, which should not stop the others' race.
  if (unplugged_player && !raw.netplay) pause(*unplugged_player);
}

Frame Session::run_machines(Profile& profile, emu::Monitor* monitor, emu::Log& log) {
  Race& race = state_.race;
  const Inputs& inputs = state_.inputs;
  if (state_.mode == Mode::kNoDisc) {
    feed_test_card(race.first_seat().machine(), inputs.controls().pads[port_of(0)],
                   inputs.controls().keyboard, inputs.style);
  } else if (state_.is_playing()) {
    play(profile);
  }

  prepare_rivals();
  const int refresh = state_.options.play().refresh;
  const bool by_fields = refresh == 50 && !race.linked();
  const bool whole_field = by_fields && seat().at_field_start();
  const Frame frame = {race.run_frame(seat_settings(), by_fields ? monitor : nullptr, log),
                       whole_field ? monitor : nullptr};

  record_laps(profile);
  count_race_start(profile);
  for (int player = 0; player < race.size(); ++player) {
    const Game& game = seat(player).game();
    if (game.on_track()) state_.scoreboard.follow(player, game.motion().latest());
  }
  state_.replay_index.follow(race, true, refresh);
  using Activity = Soundscape::Activity;
  const Activity activity = state_.is_playing()   ? Activity::kRace
                            : state_.is_at_home() ? Activity::kHome
                                                  : Activity::kDemonstration;
  state_.soundscape.advance(race, activity, frame.sounds[0].size());
  state_.other_software.watch(seat(), frame.sounds[0]);
  return frame;
}

Frame Session::stand_still() {
  constexpr int kSlowestRefresh = 50;
  static constexpr std::array<i16, emu::Sound::kSampleRate / kSlowestRefresh> kSilence{};
  const int refresh = state_.options.play().refresh;
  const std::size_t samples = emu::Sound::kSampleRate / refresh;
  state_.replay_index.follow(state_.race, false, refresh);
  state_.soundscape.advance(state_.race, Soundscape::Activity::kPause, samples);
  return {{Span<const i16>(kSilence).subspan(0, samples)}};
}

// This looks at every seat, as a player's machine may have been dropped in the frame that their lap
// ended.
void Session::record_laps(Profile& profile) {
  for (int player = 0; player < kPlayers; ++player) {
    LapRecorder& laps = state_.race[player].laps();
    if (!laps.has_new_lap()) continue;
    const LapTelemetry& telemetry = laps.telemetry().last();
    state_.scoreboard.last_laps[player] = {laps.finished_lap().driver, telemetry};
    profile.note_circuits(every_track());
    event(profile).add_lap({seat().game().circuit(), laps.finished_lap(), laps.path(),
                            laps.finished_points(), laps.finished_lap_began(),
                            telemetry.whole() ? &telemetry : nullptr});
    rate_lap(laps, profile);
    laps.forget_new_lap();
  }
}

// If a race that was started from Home has ended, shows its result. That switches the machine off,
// so it is done at the start of a frame: at the end of one, the frame's sound is still in the
// machine.
void Session::look_for_result(Profile& profile) {
  const RacePlan& plan = state_.race.plan();
  if (!state_.is_playing() || !plan.ends_at_home() || state_.race.linked() ||
      !state_.drive.content())
    return;
  const std::optional<Result> result =
      read_result(seat(), plan.format.duel, state_.scoreboard.clocks);
  if (!result) return;

  state_.scoreboard.result = *result;
  point_menu_at(plan.circuit);
  switch_off(Mode::kHome);
  if (plan.format.kind == RaceKind::kQualifying) {
    state_.menu.start_at_result(PageId::kGrid);
  } else if (plan.origin == RacePlan::Origin::kSeason) {
    state_.season.add(*result, event(profile), is_netplay());
    count_honours(*result, profile);
    state_.menu.start_at_result(PageId::kRoundResult);
  } else {
    if (plan.players.size() > 1) state_.scoreboard.count_win();
    count_honours(*result, profile);
    state_.menu.start_at_result(offers_next_step(*result, profile) ? PageId::kResultWithStep
                                                                   : PageId::kResult);
  }
  if (plan.format.kind == RaceKind::kRace && has_player_on_podium(*result, plan.players.size()))
    state_.menu.open(PageId::kRacePodium);
}

MenuFacts Session::menu_facts(const Profile& profile) const {
  const int player = state_.race.linked() ? state_.pausing_player : 0;
  const OutputSettings& output = state_.options.output();
  const Viewpoint seen =
      state_.views.viewpoint(state_.has_software() ? as_played(output) : output, player);
  return {state_.options.in_force(),
          tracks(),
          state_.race,
          state_.has_software(),
          player,
          port_of(0),
          state_.drive.disc() != nullptr,
          state_.inputs,
          state_.season,
          state_.scoreboard,
          state_.replay_index,
          profile,
          state_.career,
          state_.preference_tracker.preferences(),
          seen.view,
          seen.camera};
}

SettingsBySeat Session::seat_settings() const {
  SettingsBySeat settings;
  for (int player = 0; player < kPlayers; ++player) {
    settings[player] = for_device(state_.inputs.controls().devices[port_of(player)],
                                  state_.race.plan().for_seat(player, state_.options.play()));
  }
  return settings;
}

OutputSettings Session::as_played(const OutputSettings& output) const {
  return state_.has_software() ? state_.race.plan().applied_to({{}, output}).output : output;
}

int Session::port_of(int player) const {
  const Game& game = seat().game();
  if (player > 0 || game.has_two_players()) return state_.inputs.port_of(player);
  return state_.inputs.solo_port(game.phase() == Phase::kAbsent ? 0 : seat().turn());
}

Motors Session::motors(int port) const {
  for (int player = 0; state_.is_playing() && player < state_.race.size(); ++player) {
    if (port == port_of(player)) return state_.race[player].motors();
  }
  return {};
}

bool Session::has_just_set_record(const Profile& profile) const {
  const BestLaps best = profile.best_laps(seat().game().circuit());
  for (int player = 0; player < state_.race.size(); ++player) {
    const Lap& lap = state_.race[player].laps().finished_lap();
    const LapRecords* const records = best.for_driver(lap.aids());
    if (lap.hundredths != 0 && records && records->laps[0] == lap) return true;
  }
  return false;
}

bool Session::is_waiting() const {
  return state_.is_playing() && seat().game().phase() == Phase::kFinishing && !state_.race.linked();
}

}  // namespace revs
