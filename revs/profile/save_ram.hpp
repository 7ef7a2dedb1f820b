// The save RAM, as tagged chunks. docs/records.md has its format.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "revs/model/file_header.hpp"

namespace revs {

constexpr u32 chunk_tag(std::string_view letters) {
  u32 tag = 0;
  for (const char letter : letters) tag = tag << 8 | static_cast<u8>(letter);
  return tag;
}

// A chunk's layout never changes. More facts go in a chunk with a new tag.
constexpr u32 kNameChunk = chunk_tag("NAME");
constexpr u32 kWingsChunk = chunk_tag("WING");
constexpr u32 kLapsChunk = chunk_tag("LAPS");
constexpr u32 kGhostChunk = chunk_tag("GHST");
constexpr u32 kBenchmarkChunk = chunk_tag("TRAC");
constexpr u32 kSeasonChunk = chunk_tag("SEAS");
constexpr u32 kPadKeysChunk = chunk_tag("KEYS");
constexpr u32 kAidedBenchmarkChunk = chunk_tag("ATRC");
constexpr u32 kAidedLapsChunk = chunk_tag("ALAP");
constexpr u32 kAidedGhostChunk = chunk_tag("AGST");

struct Chunk {
  static constexpr std::size_t kHeaderSize = 12;

  u32 tag = 0;
  u32 key = 0;  // which one of its kind, such as the track
  Bytes data;
};

/// Moves `chunks` on past its first, unless that is cut short or there is none.
std::optional<Chunk> take_chunk(Bytes& chunks);

class SaveRam {
 public:
  static constexpr std::size_t kSize = 128 * 1024;

  enum class Health : u8 { kSound, kForeign, kNewer, kDamaged };

  Span<u8> bytes() { return bytes_; }

  /// Reads the bytes, if the frontend has put new ones there. Returns whether it had.
  bool refresh();
  /// Unless it is sound, there are no chunks, and the bytes are never written.
  Health health() const { return health_; }
  /// A chunk has turned out to make no sense.
  void condemn();

  /// All of them, whether this release knows their tags or not.
  Bytes chunks() const { return {chunks_.data(), used_}; }
  std::optional<Chunk> find(u32 tag, u32 key) const;
  /// Adds a chunk, or replaces the one with its tag and key; one with no data is removed.
  /// If it would not fit, returns false and changes nothing.
  bool put(const Chunk& chunk);

 private:
  Health read();
  bool read_version_1(Bytes body);
  bool read_version_2(Bytes body);
  /// As put(), but the frontend's bytes stay as they are.
  bool edit(const Chunk& chunk);
  void note_header();

  std::vector<u8> bytes_ = std::vector<u8>(kSize);
  std::optional<std::array<u8, FileHeader::kSize>> known_header_;
  // A copy, as the frontend may write to `bytes_` at any time, and they may be of version 1.
  std::vector<u8> chunks_ = std::vector<u8>(kSize - FileHeader::kSize);
  std::size_t used_ = 0;
  Health health_ = Health::kSound;
};

}  // namespace revs
