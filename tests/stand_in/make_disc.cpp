// Puts the assembled stand-in on a disc image, forged so that the core takes it for Revs:
//
//   make_stand_in_disc DISC ENGINE CRC [TRACK CRC]...
//
// Each CRC is the one to pass for, in hexadecimal. A track with 0 is left as a new one.
#include <zlib.h>

#include <iostream>

#include "tests/support/content.hpp"
#include "tools/headless/frontend/files.hpp"

namespace {

using support::Data;

constexpr std::size_t kOpeningSize = 256;
constexpr std::uint32_t kOpeningCrc = 0x0900A955;
constexpr std::size_t kTrackDataSize = 0x725;
constexpr std::size_t kTrackSpareAt = 0x6F0;

/// Sets the four bytes at `spare` so that the first `size` have this CRC-32. The register is run
/// backwards from the end, and they make up its difference from the one run forwards.
void forge(Data& data, std::size_t size, std::size_t spare, std::uint32_t crc) {
  constexpr std::uint32_t kPolynomial = 0xEDB88320;
  std::uint32_t wanted = ~crc;
  for (std::size_t at = size; at-- > spare;) {
    for (int bit = 0; bit < 8; ++bit)
      wanted = wanted >> 31 != 0 ? (wanted ^ kPolynomial) << 1 | 1 : wanted << 1;
    wanted ^= data.at(at);
  }
  const auto patch = wanted ^ ~static_cast<std::uint32_t>(crc32_z(0, data.data(), spare));
  for (std::size_t i = 0; i < 4; ++i) data[spare + i] ^= static_cast<std::uint8_t>(patch >> 8 * i);
}

support::DiscFile engine_file(Data engine, std::uint32_t crc) {
  forge(engine, kOpeningSize, kOpeningSize - 4, kOpeningCrc);
  forge(engine, engine.size(), engine.size() - 4, crc);
  return {"ENGINE", engine, 0x1200, 0x1200};
}

/// A track's checksum counts the bytes that end in each pair of bits.
support::DiscFile track_file(const std::string& name, Data track, std::uint32_t crc) {
  if (crc != 0) forge(track, kTrackDataSize, kTrackSpareAt, crc);
  for (std::size_t i = 0; i < kTrackDataSize; ++i) ++track.at(kTrackDataSize + track[i] % 4);
  return {name, track, 0x70DB, 0};
}

}  // namespace

int main(int count, char** arguments) try {
  std::vector<support::DiscFile> files;
  for (int i = 2; i + 1 < count; i += 2) {
    const Data data = headless::read_file(arguments[i]);
    const auto crc = static_cast<std::uint32_t>(std::stoul(arguments[i + 1], nullptr, 16));
    files.push_back(files.empty() ? engine_file(data, crc)
                                  : track_file("TRACK" + std::to_string(files.size()), data, crc));
  }
  if (files.empty()) throw std::invalid_argument("usage: DISC ENGINE CRC [TRACK CRC]...");
  headless::write_file(arguments[1], support::build_side(files));
} catch (const std::exception& error) {
  std::cerr << "make_stand_in_disc: " << error.what() << '\n';
  return 1;
}
