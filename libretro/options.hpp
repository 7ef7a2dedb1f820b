// Core options: declaring them to the frontend, and applying the player's choices.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "libretro/frontend.hpp"
#include "revs/app/session.hpp"
#include "revs/options/option_table.hpp"

namespace libretro {

/// In the newest form that the frontend takes.
void declare_options(const Frontend& frontend);

/// The player's own choices, whether from the frontend's menu, the core's, or the save RAM.
class OptionKeeper {
 public:
  /// Reads the values that the frontend has.
  OptionKeeper(const Frontend& frontend, revs::Profile& profile);

  /// All of them, as after a reset.
  void apply_all(revs::PlaySettings& play) const;
  /// Applies only what the player has changed in the frontend, so that the settings of a loaded
  /// state hold.
  void read_frontend(revs::Session& session);
  /// Takes up choices that the frontend could not keep. Only the first call does anything.
  void read_save_ram();
  /// Whether any of those affects play.
  bool has_saved_play() const { return has_saved_play_; }

  /// With whatever has been changed in the core's own menus, even if that may yet be rolled back.
  revs::OutputSettings output(const revs::Home& home) const;
  /// Makes those changes the player's own choices. Unless `lasting`, they are not saved, and those
  /// that affect play stay only in the state.
  void take_changes(const revs::Session& session, bool lasting);
  /// The changes that a state has brought with it are not this player's.
  void ignore_changes(const revs::Home& home) {
    steps_ = home.changes().steps();
    known_output_.reset();
  }

  /// Where these settings are not the player's choices, as "Gearbox: Manual, Frame Rate: 50 Hz".
  std::string differences(const revs::PlaySettings& settings) const;

 private:
  struct Held {
    int frontends;
    int choice;
    bool chosen = false;  // so Home's default does not apply, even if it has the usual value
  };

  /// What output() last gave, and for which steps and styles.
  struct KnownOutput {
    revs::Changes::Steps steps;
    std::pair<bool, bool> styles;
    revs::OutputSettings settings;
  };

  int output_choice(std::size_t number, const revs::Home& home) const;
  void save(std::size_t number);

  const Frontend& frontend_;
  revs::Profile& profile_;
  std::vector<Held> held_;
  revs::Changes::Steps steps_{};  // as far as `held_` has followed them
  mutable std::optional<KnownOutput> known_output_;
  bool has_read_save_ram_ = false;
  bool has_saved_play_ = false;
};

}  // namespace libretro
