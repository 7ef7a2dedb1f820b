// All that a save state holds: the parts of a session, and its one mode. session.hpp wires the
// parts together, and save_state.hpp reads and writes them.
#pragma once

#include "revs/app/circuit_fade.hpp"
#include "revs/app/disc_drive.hpp"
#include "revs/app/other_software.hpp"
#include "revs/app/view_choice.hpp"
#include "revs/circuit/track_shelf.hpp"
#include "revs/menu/menu.hpp"
#include "revs/options/options.hpp"
#include "revs/replay/replay_controls.hpp"
#include "revs/sound/soundscape.hpp"

namespace revs {

/// What the player's controls are operating. Save states hold these numbers.
enum class Mode : u8 {
  kNoDisc,   // the test card
  kHome,     // the menu, with the machine idle: Home, the track page, or a race's result
  kPlaying,  // Revs, its own menus included, or other software
  kTyping,   // as kPlaying, with a pad working the on-screen keyboard
  kPaused,   // the menu, with the machine stopped
  kReplay,   // a replay, which returns to the menu
};

struct SessionState {
  SessionState(std::vector<Disc> discs, const Settings& settings, const AcornRoms& roms)
      : drive(std::move(discs)), options(settings), race(roms) {}

  DiscDrive drive;
  TrackShelf shelf;
  Options options;
  Race race;
  Mode mode = Mode::kNoDisc;
  bool has_read_profile = false;  // since loading, or a reset outside netplay
  bool has_offered_fresh_start = false;
  u32 journal_events =
      0;  // how many Journal events there have been, so that a rollback can drop later ones

  Inputs inputs;
  bool was_beat = false;  // whether the last frame was: see Controls::is_beat
  Menu menu;
  u8 pausing_player = 0;
  Typist typist;
  bool break_is_down = false;
  ViewChoice views;
  CircuitFade view_fade;  // of the circuit that the picture shows
  CircuitFade page_fade;  // of the one that a page is about, which RECORDS can change in a pause
  PreferenceTracker preference_tracker;
  SeasonKeeper season;
  Career career;
  u32 start_time = 0;  // when the player last asked for a race, which helps to vary the next
  bool lights_are_green = false;
  Scoreboard scoreboard;
  ReplayIndex replay_index;
  ReplayControls replay;
  Soundscape soundscape;
  OtherSoftware other_software;

  bool is_playing() const { return mode == Mode::kPlaying || mode == Mode::kTyping; }
  bool shows_menu() const { return mode == Mode::kHome || mode == Mode::kPaused; }
  /// The track page that comes before the game's own menus is not part of Home.
  bool is_at_home() const { return mode == Mode::kHome && menu.first_page() != PageId::kTracks; }
  /// The mode in which the menu has the controls, going by its first page.
  Mode menu_mode() const { return menu.is_pause_menu() ? Mode::kPaused : Mode::kHome; }
  /// Whether the machine has been given Revs or other software, even if it is stopped just now.
  bool has_software() const {
    return race.first_seat().runs_acorn_os() || race.first_seat().game().phase() != Phase::kAbsent;
  }

  /// Whether the mode agrees with the machine and the menu. Loading refuses a state in which it
  /// does not.
  bool is_valid() const {
    if (pausing_player >= kPlayers || !menu.is_valid()) return false;
    if (mode == Mode::kNoDisc) return !has_software();
    if (is_playing()) return has_software();
    return (mode == Mode::kReplay || mode == menu_mode()) && has_software() == menu.is_pause_menu();
  }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(drive, options, race, mode, has_read_profile, has_offered_fresh_start, journal_events);
    archive(inputs, menu, pausing_player, typist, break_is_down, views, preference_tracker);
    archive(season, scoreboard, replay_index, replay, soundscape, other_software);
    archive(career, start_time, lights_are_green, was_beat, shelf, view_fade, page_fade);
  }
};

}  // namespace revs
