#include "revs/menu/actions.hpp"

#include "revs/options/levels.hpp"

namespace revs::action {
namespace {

using Kind = Request::Kind;

Request start_from_home(const ItemPress& press, RaceKind kind, int players) {
  const TrackFile* const track = press.menu.chosen_track(press.facts.tracks);
  if (!track) return {};
  return {Kind::kStart, RacePlan::from_home(kind, track->id, players, press.facts.settings.play)};
}

/// Whether the player is in a championship or a season's round, or is past the first lap of a race.
bool has_something_at_stake(const ItemPress& press) {
  const MenuFacts& facts = press.facts;
  if (!facts.is_paused) return press.menu.first_page() == PageId::kGrid;
  if (facts.race.plan().origin == RacePlan::Origin::kSeason || facts.is_in_championship())
    return true;
  const Tick& tick = facts.race[facts.player].seat().game().motion().latest();
  return tick.timing.session == Timing::Session::kRace && tick.own_lap() > 1;
}

}  // namespace

Request open_page(const ItemPress& press) {
  if (press.item.page == PageId::kSeason && press.facts.settings.play.players > 1)
    press.menu.choices().season_players = press.facts.settings.play.players;
  press.menu.open(press.item.page);
  return {};
}

Request go_back(const ItemPress& press) {
  press.menu.back();
  return {};
}

Request go_ahead(const ItemPress& press) {
  press.menu.back();
  if (press.menu.present_page() == PageId::kDelete) press.menu.back();
  const Kind kind = std::exchange(press.menu.choices().to_confirm, Kind::kNone);
  // `to_confirm` is saved state, so a damaged state could have any number there.
  for (const Kind known : {Kind::kRestart, Kind::kRetire, Kind::kHome, Kind::kDeleteLap,
                           Kind::kDeleteGhost, Kind::kDeleteRecords}) {
    if (kind == known) return kind;
  }
  return {};
}

Request step_option(const ItemPress& press) { return {*press.item.option, press.step}; }

Request step_level(const ItemPress& press) {
  PlaySettings play = press.facts.settings.play;
  const Difficulty* const present = level_of(play);
  const int from = present          ? static_cast<int>(present - kDifficulties.data())
                   : press.step > 0 ? -1
                                    : 0;
  kDifficulties[modulo(from + press.step, static_cast<int>(kDifficulties.size()))].apply(play);
  return Request(play);
}

Request step_track(const ItemPress& press) {
  const TrackList& tracks = press.facts.tracks;
  if (tracks.empty()) return {};
  CircuitId& track = press.menu.choices().track;
  track = tracks[modulo(tracks.place_of(track).value_or(0) + press.step, tracks.size())].id;
  return press.menu.is_browsing() ? Kind::kNone : Kind::kRememberTrack;
}

Request pick_track(const ItemPress& press) {
  press.menu.back();
  return press.menu.is_browsing() ? Kind::kNone : Kind::kRememberTrack;
}

Request step_duel(const ItemPress& press) {
  press.menu.choices().duel = !press.menu.choices().duel;
  return {};
}

Request step_lap(const ItemPress& press) {
  i8& lap = press.menu.choices().lap;
  lap = static_cast<i8>(lap + press.step);
  return {};
}

Request step_season_players(const ItemPress& press) {
  u8& players = press.menu.choices().season_players;
  players = static_cast<u8>(modulo(players - 1 + press.step, kPlayers) + 1);
  return {};
}

Request start_race(const ItemPress& press) {
  return start_from_home(press, RaceKind::kRace, press.facts.settings.play.players);
}

Request start_qualifying(const ItemPress& press) {
  return start_from_home(press, RaceKind::kQualifying, press.facts.settings.play.players);
}

Request take_next_step(const ItemPress& press) {
  PlaySettings play = press.facts.settings.play;
  Assists& own = play.seats[0];
  if (own.aids == Aids::kOff) {
    own.automatic_gearbox = false;
  } else {
    own.aids = static_cast<Aids>(static_cast<int>(own.aids) - 1);
  }
  press.menu.start_at(PageId::kResult);
  return Request(play);
}

Request start_practice(const ItemPress& press) {
  return start_from_home(press, RaceKind::kPractice, press.facts.settings.play.players);
}

Request start_race_for_two(const ItemPress& press) {
  Request request = start_from_home(press, RaceKind::kRace, 2);
  request.plan.format.duel = press.menu.choices().duel;
  return request;
}

// The game is played on the track that Home shows, unless both that and the option's are a disc's.
// Then the option decides, or the player is asked, as by the disc's own menu.
Request play_original_game(const ItemPress& press) {
  const TrackList& tracks = press.facts.tracks;
  const auto is_added = [&tracks](CircuitId id) {
    return tracks.find(id) && !tracks.is_on_disc(id);
  };
  const CircuitId shown = press.menu.shown_circuit(press.facts);
  const CircuitId option = press.facts.settings.play.circuit;
  return {Kind::kStart,
          RacePlan::original_game(is_added(shown) || is_added(option) ? shown : option)};
}

Request take_track(const ItemPress& press) {
  const TrackFile* const track = press.menu.chosen_track(press.facts.tracks);
  if (!track) return {};
  RacePlan plan = press.facts.race.plan();
  plan.circuit = track->id;
  return {Kind::kStart, plan};
}

Request race_again(const ItemPress& press) {
  Request request = take_track(press);
  if (request.kind == Kind::kStart) request.kind = Kind::kStartAgain;
  request.plan.format.grid = {};
  return request;
}

Request race_on_next_track(const ItemPress& press) {
  step_track(press);
  return race_again(press);
}

Request restart(const ItemPress& press) {
  return has_something_at_stake(press) ? confirm<Kind::kRestart>(press) : Kind::kRestart;
}

// Retiring is the usual way to end qualifying, and loses nothing there.
Request retire(const ItemPress& press) {
  const Game& game = press.facts.race[press.facts.player].seat().game();
  const bool is_racing = game.motion().latest().timing.session == Timing::Session::kRace;
  return is_racing && has_something_at_stake(press) ? confirm<Kind::kRetire>(press) : Kind::kRetire;
}

Request go_home(const ItemPress& press) {
  return has_something_at_stake(press) ? confirm<Kind::kHome>(press) : Kind::kHome;
}

// The next season is offered with the same calendar, and in the next class if the player has won.
Request offer_season(const ItemPress& press) {
  press.menu.replace(PageId::kNewSeason);
  const Season& season = press.facts.season.season;
  Calendar& calendar = press.menu.choices().calendar = {};
  for (int round = 0; round < season.round_count; ++round)
    calendar.push_back(season.rounds[round].circuit);
  if (!season.is_over()) return {};
  press.menu.choices().season_players = season.players;
  if (season.standings()[0] < kDrivers - season.players) return {};

  PlaySettings play = press.facts.settings.play;
  switch (season.race_class) {
    case RaceClass::kRookie: play.race_class = RaceClass::kNovice; break;
    case RaceClass::kMatched: break;  // the next season begins at the player's new pace
    case RaceClass::kNovice: play.race_class = RaceClass::kAmateur; break;
    default: play.race_class = RaceClass::kProfessional;
  }
  return Request(play);
}

Request begin_season(const ItemPress& press) {
  show_season(press);
  return {Kind::kBeginSeason, press.menu.choices().season_players};
}

Request show_season(const ItemPress& press) {
  press.menu.start_at(PageId::kHome);
  press.menu.open(PageId::kSeason);
  return {};
}

Request start_from_grid(const ItemPress& press) {
  Request request = {Kind::kStart, press.facts.race.plan()};
  request.plan.format.kind = RaceKind::kRace;
  const Result& qualifying = press.facts.scoreboard.result;
  for (int place = 0; place < kDrivers; ++place)
    request.plan.format.grid[qualifying.entries[place].driver] = emu::low_byte(place + 1);
  return request;
}

// If there are several wheels, calibrate the one whose A button is down.
Request begin_calibration(const ItemPress& press) {
  const Inputs& inputs = press.facts.inputs;
  int port = inputs.port_holding(Button::kA);
  if (inputs.adapter.raw().devices[port] != Device::kWheel)
    port = inputs.adapter.port_with(Device::kWheel).value_or(0);
  press.menu.choices().calibrator = Calibrator(port);
  press.menu.open(PageId::kCalibration);
  return {};
}

Request continue_calibration(const ItemPress& press) {
  Calibrator& calibrator = press.menu.choices().calibrator;
  if (!calibrator.confirm(axes_of(press.facts.inputs.adapter.raw().pads[calibrator.port()])))
    return {};
  press.menu.back();
  return Kind::kCalibrate;
}

Request replace_save_file(const ItemPress& press) {
  press.menu.back();
  return Kind::kReplaceSaveFile;
}

}  // namespace revs::action
