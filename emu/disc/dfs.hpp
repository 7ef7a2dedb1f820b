// The catalogue of Acorn's Disc Filing System, which fills the first two sectors of a side.
#pragma once

#include <string>
#include <vector>

#include "emu/base/span.hpp"

namespace emu::dfs {

constexpr std::size_t kSectorSize = 256;
constexpr std::size_t kCatalogueSize = 2 * kSectorSize;

/// A file is one run of bytes on its side.
struct File {
  char directory;
  std::string name;  ///< Printable ASCII; anything else becomes '?'.
  u32 load_address;
  u32 exec_address;
  std::size_t offset;
  std::size_t length;

  /// As much of the file as the side holds.
  Bytes contents(Bytes side) const { return side.subspan(offset, length); }
};

/// The files of a side, in catalogue order, with those in the second catalogue of a Watford 62-file
/// disc. Lenient, because discs in the wild break the rules.
std::vector<File> read_catalogue(Bytes side);

/// The bytes that the catalogue fills: twice the usual on a Watford disc.
std::size_t catalogue_size(Bytes side);

/// The size in bytes that the catalogue gives for its side, which is not always true.
std::size_t declared_size(Bytes side);

/// Whether a side begins with a catalogue that DFS could read files by, as other data seldom does.
bool is_formatted(Bytes side);

}  // namespace emu::dfs
