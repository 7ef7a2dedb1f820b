// The bytes of the save file, which the frontend loads and stores as the core's save RAM. They are
// a header, the chunks of chunks.hpp, and an index with a checksum for each chunk, so that damage
// costs only the chunk that it is in. docs/formats.md has the layout.
#pragma once

#include "revs/profile/chunks.hpp"

namespace revs {

class SaveFile {
 public:
  static constexpr std::size_t kSize = 128 * 1024;

  /// Unless the file is usable, it gives no chunks and is never written.
  enum class Health : u8 { kUsable, kForeign, kNewer, kDamaged };

  Span<u8> bytes() { return bytes_; }
  Health health() const { return health_; }
  /// The chunks that were damaged when the file was read. Only their tags and keys are known.
  const std::vector<Chunk>& lost() const { return lost_; }

  /// Whether the frontend has put another file in the save RAM since it was last read or written.
  /// Only the header is compared, as that includes a checksum.
  bool has_been_replaced() const;
  void read(ChunkStore& chunks);
  void write(const ChunkStore& chunks);
  /// Lets an unusable file be written over.
  void allow_overwrite() { health_ = Health::kUsable; }

  /// Whether the chunks, with this one put among them, leave room for their index.
  /// `freed` is the room, in bytes, of any that would be removed first.
  static bool has_room(const ChunkStore& chunks, const Chunk& chunk, std::size_t freed = 0);
  /// The bytes that a chunk takes, with its entry in the index.
  static std::size_t room_taken_by(const Chunk& chunk);

 private:
  Health read_chunks(ChunkStore& chunks);
  bool read_by_index(ChunkStore& chunks);
  void note_header();

  std::vector<u8> bytes_ = std::vector<u8>(kSize);
  std::optional<std::array<u8, FileHeader::kSize>> known_header_;
  Health health_ = Health::kUsable;
  std::vector<Chunk> lost_;
};

}  // namespace revs
