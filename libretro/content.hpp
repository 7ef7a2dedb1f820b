// Reading what the player supplies: discs, from the frontend or the system folder, and ROMs.
#pragma once

#include <libretro.h>

#include <optional>
#include <vector>

#include "libretro/frontend.hpp"
#include "revs/disc/acorn_roms.hpp"
#include "revs/disc/content.hpp"

namespace libretro {

/// Its `problem` names the folder too.
revs::AcornRoms read_acorn_roms(const Frontend& frontend);

/// Nothing if the content is refused, which the player has then been told the reason for. Empty if
/// there is no disc to be had.
std::optional<std::vector<revs::Disc>> open_content(const Frontend& frontend,
                                                    const retro_game_info* game,
                                                    const revs::AcornRoms& roms);

/// One disc image, from memory or else from its path. Nothing if it is refused, as above.
std::optional<revs::Disc> open_disc(const Frontend& frontend, const retro_game_info& game);

}  // namespace libretro
