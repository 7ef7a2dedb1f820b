// Chooses the landscape that the remastered view gives a track. The core picks one by the track's
// checksum, so this alters a byte that nothing reads until the checksum picks the one that is
// wanted.
#pragma once

#include <string>
#include <vector>

#include "revs/circuit/known_circuits.hpp"

namespace circuit {

/// The names of the landscapes, in the order of revs::Landscape.
const std::vector<std::string>& scenery_names();

const std::string& scenery_of(emu::Bytes track);

/// `track` must have come from revs::write_track(), and `name` from scenery_names().
void set_scenery(std::vector<emu::u8>& track, const std::string& name);

}  // namespace circuit
