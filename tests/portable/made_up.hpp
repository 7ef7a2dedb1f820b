// Pictures and sound that need no game. These call the engine, and not the libretro API.
#pragma once

#include <string>

namespace portable {

/// A lap of a hilly circuit with cars on it, at three sizes.
void print_scene_hashes();

/// The demonstration race, from each camera and television's, in each detail.
void print_remastered_hashes();

/// One of tests/programs, assembled.
void print_program_hashes(const std::string& folder, const char* name);

}  // namespace portable
