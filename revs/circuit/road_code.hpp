// The 6502 code that each of our track files carries, and the tables that it reads. At start-up it
// hooks into the game, as the official extra tracks do with code of their own. From then on it
// runs a RoadProgram, one segment at a time and in either direction.
#pragma once

#include <optional>

#include "revs/circuit/road_program.hpp"

namespace revs {

/// `file` is the data of a track, and must be at least kTrackSize bytes long.
void write_road_code(const RoadProgram& program, Span<u8> file);

/// Returns nothing unless the file holds exactly what write_road_code() writes for some program.
std::optional<RoadProgram> read_road_code(Bytes file);

}  // namespace revs
