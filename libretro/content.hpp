// Reads the files that the player supplies: disc images, from the frontend or the system folder,
// and Acorn's ROMs. This does the file access and tells the player of any problem. revs/disc/
// examines the bytes.
#pragma once

#include <libretro.h>

#include <optional>
#include <vector>

#include "libretro/frontend.hpp"
#include "revs/circuit/player_tracks.hpp"
#include "revs/disc/acorn_roms.hpp"
#include "revs/disc/content.hpp"

namespace libretro {

/// If any ROM is missing or wrong, the result's `problem` also names the folder that was searched.
revs::AcornRoms read_acorn_roms(const Frontend& frontend);

struct OpenedContent {
  /// This is empty if there is no content, and no disc in the system folder.
  std::vector<revs::Disc> discs;
  revs::PlayerTracks tracks;
};

/// Returns nothing if the content is refused, after telling the player why.
std::optional<OpenedContent> open_content(const Frontend& frontend, const retro_game_info* game,
                                          const revs::AcornRoms& roms);

/// Opens one disc image, from memory or else from its path. Returns nothing if it is refused, after
/// telling the player why.
std::optional<revs::Disc> open_disc(const Frontend& frontend, const retro_game_info& game);

}  // namespace libretro
