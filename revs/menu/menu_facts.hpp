// What the menus are told of the session, for one frame.
#pragma once

#include "revs/drive/inputs.hpp"
#include "revs/profile/season_keeper.hpp"
#include "revs/race/race.hpp"
#include "revs/race/scoreboard.hpp"
#include "revs/replay/replay_index.hpp"

namespace revs {

/// Netplay peers have different profiles, and different picture and sound settings. So those may
/// change what a page shows, but never what a press does to the menu.
struct MenuFacts {
  const Settings& settings;      // as the options stand, whatever the plan makes of them
  Span<const TrackFile> tracks;  // that can be raced; there are none without a Revs disc
  const Race& race;
  bool is_paused;  // otherwise the machine is idle, and the race has only the last plan
  int player;      // who paused
  int port;        // that the first player drives with
  bool has_disc_in_drive;
  const Inputs& inputs;
  const SeasonKeeper& season;
  const Scoreboard& scoreboard;
  const ReplayIndex& replay_index;
  const Profile& profile;

  /// A place in `tracks`, if the circuit is among them.
  std::optional<int> place_of(CircuitId circuit) const {
    for (std::size_t place = 0; place < tracks.size(); ++place) {
      if (tracks[place].id == circuit) return static_cast<int>(place);
    }
    return std::nullopt;
  }
};

}  // namespace revs
