// Everything that happens between loading a disc and unloading it, a frame at a time.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "emu/base/log.hpp"
#include "revs/app/launcher.hpp"
#include "revs/disc/content.hpp"
#include "revs/game/seat.hpp"
#include "revs/model/controls.hpp"
#include "revs/model/menu_input.hpp"
#include "revs/model/settings.hpp"
#include "revs/race/records.hpp"
#include "revs/race/two_players.hpp"
#include "revs/ui/pause_menu.hpp"
#include "revs/ui/screen_keyboard.hpp"

namespace revs {

struct Frame {
  Span<const i16> sound;                   // mono
  const emu::Monitor* shown_on = nullptr;  // the monitor that was given a whole field, if any
  Span<const i16> second_sound{};          // the second player's, of the same length; or empty
};

class Session {
 public:
  /// With no discs, it shows the test card.
  Session(std::vector<Disc> discs, const PlaySettings& settings, AcornRoms acorn_roms = {});

  void reset();

  /// The monitor may be null.
  Frame run_frame(const Controls& controls, emu::Monitor* monitor, emu::Log& log);

  PlaySettings& settings() { return settings_; }
  const PlaySettings& settings() const { return settings_; }
  const Launcher& launcher() const { return launcher_; }
  /// Two, from when two players head for the track until both are back; otherwise one.
  int machines() const { return two_players_.linked() ? kPlayers : 1; }
  const Seat& seat(int player = 0) const { return player == 0 ? seat_ : two_players_.second(); }
  const Link& link() const { return two_players_.link(); }
  /// Stays where it is for as long as the session lives.
  Span<u8> ram(int player = 0) { return seat_of(player).machine().ram(); }

  void set_discs(std::vector<Disc> discs) {
    launcher_.set_discs(std::move(discs), seat_, settings_);
  }
  /// For a session that is about to have a state loaded over everything else.
  void share_discs(const Session& other) { launcher_ = other.launcher_; }
  void set_drive(unsigned selected, bool ejected) { launcher_.set_drive(selected, ejected, seat_); }

  /// Takes the answers to suggest, once only: a state that has some keeps them, whoever loads it.
  void recall(const Preferences& preferences);
  const Preferences& preferences() const { return preferences_; }
  /// The present track's, for Records.
  u32 track() const { return track_key(seat_.game().track(), seat_.game().track_checksum()); }

  Motors motors(int pad) const;
  /// Whether the player is only waiting for the game, so that frames may as well come faster.
  bool waiting() const;
  /// Draws the pause menu or the keyboard, if one is open, and returns whether one is.
  bool draw_overlay(const Canvas& canvas, const TrackRecords* records) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(launcher_, settings_, menu_input_, pads_used_, pause_menu_, keyboard_, break_down_,
            seat_);
    archive(two_players_, paused_by_, recalled_, preferences_, wings_track_);
    archive.require(paused_by_ < kPlayers);
    if constexpr (Archive::kLoading) launcher_.restore_drive(seat_);
  }

 private:
  Seat& seat_of(int player) { return player == 0 ? seat_ : two_players_.second(); }
  Frame run_machines(emu::Monitor* monitor, emu::Log& log);
  void keep_preferences();
  void change_track();
  void update_pause_menu();
  PauseMenu::Objections objections() const;
  void feed_game(const Controls& controls);
  int driving_pad() const;
  int pausing_player() const { return two_players_.linked() ? paused_by_ : 0; }

  Launcher launcher_;
  PlaySettings settings_;
  MenuInput menu_input_;
  u8 pads_used_ = 0;  // a bit for each pad that anyone has pressed a button on
  PauseMenu pause_menu_;
  ScreenKeyboard keyboard_;
  bool break_down_ = false;
  Seat seat_;
  TwoPlayers two_players_{seat_.acorn_roms()};
  u8 paused_by_ = 0;
  bool recalled_ = false;
  Preferences preferences_;
  u32 wings_track_ = 0;  // the track whose wings are being suggested
};

}  // namespace revs
