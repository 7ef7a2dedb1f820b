// The contents of the save file: chunks of bytes, each found by a tag and a key. save_file.hpp
// turns them into the file, journal.hpp decides when, and profile.hpp says what they mean.
#pragma once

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

// A chunk's layout never changes. More facts go in a chunk with a new tag. docs/formats.md has
// them.
constexpr u32 kNameChunk = chunk_tag("NAME");
constexpr u32 kWingsChunk = chunk_tag("WING");
constexpr u32 kLapsChunk = chunk_tag("LAPS");
constexpr u32 kLapStartsChunk = chunk_tag("LBEG");
constexpr u32 kGhostChunk = chunk_tag("GHST");
constexpr u32 kReferenceLapsChunk = chunk_tag("TRAC");
constexpr u32 kAidedLapsChunk = chunk_tag("ALAP");
constexpr u32 kAidedLapStartsChunk = chunk_tag("ABEG");
constexpr u32 kAidedGhostChunk = chunk_tag("AGST");
constexpr u32 kAidedReferenceLapsChunk = chunk_tag("ATRC");
constexpr u32 kSeasonChunk = chunk_tag("SEAS");
constexpr u32 kSeasonRivalsChunk = chunk_tag("SRIV");
constexpr u32 kCareerChunk = chunk_tag("CARR");
constexpr u32 kBestPacesChunk = chunk_tag("PACE");
constexpr u32 kLiveryChunk = chunk_tag("LIVY");
constexpr u32 kLastCircuitChunk = chunk_tag("LAST");
constexpr u32 kKeptCircuitChunk = chunk_tag("CIRC");
constexpr u32 kOptionChunk = chunk_tag("OPTN");
constexpr u32 kPadKeysChunk = chunk_tag("KEYS");
constexpr u32 kWheelChunk = chunk_tag("WHEL");

// These two last only while the core is loaded, and never reach the file.
constexpr u32 kNetplayOptionChunk = chunk_tag("optn");
constexpr u32 kFreshStartChunk = chunk_tag("wipe");

struct Chunk {
  static constexpr std::size_t kHeaderSize = 12;

  u32 tag = 0;
  u32 key = 0;  // which one of its kind, such as the circuit
  Bytes data;
};

constexpr bool belongs_in_file(const Chunk& chunk) {
  return chunk.tag != kNetplayOptionChunk && chunk.tag != kFreshStartChunk;
}

/// Returns the first chunk, and moves `chunks` past it. Returns nothing if there is none, or it is
/// cut short.
std::optional<Chunk> take_chunk(Bytes& chunks);
void write_chunk(const Chunk& chunk, emu::Writer& writer);

class ChunkStore {
 public:
  /// The capacity is in bytes. The store never allocates after it is made.
  explicit ChunkStore(std::size_t capacity) : bytes_(capacity) {}

  /// Every chunk, one after another, whether this release knows its tag or not.
  Bytes all() const { return {bytes_.data(), used_}; }
  std::optional<Chunk> find(u32 tag, u32 key) const;
  /// Whether putting this chunk would make any difference.
  bool differs(const Chunk& chunk) const;

  /// Adds a chunk, or replaces the one with its tag and key. One with no data is removed. If it
  /// would not fit, this returns false and changes nothing.
  bool put(const Chunk& chunk);
  void clear() { used_ = 0; }

 private:
  std::vector<u8> bytes_;
  std::size_t used_ = 0;
};

}  // namespace revs
