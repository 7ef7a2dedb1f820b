#include "revs/race/save_ram.hpp"

#include <algorithm>
#include <utility>

#include "emu/base/checksum.hpp"
#include "emu/state/archive.hpp"

namespace revs {
namespace {

constexpr u32 kSaveRamMagic = chunk_tag("RVSR");
constexpr u16 kSaveRamVersion = 2;

/// Returns whether the body was whole.
bool read_chunks(Bytes body, std::vector<Chunk>& chunks) {
  while (!body.empty()) {
    Chunk& chunk = chunks.emplace_back();
    u32 size = 0;
    emu::Reader reader(body);
    reader(chunk.tag, chunk.key, size);
    const Bytes data = body.subspan(Chunk::kHeaderSize, size);
    if (!reader.ok() || data.size() < size) return false;
    chunk.data.assign(data.begin(), data.end());
    body = body.subspan(Chunk::kHeaderSize + size);
  }
  return true;
}

/// Version 1 had a fixed place for each thing, with the bytes that its chunk has now.
bool read_version_1(Bytes body, std::vector<Chunk>& chunks) {
  emu::Reader reader(body);
  const auto take = [&reader](std::size_t size) {
    std::vector<u8> data(size);
    reader.bytes(data);
    return data;
  };

  std::vector<u8> name = take(14);  // twelve characters, how many are used, and a flag
  reader.require(name[12] <= 12);
  name.resize(name[12]);
  if (!name.empty()) chunks.push_back({kNameChunk, 0, name});
  for (u32 track = 1; track <= 7; ++track) {
    const std::vector<u8> wings = take(2);
    if (wings[0] != 0xFF) chunks.push_back({kWingsChunk, track % 7, wings});
  }
  for (int place = 0; place < 9; ++place) {
    u32 track = 0;
    reader(track);
    const std::vector<u8> laps = take(75);
    std::vector<u8> ghost = take(2);
    const std::vector<u8> points = take(std::size_t{10} * emu::word(ghost[1], ghost[0]));
    ghost.insert(ghost.end(), points.begin(), points.end());
    if (track == 0) continue;
    chunks.push_back({kLapsChunk, track, laps});
    if (!points.empty()) chunks.push_back({kGhostChunk, track, ghost});
  }
  return reader.ok() && reader.position() == body.size();
}

}  // namespace

bool SaveRam::refresh() {
  const auto header_end = bytes_.begin() + FileHeader::kSize;
  if (std::equal(bytes_.begin(), header_end, known_header_.begin(), known_header_.end()))
    return false;
  known_header_.assign(bytes_.begin(), header_end);
  chunks_.clear();
  health_ = read();
  if (health_ != Health::kSound) chunks_.clear();
  return true;
}

void SaveRam::condemn() {
  health_ = Health::kDamaged;
  chunks_.clear();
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
                     (header.version == 1 ? read_version_1 : read_chunks)(body, chunks_);
  return whole ? Health::kSound : Health::kDamaged;
}

bool SaveRam::put(Chunk chunk) {
  if (health_ != Health::kSound) return false;
  const auto same = [&chunk](const Chunk& old) {
    return old.tag == chunk.tag && old.key == chunk.key;
  };
  std::size_t size = FileHeader::kSize;
  if (!chunk.data.empty()) size += Chunk::kHeaderSize + chunk.data.size();
  for (const Chunk& old : chunks_) size += same(old) ? 0 : Chunk::kHeaderSize + old.data.size();
  if (size > kSize) return false;

  const auto place = std::find_if(chunks_.begin(), chunks_.end(), same);
  const auto after = place == chunks_.end() ? place : chunks_.erase(place);
  if (!chunk.data.empty()) chunks_.insert(after, std::move(chunk));
  write();
  return true;
}

void SaveRam::write() {
  const Span<u8> room = bytes().subspan(FileHeader::kSize);
  emu::Writer writer(room);
  for (Chunk& chunk : chunks_) {
    auto size = static_cast<u32>(chunk.data.size());
    writer(chunk.tag, chunk.key, size);
    writer.bytes(chunk.data);
  }
  seal_file(bytes_, kSaveRamMagic, kSaveRamVersion, writer.position());
  known_header_.assign(bytes_.begin(), bytes_.begin() + FileHeader::kSize);
}

}  // namespace revs
