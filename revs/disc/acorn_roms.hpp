// The player's own copies of Acorn's OS, BASIC and disc filing system (DFS) ROMs. They are
// optional, as Revs runs on the core's built-in OS. With them, a Seat can boot any disc as a real
// BBC Micro does.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "emu/bbc/machine.hpp"
#include "revs/model/types.hpp"

namespace revs {

struct AcornRoms {
  std::shared_ptr<const emu::Roms> roms;  ///< Null unless all three are there and fit.
  u32 checksum = 0;                       ///< Tells one set from another; 0 only for none.
  std::string problem;                    ///< Why there are none, as "os12.rom is missing".

  /// `read` gives up to `limit` bytes of a file, or nothing if there is no such file.
  using Reader = std::function<std::optional<std::vector<u8>>(const char* name, std::size_t limit)>;
  static AcornRoms load(const Reader& read);
};

}  // namespace revs
