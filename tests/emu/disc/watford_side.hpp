// A side in Watford's format, which has a second catalogue in sectors 2 and 3.
#pragma once

#include "tests/support/content.hpp"

namespace support {

inline Data watford_side(const std::vector<DiscFile>& first, const std::vector<DiscFile>& second) {
  // An ordinary side, with a gap before its files.
  const auto after = [](std::size_t bytes, const std::vector<DiscFile>& files) {
    Data side = build_side(files);
    side.insert(side.begin() + 512, bytes, 0);
    for (std::size_t entry = 0x108; entry < 0x108 + 8 * files.size(); entry += 8) {
      const std::size_t sector = emu::word(side[entry + 7], side[entry + 6] & 3) + bytes / 256;
      side[entry + 6] = static_cast<emu::u8>((side[entry + 6] & 0xFC) | sector >> 8);
      side[entry + 7] = static_cast<emu::u8>(sector);
    }
    return side;
  };
  const Data front = after(512, first);
  Data side = after((front.size() - 512 + 255) / 256 * 256, second);
  const Data catalogue = resized(side, 512);
  std::copy(front.begin(), front.end(), side.begin());
  std::copy(catalogue.begin(), catalogue.end(), side.begin() + 512);
  std::fill_n(side.begin() + 512, 8, 0xAA);
  return side;
}

}  // namespace support
