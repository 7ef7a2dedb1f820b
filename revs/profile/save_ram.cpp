#include "revs/profile/save_ram.hpp"

#include <algorithm>
#include <cstring>

#include "emu/base/checksum.hpp"
#include "emu/state/archive.hpp"

namespace revs {
namespace {

constexpr u32 kSaveRamMagic = chunk_tag("RVSR");
constexpr u16 kSaveRamVersion = 2;

}  // namespace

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

bool SaveRam::refresh() {
  if (known_header_ && std::equal(known_header_->begin(), known_header_->end(), bytes_.begin()))
    return false;
  note_header();
  used_ = 0;
  health_ = read();
  if (health_ != Health::kSound) used_ = 0;
  return true;
}

void SaveRam::note_header() {
  std::copy_n(bytes_.begin(), FileHeader::kSize, known_header_.emplace().begin());
}

void SaveRam::condemn() {
  health_ = Health::kDamaged;
  used_ = 0;
}

SaveRam::Health SaveRam::read() {
  // A frontend may clear it to either value, and a short file leaves zeros after it.
  if (std::all_of(bytes_.begin(), bytes_.end(), [](u8 byte) { return byte == 0 || byte == 0xFF; }))
    return Health::kSound;

  FileHeader header;
  emu::Reader{bytes_}(header);
  if (header.magic != kSaveRamMagic) return Health::kForeign;
  if (header.version > kSaveRamVersion) return Health::kNewer;
  const Bytes body = Bytes(bytes_).subspan(FileHeader::kSize, header.body_size);
  const bool whole = header.version != 0 && body.size() == header.body_size &&
                     emu::quick_checksum(body) == header.body_checksum &&
                     (header.version == 1 ? read_version_1(body) : read_version_2(body));
  return whole ? Health::kSound : Health::kDamaged;
}

/// Version 1 had a fixed place for each thing, with the bytes that its chunk has now.
bool SaveRam::read_version_1(Bytes body) {
  std::size_t position = 0;
  const auto take = [&](std::size_t size) {
    position += size;
    return body.subspan(position - size, size);
  };
  const auto number_in = [](Bytes bytes, auto number) {
    emu::Reader{bytes}(number);
    return number;
  };

  const Bytes name = take(12);
  const u8 length = number_in(take(2), u8{});  // a flag follows
  bool sound = length <= 12 && edit({kNameChunk, 0, name.subspan(0, length)});
  for (u32 track = 1; track <= 7; ++track) {
    const Bytes wings = take(2);
    if (number_in(wings, u8{}) != 0xFF) sound &= edit({kWingsChunk, track % 7, wings});
  }
  for (int place = 0; place < 9; ++place) {
    const u32 track = number_in(take(4), u32{});
    const Bytes laps = take(75);
    const std::size_t points = number_in(body.subspan(position), u16{});
    const Bytes ghost = take(2 + 10 * points);
    if (track == 0) continue;
    sound &= edit({kLapsChunk, track, laps});
    if (points > 0) sound &= edit({kGhostChunk, track, ghost});
  }
  return sound && position == body.size();
}

bool SaveRam::read_version_2(Bytes body) {
  std::copy(body.begin(), body.end(), chunks_.begin());
  used_ = body.size();
  while (!body.empty()) {
    if (!take_chunk(body)) return false;
  }
  return true;
}

std::optional<Chunk> SaveRam::find(u32 tag, u32 key) const {
  for (Bytes rest = chunks(); const auto chunk = take_chunk(rest);) {
    if (chunk->tag == tag && chunk->key == key) return chunk;
  }
  return std::nullopt;
}

bool SaveRam::put(const Chunk& chunk) {
  if (health_ != Health::kSound || !edit(chunk)) return false;
  std::copy_n(chunks_.begin(), used_, bytes_.begin() + FileHeader::kSize);
  seal_file(bytes_, kSaveRamMagic, kSaveRamVersion, used_);
  note_header();
  return true;
}

bool SaveRam::edit(const Chunk& chunk) {
  const std::optional<Chunk> old = find(chunk.tag, chunk.key);
  const std::size_t old_size = old ? Chunk::kHeaderSize + old->data.size() : 0;
  const std::size_t new_size = chunk.data.empty() ? 0 : Chunk::kHeaderSize + chunk.data.size();
  if (used_ - old_size + new_size > chunks_.size()) return false;

  const std::size_t old_end = old ? old->data.end() - chunks_.data() : used_;
  u8* const place = chunks_.data() + old_end - old_size;
  std::memmove(place + new_size, place + old_size, used_ - old_end);
  used_ = used_ - old_size + new_size;
  if (chunk.data.empty()) return true;
  emu::Writer writer({place, new_size});
  for (const u32 field : {chunk.tag, chunk.key, static_cast<u32>(chunk.data.size())})
    writer.integer(field);
  writer.bytes(chunk.data);
  return true;
}

}  // namespace revs
