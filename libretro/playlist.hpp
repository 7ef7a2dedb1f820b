// Parses an .m3u playlist, which lists the disc images of a set. content.cpp then opens each one.
#pragma once

#include <string>
#include <vector>

#include "emu/base/span.hpp"

namespace libretro {

constexpr std::size_t kMostDiscs = 32;

struct Playlist {
  std::vector<std::string> paths;  // as written, but with forward slashes
  std::string problem;             // a sentence for the player, if there are no paths

  static Playlist parse(emu::Bytes file);
};

}  // namespace libretro
