#include "revs/profile/chunks.hpp"

#include <algorithm>
#include <cstring>

namespace revs {

std::optional<Chunk> take_chunk(Bytes& chunks) {
  Chunk chunk;
  u32 size = 0;
  emu::Reader reader(chunks);
  reader(chunk.tag, chunk.key, size);
  chunk.data = chunks.subspan(Chunk::kHeaderSize, size);
  if (!reader.ok() || chunk.data.size() < size) return std::nullopt;
  chunks = chunks.subspan(Chunk::kHeaderSize + size);
  return chunk;
}

void write_chunk(const Chunk& chunk, emu::Writer& writer) {
  for (const u32 field : {chunk.tag, chunk.key, static_cast<u32>(chunk.data.size())})
    writer.integer(field);
  writer.bytes(chunk.data);
}

std::optional<Chunk> ChunkStore::find(u32 tag, u32 key) const {
  for (Bytes rest = all(); const auto chunk = take_chunk(rest);) {
    if (chunk->tag == tag && chunk->key == key) return chunk;
  }
  return std::nullopt;
}

bool ChunkStore::differs(const Chunk& chunk) const {
  const Bytes old = find(chunk.tag, chunk.key).value_or(Chunk{}).data;
  return !std::equal(old.begin(), old.end(), chunk.data.begin(), chunk.data.end());
}

bool ChunkStore::put(const Chunk& chunk) {
  const std::optional<Chunk> old = find(chunk.tag, chunk.key);
  const std::size_t old_size = old ? Chunk::kHeaderSize + old->data.size() : 0;
  const std::size_t new_size = chunk.data.empty() ? 0 : Chunk::kHeaderSize + chunk.data.size();
  if (used_ - old_size + new_size > bytes_.size()) return false;

  const std::size_t old_end = old ? old->data.end() - bytes_.data() : used_;
  u8* const place = bytes_.data() + old_end - old_size;
  std::memmove(place + new_size, place + old_size, used_ - old_end);
  used_ = used_ - old_size + new_size;
  emu::Writer writer({place, new_size});
  if (new_size > 0) write_chunk(chunk, writer);
  return true;
}

}  // namespace revs
