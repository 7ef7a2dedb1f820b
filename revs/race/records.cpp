#include "revs/race/records.hpp"

#include <algorithm>

#include "emu/base/checksum.hpp"
#include "emu/state/archive.hpp"
#include "revs/model/file_header.hpp"

namespace revs {
namespace {

constexpr u32 kRecordsMagic = 0x52565352;  // "RVSR"
constexpr u16 kRecordsVersion = 1;

}  // namespace

const char* Records::refresh() {
  static_assert(kHeaderSize == FileHeader::kSize);
  if (has_read_ && std::equal(known_header_.begin(), known_header_.end(), save_ram_.begin()))
    return nullptr;
  has_read_ = true;
  std::copy_n(save_ram_.begin(), kHeaderSize, known_header_.begin());
  const char* const problem = read();
  writable_ = problem == nullptr;
  if (problem) forget();
  return problem;
}

const char* Records::read() {
  forget();
  // A frontend may clear it to either value, and a short file leaves zeros after it.
  if (std::all_of(save_ram_.begin(), save_ram_.end(),
                  [](u8 byte) { return byte == 0 || byte == 0xFF; }))
    return nullptr;

  FileHeader header;
  emu::Reader{save_ram_}(header);
  if (header.magic != kRecordsMagic)
    return "The save file is not one of Revs records. It is left alone, and no laps will be saved.";
  if (header.version > kRecordsVersion)
    return "The records are from a newer version of the core. They are left alone, and no laps "
           "will be saved.";

  const Bytes body = Bytes(save_ram_).subspan(kHeaderSize, header.body_size);
  emu::Reader reader(body);
  if (header.version != 0 && emu::quick_checksum(body) == header.body_checksum) reader(*this);
  const bool whole = reader.ok() && reader.position() > 0 && reader.position() == header.body_size;
  return whole ? nullptr
               : "The records are damaged. They are left alone, and no laps will be saved.";
}

void Records::forget() {
  preferences_ = {};
  for (TrackRecords& records : tracks_) {
    records.track = 0;
    records.laps = {};
    records.ghost.keep_front(0);
  }
}

void Records::write() {
  if (!writable_) return;
  const Span<u8> room = save_ram().subspan(kHeaderSize);
  emu::Writer writer(room);
  writer(*this);
  const Span<u8> body = room.subspan(0, writer.position());
  std::fill(body.end(), room.end(), 0);
  FileHeader header = {kRecordsMagic, kRecordsVersion, static_cast<u32>(body.size()),
                       emu::quick_checksum(body)};
  emu::Writer{save_ram()}(header);
  std::copy_n(save_ram_.begin(), kHeaderSize, known_header_.begin());
}

const TrackRecords* Records::find(u32 track) const {
  const auto* const found = std::find_if(
      tracks_.begin(), tracks_.end(), [track](const TrackRecords& r) { return r.track == track; });
  return found == tracks_.end() ? nullptr : found;
}

void Records::add(u32 track, const Lap& lap, const Path& path, int points) {
  // The known tracks have the first places to themselves.
  constexpr u32 kKnown = static_cast<u32>(TrackId::kUnknown);
  const auto usable = [track](const TrackRecords& r) { return r.track == track || r.track == 0; };
  auto* const records = track <= kKnown
                            ? &tracks_[track - 1]
                            : std::find_if(tracks_.begin() + kKnown, tracks_.end(), usable);
  if (records == tracks_.end()) return;
  records->track = track;

  auto& laps = records->laps;
  const auto beaten = [&lap](const Lap& old) {
    return old.hundredths == 0 || old.hundredths > lap.hundredths;
  };
  auto* const place = std::find_if(laps.begin(), laps.end(), beaten);
  if (place == laps.end() || std::find(laps.begin(), laps.end(), lap) != laps.end()) return;
  std::copy_backward(place, laps.end() - 1, laps.end());
  *place = lap;
  if (place == laps.begin()) {
    records->ghost = path;
    records->ghost.keep_front(points);
  }
  write();
}

void Records::note_changes(const Preferences& before, const Preferences& after) {
  const Bytes was = before.name.text();
  const Bytes name = after.name.text();
  bool changed = !std::equal(was.begin(), was.end(), name.begin(), name.end());
  if (changed) preferences_.name = after.name;
  for (std::size_t track = 0; track < after.wings.size(); ++track) {
    if (before.wings[track] != after.wings[track]) {
      preferences_.wings[track] = after.wings[track];
      changed = true;
    }
  }
  if (changed) write();
}

}  // namespace revs
