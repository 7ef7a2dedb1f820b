// Runs a RacePlan. A Race owns each Player and their machine, the Link between two machines, and
// the Survey of the circuit. The first player's machine runs the game's menus. In a
// two-player race it is copied as the players head for the track, and the copy is dropped when both
// have finished.
#pragma once

#include <array>

#include "revs/game/link.hpp"
#include "revs/race/player.hpp"
#include "revs/race/race_plan.hpp"
#include "revs/race/sound_aligner.hpp"
#include "revs/race/survey.hpp"

namespace revs {

/// One frame of mono sound from each machine that ran. The spans have equal lengths.
using Sounds = std::array<Span<const i16>, kPlayers>;

/// The settings of each player's machine.
using SettingsBySeat = std::array<SeatSettings, kPlayers>;

/// A player whom the other is waiting for.
struct Awaited {
  enum class For : u8 { kWings, kEngine, kFinish };

  int player;
  For reason;
};

class Race {
 public:
  explicit Race(const AcornRoms& roms) : players_{Player(roms), Player(roms)} {}

  const RacePlan& plan() const { return plan_; }
  RacePlan& plan() { return plan_; }

  /// How many players have a machine just now.
  int size() const { return size_; }
  bool linked() const { return size_ > 1; }
  Player& operator[](int player) { return players_[player]; }
  const Player& operator[](int player) const { return players_[player]; }
  /// The seat that runs the menus, and anything other than Revs.
  Seat& first_seat() { return players_[0].seat(); }
  const Seat& first_seat() const { return players_[0].seat(); }
  Link& link() { return link_; }
  const Link& link() const { return link_; }

  /// Whether one of two players has finished or retired.
  bool is_done(int player) const { return linked() && link_.status(player) == Link::Status::kDone; }
  /// The player whom the other has been waiting for, once that has lasted long enough to say so.
  std::optional<Awaited> long_awaited() const;
  /// Returns why a player cannot leave the track in this way just now, or null if they can.
  const char* objection(int player, Leave how) const;
  /// Ends the game's own pause on every machine, and hides the presses that closed the core's menu.
  void resume();

  /// These describe the circuit once the game has unpacked its track (Game::has_unpacked()).
  const Circuit& circuit() const { return survey_.circuit(); }
  const RacingLine& racing_line() const { return survey_.racing_line(); }
  const Artwork& artwork() const { return survey_.artwork(); }
  Hundredths ideal_lap() const { return racing_line().ideal_lap(first_seat().tick_length()); }
  const Survey& survey() const { return survey_; }

  /// With two machines, each player answers their own wing prompts, so each has their own
  /// MenuInput.
  void read_pad(int player, const Pad& pad, bool is_beat = true) {
    menu_inputs_[player].update(pad, is_beat);
  }
  MenuInput& menu_input(int player) { return menu_inputs_[player]; }

  /// Runs every machine for one frame. The monitor receives the first machine's video, and only
  /// when a frame is one video field, which is at 50 Hz.
  Sounds run_frame(const SettingsBySeat& settings, emu::Monitor* monitor, emu::Log& log);
  /// Called after the first machine has been switched off and on.
  void start_afresh();
  /// Called after loading a save state, which does not include the survey.
  void restore_survey();

  template <class Archive>
  void serialize(Archive& archive) {
    archive(size_);
    archive.require(size_ >= 1 && size_ <= kPlayers);
    if (!archive.ok()) size_ = 1;
    for (int player = 0; player < kPlayers; ++player) {
      if (player < size_) {
        archive(players_[player]);
      } else {
        archive(players_[player].seat().game().prompt_defaults());
      }
    }
    if (linked()) archive(link_, menu_inputs_, aligners_);
    // An older state has the plan among the session's fields.
    archive.since(3, plan_);
    archive.since(3, frames_waited_);
  }

 private:
  void run_seat(int player, std::optional<Cycles> end, const SettingsBySeat& settings,
                emu::Monitor* monitor, emu::Log& log);
  std::optional<Awaited> awaited() const;
  Sounds take_sounds();
  void update_link();

  RacePlan plan_ = RacePlan::from_options({});
  u8 size_ = 1;
  u8 frames_waited_ = 0;
  std::array<Player, kPlayers> players_;
  Link link_;
  std::array<MenuInput, kPlayers> menu_inputs_;
  std::array<SoundAligner, kPlayers> aligners_;
  mutable Survey survey_{first_seat()};
};

}  // namespace revs
