// Track files that pass the game's checksum but hold no circuit.
#pragma once

#include <string>

#include "tests/support/content.hpp"

namespace support {

inline Data as_data(const std::string& text) { return {text.begin(), text.end()}; }

/// Recomputes a track file's checksum.
inline Data with_checksum(Data track) {
  std::fill_n(&track[0x725], 4, 0);
  for (std::size_t i = 0; i < 0x725; ++i) ++track[0x725 + track[i] % 4];
  return track;
}

inline Data with_label(const Data& track, const std::string& name) {
  return joined(resized(track, 0x729), as_data("REVS" + name + '\r'));
}

inline Data made_up_track(emu::u32 seed = 1) {
  Data track = noise(0x729, seed);
  track[0x722] = 0x60;  // The hook: RTS.
  return with_checksum(track);
}

}  // namespace support
