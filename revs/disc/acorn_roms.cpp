#include "revs/disc/acorn_roms.hpp"

#include <algorithm>
#include <string_view>

#include "emu/base/checksum.hpp"

namespace revs {
namespace {

constexpr std::size_t kRomSize = emu::Roms::kSize;

// These are the sockets that Acorn used. The OS starts the language ROM in the highest socket.
constexpr int kBasicSocket = 15;
constexpr int kDfsSocket = 14;

std::string wrong_size(std::size_t size, bool may_be_half) {
  return (size > kRomSize ? "is over 16 KiB" : "has " + std::to_string(size) + " bytes") +
         (may_be_half ? " but should have 8192 or 16384" : " but should have 16384");
}

/// Whether a DFS is for the later 1770 disc controller. The core emulates the 8271, so such a DFS
/// would fail without a message.
bool is_for_1770(Bytes dfs) {
  constexpr std::string_view kName = "1770";
  return std::search(dfs.begin(), dfs.end(), kName.begin(), kName.end()) != dfs.end();
}

}  // namespace

AcornRoms AcornRoms::load(const Reader& read) {
  std::string problem;
  const auto complain = [&problem](const char* name, const std::string& fault) {
    problem += (problem.empty() ? "" : ", ") + (name + (' ' + fault));
  };
  const auto take = [&](const char* name, bool may_be_half) {
    const auto rom = read(name, kRomSize + 1);
    if (!rom) {
      complain(name, "is missing");
    } else if (rom->size() != kRomSize && !(may_be_half && rom->size() == kRomSize / 2)) {
      complain(name, wrong_size(rom->size(), may_be_half));
    }
    return rom.value_or(std::vector<u8>{});
  };

  auto roms = std::make_shared<emu::Roms>();
  std::vector<u8> all = take("os12.rom", false);
  roms->sideways[kBasicSocket] = take("basic2.rom", false);
  roms->sideways[kDfsSocket] = take("dfs.rom", true);
  if (is_for_1770(roms->sideways[kDfsSocket])) complain("dfs.rom", "is for the 1770, not the 8271");
  if (!problem.empty()) return {nullptr, 0, problem};

  std::copy(all.begin(), all.end(), roms->os.begin());
  for (const auto& rom : roms->sideways) all.insert(all.end(), rom.begin(), rom.end());
  return {roms, emu::crc32(all) | 1, {}};
}

}  // namespace revs
