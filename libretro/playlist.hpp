// Parses an .m3u playlist, which lists the disc images of a set, and any .track files. content.cpp
// then opens each one.
#pragma once

#include <string>
#include <vector>

#include "emu/base/span.hpp"

namespace libretro {

constexpr std::size_t kMostDiscs = 32;

struct Playlist {
  std::vector<std::string> paths;     // as written, but with forward slashes
  std::string problem;                // a sentence for the player, if the playlist is refused
  std::vector<std::string> tracks{};  // the paths of .track files, which `paths` leaves out

  static Playlist parse(emu::Bytes file);
};

}  // namespace libretro
