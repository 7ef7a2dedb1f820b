#include "revs/app/state_v2.hpp"

#include "revs/options/levels.hpp"

namespace revs {
namespace {

/// What the player had left Home for.
enum class Activity : u8 {
  kNeverAtHome,
  kOriginalGame,
  kAtHome,
  kPractice,
  kRace,
  kRaceForTwo,
  kRound,
  kQualifying
};

// Version 2's pages had version 3's numbers, but for these two.
constexpr u8 kBestLapsScreen = 7;
constexpr u8 kReplayScreen = 24;

/// The fields of version 2 that have no part of their own in version 3.
struct OldFields {
  u16 home_track = 0;  // this and the next are places among the disc's tracks
  u16 track_menu_cursor = 0;
  PlaySettings settings;
  Version2Mode mode = Version2Mode::kCard;
  u8 plain_pause_item = 0;
  bool paused_other_software = false;

  std::array<Menu::Position, 4> pages{};
  u8 depth = 0;
  Activity activity = Activity::kNeverAtHome;
  bool is_newcomer = false;  // the player had never chosen a level, so Home gave them a beginner's
  LapTelemetry last_lap;
  std::array<u8, kDrivers> grid{};
};

void read_settings(emu::Reader& reader, PlaySettings& settings) {
  u8 track = 0;
  u8 length = 0;
  bool two_players = false;
  auto& [first, second] = settings.seats;
  reader(settings.acorn_os, track, settings.start, settings.race_class, length,
         settings.grid_position);
  reader(settings.steady_pace, settings.refresh, first.automatic_gearbox,
         settings.automatic_starter);
  reader(first.steering_assistance, settings.dead_zone, settings.steering_curve,
         settings.steering_range);
  reader(two_players, second.automatic_gearbox, second.steering_assistance);
  reader.since(2, settings.pedal_dead_zone, 3);
  reader.since(2, settings.sideways_ram);
  for (Assists& seat : settings.seats) reader.since(2, seat.aids, Aids::kOff);

  reader.require(length < kStoredRaceLengths.size());
  settings.circuit = circuit_from_version_2(track, CircuitId::kNone);
  settings.laps = kStoredRaceLengths[length % kStoredRaceLengths.size()];
  settings.players = two_players ? 2 : 1;
  for (const Option& option : option_table())
    reader.require(option.find(option.field.read({settings, {}})) != nullptr);
}

void skip(emu::Reader& reader, int bytes) {
  for (u8 unused = 0; bytes > 0; --bytes) reader(unused);
}

void read_home(emu::Reader& reader, OldFields& old, SessionState& state) {
  constexpr int kOptionStepsSize = 2 + 64 + 2;  // with two small counters before them
  Menu::Choices& choices = state.menu.choices();
  bool two_in_season = false;
  reader(old.pages, old.depth, old.activity, old.home_track);
  skip(reader, 1);  // whether the save file had been read
  reader(old.is_newcomer);
  skip(reader, kOptionStepsSize);
  reader(choices.calibrator, state.scoreboard.result, old.last_lap, state.season);
  skip(reader, 1 + 4 + 1);  // the season's own count of changes
  reader(old.grid, state.replay, choices.has_second_pad, choices.duel, two_in_season,
         state.scoreboard.wins);
  choices.season_players = two_in_season ? 2 : 1;
  reader.require(old.depth < old.pages.size() && old.activity <= Activity::kQualifying);
}

void read_fields(emu::Reader& reader, OldFields& old, SessionState& state) {
  Typist& typist = state.typist;
  skip(reader, 3 + 4);  // what was running, which the machine tells too
  reader(old.track_menu_cursor, state.drive);
  read_settings(reader, old.settings);
  reader(state.inputs.menu, state.inputs.ports_used, old.mode);
  skip(reader, 1);  // the mode before a pause
  reader(old.plain_pause_item);
  reader.since(2, old.paused_other_software);
  reader(typist.keyboard, state.break_is_down, state.race, state.pausing_player,
         state.has_read_profile, state.preference_tracker);
  typist.input = state.inputs.menu;
  if (reader.version() < 2) return;

  skip(reader, 4 + 1);  // a count of laps
  reader(typist.port, typist.input);
  skip(reader, 1);  // how long a player had waited
  reader(state.views, state.soundscape);
  read_home(reader, old, state);
  OtherSoftware& other = state.other_software;
  reader(state.inputs.adapter, state.replay_index, other.disc_crc, other.pad_keys,
         other.ignored_buttons);
  reader(typist.task, typist.held_buttons, other.overscans, other.frames_to_change, other.peak);
  reader.require(typist.port < kMaxPads && typist.task <= Typist::Task::kAwaitingButton);
}

/// Version 2 applied some settings implicitly, without storing them. This writes them out, so that
/// the state plays on as it would have.
void make_settings_explicit(const OldFields& old, PlaySettings& settings) {
  const bool from_home =
      old.activity != Activity::kNeverAtHome && old.activity != Activity::kOriginalGame;
  const bool is_untouched = settings.seats[0].aids == Aids::kOff &&
                            settings.seats[1].aids == Aids::kOff &&
                            settings.race_class == RaceClass::kNovice;
  if (from_home && old.is_newcomer && is_untouched) {
    kDifficulties[0].apply(settings);
    settings.race_class = RaceClass::kRookie;
    if (settings.laps == 5) settings.laps = 3;
  }
  settings.modern_rivals = false;
  if (from_home) settings.players = 1;
  // Once Home had been visited, a restart led to the game's menus.
  if (old.activity == Activity::kOriginalGame && settings.start != Start::kSeason)
    settings.start = Start::kHome;
  for (Assists& seat : settings.seats)
    seat.automatic_gearbox = seat.automatic_gearbox || seat.aids != Aids::kOff;
}

// Version 2's THE 1985 GAME had the options as they stood, like revs_start=menu.
RacePlan plan_of(const OldFields& old, const SessionState& state, CircuitId circuit) {
  const PlaySettings& settings = old.settings;
  const Season& season = state.season.season;
  RacePlan plan = RacePlan::from_options(settings);
  if (old.activity == Activity::kPractice)
    plan = RacePlan::from_home(RaceKind::kPractice, circuit, 1, settings);
  if (old.activity == Activity::kRace)
    plan = RacePlan::from_home(RaceKind::kRace, circuit, 1, settings);
  if (old.activity == Activity::kRaceForTwo) {
    plan = RacePlan::from_home(RaceKind::kRace, circuit, 2, settings);
    plan.format.duel = state.menu.choices().duel;
    plan.follow(settings);
  }
  if ((old.activity == Activity::kRound || old.activity == Activity::kQualifying) &&
      season.exists()) {
    plan = RacePlan::from_season(
        old.activity == Activity::kRound ? RaceKind::kRace : RaceKind::kQualifying, season);
    plan.format.grid = old.grid;
  }
  plan.circuit = circuit;
  return plan;
}

/// Returns whether the top page was a replay, which in version 3 is a mode.
bool restore_pages(const OldFields& old, Menu& menu) {
  for (int depth = 0; depth <= old.depth; ++depth) {
    Menu::Position position = old.pages[depth];
    if (static_cast<u8>(position.page) == kReplayScreen) return true;
    if (static_cast<u8>(position.page) == kBestLapsScreen) position.page = PageId::kRecords;
    constexpr u8 kGarageRow = 5;  // version 2's Home lacked this row and the next
    if (position.page == PageId::kHome && position.cursor >= kGarageRow) position.cursor += 2;
    if (depth == 0) {
      menu.start_at(position.page, position.cursor);
    } else {
      menu.open(position.page, position.cursor);
    }
  }
  return false;
}

/// Version 2 had a simpler pause menu with RESUME, PITS, RETIRE, RESTART, CHANGE TRACK and RECORDS,
/// and for other software also KEYBOARD and BUTTON KEYS. The tables give the row of version 3's
/// menu that has each item, or that leads to it.
void restore_plain_pause(const OldFields& old, Menu& menu) {
  constexpr std::array<u8, 8> kRowsForRevs = {0, 2, 3, 1, 6, 5, 0, 0};
  constexpr std::array<u8, 8> kRowsForOthers = {0, 0, 0, 0, 3, 0, 1, 2};
  constexpr u8 kRecordsRow = 2;
  const std::size_t item = old.plain_pause_item % kRowsForRevs.size();
  if (old.paused_other_software) return menu.start_at(PageId::kOtherSoftware, kRowsForOthers[item]);
  menu.start_at(PageId::kPause, kRowsForRevs[item]);
  if (old.mode != Version2Mode::kRecords) return;
  menu.open(PageId::kReview, kRecordsRow);
  menu.open(PageId::kRecords);
}

Mode restore_menu(const OldFields& old, Menu& menu) {
  switch (old.mode) {
    case Version2Mode::kCard: return Mode::kNoDisc;
    case Version2Mode::kTrackMenu: menu.start_at(PageId::kTracks); return Mode::kHome;
    case Version2Mode::kPause:
    case Version2Mode::kRecords: restore_plain_pause(old, menu); return Mode::kPaused;
    case Version2Mode::kFullPause: return restore_pages(old, menu) ? Mode::kReplay : Mode::kPaused;
    case Version2Mode::kHome: return restore_pages(old, menu) ? Mode::kReplay : Mode::kHome;
    case Version2Mode::kKeyboard: return Mode::kTyping;
    default: return Mode::kPlaying;
  }
}

KeyEcho read_key_echo(Bytes after_body, const emu::Keyboard& held) {
  constexpr u32 kMagic = 0x4B455953;  // "KEYS"
  FileHeader header;
  emu::Reader{after_body}(header);
  const Bytes body = after_body.subspan(FileHeader::kSize, header.body_size);
  KeyEcho echo = KeyEcho::holding(held);
  if (header.magic == kMagic && header.body_checksum == emu::quick_checksum(body))
    emu::Reader{body}(echo);
  return echo;
}

/// Whatever an old state does not hold must not be left over from the session that loads it.
void clear_newer_parts(SessionState& state) {
  state.has_offered_fresh_start = false;
  state.journal_events = 0;
  state.inputs = {};
  state.was_beat = false;
  state.menu = {};
  state.typist = {};
  state.views = {};
  state.shelf.clear();
  state.view_fade = state.page_fade = {};
  state.season = {};
  state.scoreboard = {};
  state.career = {};
  state.start_time = 0;
  state.lights_are_green = false;
  state.replay_index = {};
  state.replay = {};
  state.soundscape.reset();
  state.other_software = {};
}

}  // namespace

void read_version_2(emu::Reader& reader, Bytes after_body, SessionState& state) {
  OldFields old;
  clear_newer_parts(state);
  read_fields(reader, old, state);
  if (!reader.ok()) return;

  Race& race = state.race;
  const Game& game = race.first_seat().game();
  const Span<const TrackFile> tracks = state.drive.tracks();
  const bool is_at_track_menu = old.mode == Version2Mode::kTrackMenu;
  CircuitId& chosen = state.menu.choices().track;
  if (!tracks.empty())
    chosen = tracks[(is_at_track_menu ? old.track_menu_cursor : old.home_track) % tracks.size()].id;
  for (const TrackFile& track : tracks) {
    if (game.phase() != Phase::kAbsent && track.checksum == game.track_checksum())
      chosen = track.id;
  }
  const CircuitId circuit = is_at_track_menu || tracks.empty() ? game.circuit() : chosen;
  state.mode = restore_menu(old, state.menu);

  make_settings_explicit(old, old.settings);
  race.plan() = plan_of(old, state, circuit);
  // Full aids had the automatic starter, whatever the option said.
  for (const Assists& player : race.plan().players)
    old.settings.automatic_starter = old.settings.automatic_starter || player.aids == Aids::kFull;
  state.options.impose(old.settings);

  for (int player = 0; player < race.size(); ++player) {
    const LapRecorder& laps = race[player].laps();
    state.scoreboard.last_laps[player] = {
        laps.finished_lap().driver, state.has_software() ? laps.telemetry().last() : old.last_lap};
  }
  state.inputs.echo = read_key_echo(after_body, race.first_seat().machine().keyboard());
}

}  // namespace revs
