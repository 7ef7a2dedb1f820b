// Reads the player's .track files, and tells them of any that cannot be used. revs/circuit/
// examines the bytes.
#pragma once

#include <string>
#include <vector>

#include "libretro/frontend.hpp"
#include "revs/circuit/player_tracks.hpp"

namespace libretro {

/// Any problem includes the file's name.
revs::ExaminedTrack examine_track_file(emu::Bytes bytes, const std::string& path);

// These name any file that is damaged, and go on to the others.

/// Adds a playlist's tracks. If it has exactly one, that is the one to start with.
void add_listed_tracks(const Frontend& frontend, const std::vector<std::string>& paths,
                       revs::PlayerTracks& own);
/// Adds the tracks in the system folder's `revs/circuits`.
void add_system_tracks(const Frontend& frontend, revs::PlayerTracks& own);

}  // namespace libretro
