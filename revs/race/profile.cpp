#include "revs/race/profile.hpp"

#include <algorithm>
#include <string>

namespace revs {
namespace {

/// With these and the six known tracks, the longest ghosts leave 14 KB free.
constexpr int kMostGhostsOfOtherTracks = 3;

constexpr u32 kOtherTracksWings = 0;

template <class Value>
std::vector<u8> encode(Value& value) {
  std::vector<u8> data(sizeof value);
  emu::Writer writer(data);
  writer(value);
  data.resize(writer.position());
  return data;
}

template <class Value>
bool decode(const Chunk& chunk, Value& value) {
  emu::Reader reader(chunk.data);
  reader(value);
  return reader.ok() && reader.position() == chunk.data.size();
}

const char* describe(SaveRam::Health health) {
  switch (health) {
    case SaveRam::Health::kSound: break;
    case SaveRam::Health::kForeign:
      return "The save file is not one of Revs records. It is left alone, and no laps will be "
             "saved.";
    case SaveRam::Health::kNewer:
      return "The records are from a newer version of the core. They are left alone, and no laps "
             "will be saved.";
    case SaveRam::Health::kDamaged:
      return "The records are damaged. They are left alone, and no laps will be saved.";
  }
  return nullptr;
}

}  // namespace

void Profile::refresh() {
  if (!save_ram_.refresh()) return;
  const auto forget = [this] {
    preferences_ = {};
    tracks_.clear();
  };
  forget();
  const std::vector<Chunk>& chunks = save_ram_.chunks();
  if (!std::all_of(chunks.begin(), chunks.end(), [this](const Chunk& c) { return take(c); })) {
    save_ram_.condemn();
    forget();
  }
  problem_ = describe(save_ram_.health());
}

bool Profile::take(const Chunk& chunk) {
  if (chunk.tag == kLapsChunk) return decode(chunk, tracks_[chunk.key].laps);
  if (chunk.tag == kGhostChunk) return decode(chunk, tracks_[chunk.key].ghost);
  if (chunk.tag == kWingsChunk && chunk.key < preferences_.wings.size()) {
    const u32 place =
        chunk.key == kOtherTracksWings ? static_cast<u32>(TrackId::kUnknown) : chunk.key - 1;
    return decode(chunk, preferences_.wings[place]);
  }
  if (chunk.tag == kNameChunk && chunk.key == 0)
    preferences_.name.suggest(std::string(chunk.data.begin(), chunk.data.end()));
  return true;
}

void Profile::keep(u32 tag, u32 key, std::vector<u8> data) {
  if (!save_ram_.put({tag, key, std::move(data)}) && save_ram_.health() == SaveRam::Health::kSound)
    problem_ = "The save file is full. It keeps all that it had, but has no room for the latest.";
}

const TrackRecords* Profile::find(u32 track) const {
  const auto found = tracks_.find(track);
  return found == tracks_.end() ? nullptr : &found->second;
}

void Profile::add(const TimedLap& timed) {
  TrackRecords& records = tracks_[timed.track];
  auto& laps = records.laps;
  const auto beaten = [&timed](const Lap& old) {
    return old.hundredths == 0 || old.hundredths > timed.lap.hundredths;
  };
  auto* const place = std::find_if(laps.begin(), laps.end(), beaten);
  if (place == laps.end() || std::find(laps.begin(), laps.end(), timed.lap) != laps.end()) return;
  std::copy_backward(place, laps.end() - 1, laps.end());
  *place = timed.lap;
  keep(kLapsChunk, timed.track, encode(laps));
  if (place != laps.begin()) return;

  records.ghost = timed.path;
  records.ghost.keep_front(timed.points);
  if (has_room_for_ghost(timed.track)) keep(kGhostChunk, timed.track, encode(records.ghost));
}

// Other tracks must not crowd out the known ones.
bool Profile::has_room_for_ghost(u32 track) const {
  const auto competes = [track](const Chunk& chunk) {
    return chunk.tag == kGhostChunk && !is_known_track(chunk.key) && chunk.key != track;
  };
  const std::vector<Chunk>& chunks = save_ram_.chunks();
  return is_known_track(track) ||
         std::count_if(chunks.begin(), chunks.end(), competes) < kMostGhostsOfOtherTracks;
}

void Profile::note(const NewAnswers& answers) {
  if (answers.name) {
    preferences_.name = *answers.name;
    keep(kNameChunk, 0, {answers.name->text().begin(), answers.name->text().end()});
  }
  if (answers.wings) {
    Wings& wings = preferences_.wings[static_cast<int>(answers.track)] = *answers.wings;
    const bool known = answers.track != TrackId::kUnknown;
    keep(kWingsChunk, known ? track_key(answers.track, 0) : kOtherTracksWings, encode(wings));
  }
}

}  // namespace revs
