#include "revs/profile/save_file.hpp"

#include <algorithm>

#include "emu/base/checksum.hpp"
#include "emu/state/archive.hpp"

namespace revs {
namespace {

constexpr u32 kMagic = chunk_tag("RVSR");
constexpr u16 kVersion = 2;

/// The last chunk. Its key is the file's version, and its data is an entry for each chunk before
/// it, then the CRC-32 of those entries. Release 1.1.0 wrote no index.
constexpr u32 kIndexChunk = chunk_tag("SUMS");

struct IndexEntry {
  static constexpr std::size_t kSize = 16;

  u32 tag = 0;
  u32 key = 0;
  u32 size = 0;
  u32 data_crc = 0;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(tag, key, size, data_crc);
  }
};

constexpr std::size_t index_data_size(std::size_t chunks) {
  return chunks * IndexEntry::kSize + sizeof(u32);
}
constexpr std::size_t index_size(std::size_t chunks) {
  return Chunk::kHeaderSize + index_data_size(chunks);
}

template <class Number>
Number number_in(Bytes bytes) {
  Number number{};
  emu::Reader{bytes}(number);
  return number;
}

void encode(const ChunkStore& chunks, Span<u8> file) {
  const Span<u8> body = file.subspan(FileHeader::kSize);
  emu::Writer writer(body);
  std::size_t count = 0;
  for (Bytes rest = chunks.all(); const auto chunk = take_chunk(rest);) {
    if (!belongs_in_file(*chunk)) continue;
    write_chunk(*chunk, writer);
    ++count;
  }

  // A file that an earlier version filled to the brim has no room for an index.
  const std::size_t chunks_size = writer.position();
  if (chunks_size + index_size(count) <= body.size()) {
    for (const u32 field : {kIndexChunk, u32{kVersion}, static_cast<u32>(index_data_size(count))})
      writer.integer(field);
    const std::size_t first_entry = writer.position();
    for (Bytes rest = body.subspan(0, chunks_size); const auto chunk = take_chunk(rest);) {
      IndexEntry entry = {chunk->tag, chunk->key, static_cast<u32>(chunk->data.size()),
                          emu::crc32(chunk->data)};
      writer(entry);
    }
    writer.integer(emu::crc32(body.subspan(first_entry, count * IndexEntry::kSize)));
  }
  seal_file(file, kMagic, kVersion, writer.position());
}

/// Version 1 had a fixed place for each thing, with the bytes that its chunk has now.
bool read_version_1(Bytes body, ChunkStore& chunks) {
  constexpr std::size_t kNameSize = 12;
  constexpr u32 kWingSettings = 7;  // six known circuits, then one for all others
  constexpr int kRecordPlaces = 9;
  constexpr std::size_t kLapsSize = 75;
  constexpr std::size_t kPointSize = 10;
  std::size_t position = 0;
  const auto take = [&](std::size_t size) {
    position += size;
    return body.subspan(position - size, size);
  };

  const Bytes name = take(kNameSize);
  const u8 length = number_in<u8>(take(2));  // a flag follows
  bool whole = length <= kNameSize && chunks.put({kNameChunk, 0, name.subspan(0, length)});
  for (u32 circuit = 1; circuit <= kWingSettings; ++circuit) {
    // The last setting, for all other circuits, gets key 0.
    const Bytes wings = take(2);
    if (number_in<u8>(wings) != 0xFF)
      whole &= chunks.put({kWingsChunk, circuit % kWingSettings, wings});
  }
  for (int place = 0; place < kRecordPlaces; ++place) {
    const u32 circuit = number_in<u32>(take(4));
    const Bytes laps = take(kLapsSize);
    const std::size_t points = number_in<u16>(body.subspan(position));
    const Bytes ghost = take(2 + kPointSize * points);
    if (circuit == 0) continue;
    whole &= chunks.put({kLapsChunk, circuit, laps});
    if (points > 0) whole &= chunks.put({kGhostChunk, circuit, ghost});
  }
  return whole && position == body.size();
}

bool read_version_2(Bytes body, ChunkStore& chunks) {
  while (const auto chunk = take_chunk(body)) {
    if (chunk->tag != kIndexChunk) chunks.put(*chunk);
  }
  return body.empty();
}

/// Searches for an index that is whole, trusting nothing else in the file. Returns its entries.
std::optional<Bytes> find_index(Bytes file) {
  for (std::size_t at = FileHeader::kSize; at < file.size(); ++at) {
    Bytes rest = file.subspan(at);
    if (rest[0] != kIndexChunk >> 24) continue;
    const std::optional<Chunk> chunk = take_chunk(rest);
    if (!chunk || chunk->tag != kIndexChunk || chunk->key != kVersion ||
        chunk->data.size() % IndexEntry::kSize != sizeof(u32))
      continue;
    const Bytes entries = chunk->data.subspan(0, chunk->data.size() - sizeof(u32));
    if (emu::crc32(entries) == number_in<u32>(chunk->data.subspan(entries.size()))) return entries;
  }
  return std::nullopt;
}

/// Recovers a file in which only the index is damaged. If that is so, encoding the chunks afresh
/// gives the checksum that is in the header.
bool read_without_index(Bytes body, const FileHeader& header, ChunkStore& chunks) {
  for (std::size_t count = 0; body.size() > index_size(count); ++count) {
    const std::optional<Chunk> chunk = take_chunk(body);
    if (!chunk || !chunks.put(*chunk)) return false;
  }
  std::vector<u8> mended(SaveFile::kSize);
  encode(chunks, mended);
  return number_in<FileHeader>(mended).body_checksum == header.body_checksum;
}

}  // namespace

bool SaveFile::has_been_replaced() const {
  return !known_header_ ||
         !std::equal(known_header_->begin(), known_header_->end(), bytes_.begin());
}

void SaveFile::note_header() {
  std::copy_n(bytes_.begin(), FileHeader::kSize, known_header_.emplace().begin());
}

void SaveFile::read(ChunkStore& chunks) {
  note_header();
  lost_.clear();
  chunks.clear();
  health_ = read_chunks(chunks);
  if (health_ != Health::kUsable) chunks.clear();
}

SaveFile::Health SaveFile::read_chunks(ChunkStore& chunks) {
  // A frontend may clear save RAM to either value, and a short file leaves zeros after it.
  if (std::all_of(bytes_.begin(), bytes_.end(), [](u8 byte) { return byte == 0 || byte == 0xFF; }))
    return Health::kUsable;

  const auto header = number_in<FileHeader>(bytes_);
  const Bytes body = Bytes(bytes_).subspan(FileHeader::kSize, header.body_size);
  const bool is_sealed = header.magic == kMagic && body.size() == header.body_size &&
                         emu::quick_checksum(body) == header.body_checksum;
  if (is_sealed && header.version == 1 && read_version_1(body, chunks)) return Health::kUsable;
  chunks.clear();
  if (is_sealed && header.version == kVersion && read_version_2(body, chunks))
    return Health::kUsable;
  chunks.clear();
  if (read_by_index(chunks)) return Health::kUsable;

  if (header.magic != kMagic) return Health::kForeign;
  if (header.version > kVersion) return Health::kNewer;
  return read_without_index(body, header, chunks) ? Health::kUsable : Health::kDamaged;
}

bool SaveFile::read_by_index(ChunkStore& chunks) {
  const std::optional<Bytes> entries = find_index(bytes_);
  if (!entries) return false;
  Bytes rest = Bytes(bytes_).subspan(FileHeader::kSize);
  for (std::size_t at = 0; at < entries->size(); at += IndexEntry::kSize) {
    const auto entry = number_in<IndexEntry>(entries->subspan(at));
    const Bytes data = rest.subspan(Chunk::kHeaderSize, entry.size);
    rest = rest.subspan(Chunk::kHeaderSize + data.size());
    if (emu::crc32(data) != entry.data_crc || !chunks.put({entry.tag, entry.key, data}))
      lost_.push_back({entry.tag, entry.key, {}});
  }
  return true;
}

void SaveFile::write(const ChunkStore& chunks) {
  if (health_ != Health::kUsable) return;
  encode(chunks, bytes_);
  note_header();
}

bool SaveFile::has_room(const ChunkStore& chunks, const Chunk& chunk, std::size_t freed) {
  const std::optional<Chunk> old = chunks.find(chunk.tag, chunk.key);
  const std::size_t old_size = old ? old->data.size() : 0;
  if (chunk.data.size() <= old_size) return true;

  std::size_t count = old ? 0 : 1;
  for (Bytes rest = chunks.all(); take_chunk(rest);) ++count;
  const std::size_t growth = chunk.data.size() - old_size + (old ? 0 : Chunk::kHeaderSize);
  return FileHeader::kSize + chunks.all().size() + growth + index_size(count) <= kSize + freed;
}

std::size_t SaveFile::room_taken_by(const Chunk& chunk) {
  return Chunk::kHeaderSize + chunk.data.size() + IndexEntry::kSize;
}

}  // namespace revs
