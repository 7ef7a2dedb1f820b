// Everything that the menus may know about the session, gathered for one frame. The Session passes
// this to the Menu, so that the menus do not depend on the Session itself.
#pragma once

#include "revs/circuit/track_list.hpp"
#include "revs/drive/inputs.hpp"
#include "revs/profile/season_keeper.hpp"
#include "revs/race/race.hpp"
#include "revs/race/scoreboard.hpp"
#include "revs/replay/replay_index.hpp"

namespace revs {

/// Netplay peers have different profiles, and different picture and sound settings. So those may
/// change what a page shows, but never what a press does to the menu.
struct MenuFacts {
  const Settings& settings;  // the options, before the race's plan overrides any
  TrackList tracks;          // empty without a Revs disc
  const Race& race;
  bool is_paused;  // otherwise the machine is idle, and the race has only the last plan
  int player;      // the player who paused
  int port;        // the port that the first player drives with
  bool has_disc_in_drive;
  const Inputs& inputs;
  const SeasonKeeper& season;
  const Scoreboard& scoreboard;
  const ReplayIndex& replay_index;
  const Profile& profile;
  const Career& career;
  const Preferences& preferences;
  View view = View::kRemastered;  // as the options and the player's presses of X have left it
  CameraMount camera = CameraMount::kChase;
  // These are of the circuit that is shown. Only a page that is being drawn has them.
  Hundredths ideal_lap{};
  int lap_metres = 0;

  /// Whether the player has entered the game's own championship.
  bool is_in_championship() const {
    return !race.plan().ends_at_home() && race.first_seat().game().is_in_championship() &&
           !race.first_seat().is_practice();
  }
};

}  // namespace revs
