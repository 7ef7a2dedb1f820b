// Everything that happens between loading a disc and unloading it, a frame at a time. The work is
// done by the parts in session_state.hpp; a Session only passes things between them. A frame runs
// one way: the controls, then the menu or the cars, then the machines, then whatever follows their
// ticks.
#pragma once

#include "emu/base/log.hpp"
#include "revs/app/session_state.hpp"

namespace revs {

/// What a frame has made, besides its changes to the state.
struct Frame {
  Sounds sounds{};
  const emu::Monitor* shown_on = nullptr;  // the monitor that was given a whole field, if any
};

class Session {
 public:
  /// `settings` are the values that the frontend has.
  Session(std::vector<Disc> discs, const Settings& settings, const AcornRoms& acorn_roms = {},
          PlayerTracks player_tracks = {});

  /// Reads the save file if it is new. Before the first frame, it also applies the saved options,
  /// name, wings and season. run_frame() calls this too.
  void begin(Profile& profile, bool netplay);
  /// The monitor may be null.
  Frame run_frame(const Controls& raw, Profile& profile, emu::Monitor* monitor, emu::Log& log);

  // The frontend calls these between frames. None of them writes to the save file.

  /// Outside netplay, this goes back to the player's own options, name, wings and season.
  void reset(Profile& profile, bool netplay = false);
  /// Reads the save file, if the frontend has put a new one in the save RAM.
  void read_save_file(Profile& profile, bool netplay);
  /// Puts back the player's own calibration and button keys, which a loaded state does not replace.
  void recall_devices(const Profile& profile);
  void change_option(const Option& option, const Choice& choice, Profile& profile);
  /// Replaces the list of discs. A game that is running carries on.
  void set_discs(std::vector<Disc> discs);
  void select_disc(unsigned number, bool ejected);

  const SessionState& state() const { return state_; }
  SessionState& state() { return state_; }
  Mode mode() const { return state_.mode; }
  const Race& race() const { return state_.race; }
  const Seat& seat(int player = 0) const { return state_.race[player].seat(); }
  /// The machine's RAM, whose address never changes while the session lives.
  Span<u8> ram(int player = 0) { return state_.race[player].seat().machine().ram(); }

  TrackList tracks() const;
  /// The circuit that the picture shows, and the one that the menu's page is about.
  CircuitId circuit_in_view() const;
  CircuitId circuit_on_page() const;
  MenuFacts menu_facts(const Profile& profile) const;
  SettingsBySeat seat_settings() const;
  /// Returns the picture and sound options, with any that the present race's plan overrides.
  OutputSettings as_played(const OutputSettings& output) const;
  /// The port that a player drives with.
  int port_of(int player) const;
  Motors motors(int port) const;
  /// Whether the last lap of either player is the best that the save file has for its circuit.
  bool has_just_set_record(const Profile& profile) const;
  /// Whether the player is only waiting for the game, so that frames may as well come faster.
  bool is_waiting() const;

 private:
  // In session.cpp.
  void read_controls(Controls raw);
  Frame run_machines(Profile& profile, emu::Monitor* monitor, emu::Log& log);
  Frame stand_still();
  void record_laps(Profile& profile);
  void look_for_result(Profile& profile);
  bool is_netplay() const { return state_.inputs.controls().netplay; }
  /// Begins a Journal event and returns the profile, so that a rollback can take back the change
  /// that follows.
  Profile& event(Profile& profile);

  // In session_requests.cpp: starting things, and doing as the menu asks.
  void start_from_options();
  void start(const RacePlan& plan);
  void boot_disc();
  void switch_off(Mode mode);
  void go_home();
  void point_menu_at(CircuitId circuit);
  void begin_season(int players, Profile& profile);
  void run_menu(Profile& profile);
  void carry_out(const Request& request, Profile& profile);
  void change_profile(const Request& request, Profile& profile);
  void pause(int player);
  void resume();

  // In session_tracks.cpp: the list of circuits.
  /// As tracks(), but with the player's own even in netplay. So it must not decide anything in
  /// play.
  TrackList every_track() const;
  /// Puts a track on the state's shelf, unless a netplay guest would have it anyway.
  void carry(const TrackFile* track);
  CircuitId least_needed_on_shelf() const;
  void stock_shelf(CircuitId last_chosen);
  void follow_kept_circuits(const Profile& profile);
  void keep_or_forget_draft(Profile& profile);
  /// Called after each frame, and after starting from the options.
  void follow_circuits();

  // In session_career.cpp: the player's pace, honours and garage.
  template <class Change>
  void change_career(Profile& profile, Change change);
  /// The mean of these players' paces, each with their own aids.
  LapPace pace_of_players(const List<Assists, kPlayers>& players) const;
  void prepare_rivals();
  void count_race_start(Profile& profile);
  void rate_lap(const LapRecorder& laps, Profile& profile);
  void count_honours(const Result& result, Profile& profile);
  /// Whether to suggest less help after a quick race. If so, the career notes that it was
  /// suggested.
  bool offers_next_step(const Result& result, Profile& profile);
  void recall_preferences(const Preferences& preferences);
  void change_garage(const Request& request, Profile& profile);

  // In session_play.cpp: giving the controls to the machines.
  void check_for_menu_press();
  void play(Profile& profile);
  /// Saves a name or wings that the player has just given the game.
  void keep_answers(Profile& profile);
  void give_pads(bool typing);
  emu::Keyboard type(Profile& profile);
  void open_keyboard(Typist::Task task, Button opened_by);
  /// The port's pad, or an idle one while that pad is working the on-screen keyboard.
  Pad pad_on(int port, bool typing) const;

  SessionState state_;
  PlayerTracks player_tracks_;
  std::optional<u32> kept_revision_;  // of the journal, when the kept circuits were last read
};

}  // namespace revs
