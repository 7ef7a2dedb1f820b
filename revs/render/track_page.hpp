// The track menu, as a teletext page in the machine's own screen memory.
#pragma once

#include <vector>

#include "revs/circuit/track.hpp"
#include "revs/ui/track_menu.hpp"

namespace revs {

void draw_track_page(const TrackMenu& menu, const std::vector<Track>& tracks, Span<u8> ram);

}  // namespace revs
