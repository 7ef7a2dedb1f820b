#include "revs/race/profile.hpp"

#include <algorithm>
#include <string>

namespace revs {
namespace {

/// With these and the six known tracks, the longest ghosts leave 14 KB free.
constexpr int kMostGhostsOfOtherTracks = 3;

constexpr u32 kOtherTracksWings = 0;
constexpr std::size_t kRecentLaps = 32;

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
    recent_.clear();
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

const TrackRecords* Profile::find(u32 track, std::optional<u32> before_lap) const {
  for (auto lap = recent_.rbegin(); lap != recent_.rend(); ++lap) {
    if (lap->number == before_lap && lap->track == track)
      return lap->before ? &*lap->before : nullptr;
  }
  const auto found = tracks_.find(track);
  return found == tracks_.end() ? nullptr : &found->second;
}

void Profile::add(const TimedLap& timed) {
  const auto same = [&timed](const RecentLap& old) {
    return old.number == timed.number && old.track == timed.track && old.lap == timed.lap;
  };
  if (std::any_of(recent_.begin(), recent_.end(), same)) return;
  if (recent_.size() == kRecentLaps) recent_.erase(recent_.begin());
  const TrackRecords* const records = find(timed.track);
  recent_.push_back({timed.track, timed.lap, timed.number,
                     records ? std::optional(*records) : std::nullopt, false});
  insert(timed);
}

void Profile::add_if_missing(const TimedLap& timed) {
  const auto& laps = tracks_[timed.track].laps;
  if (std::find(laps.begin(), laps.end(), timed.lap) == laps.end()) insert(timed);
}

void Profile::take_back_laps_after(u32 number) {
  for (; !recent_.empty(); recent_.pop_back()) {
    RecentLap& lap = recent_.back();
    if (lap.confirmed || lap.number <= number) return;
    tracks_.erase(lap.track);
    if (lap.before) tracks_[lap.track] = *lap.before;
    keep(kLapsChunk, lap.track, lap.before ? encode(lap.before->laps) : std::vector<u8>{});
    keep_ghost(lap.track);
  }
}

void Profile::confirm_laps() {
  for (RecentLap& lap : recent_) lap.confirmed = true;
}

void Profile::insert(const TimedLap& timed) {
  TrackRecords& records = tracks_[timed.track];
  auto& laps = records.laps;
  const auto beaten = [&timed](const Lap& old) {
    return old.hundredths == 0 || old.hundredths > timed.lap.hundredths;
  };
  auto* const place = std::find_if(laps.begin(), laps.end(), beaten);
  if (place == laps.end()) return;
  std::copy_backward(place, laps.end() - 1, laps.end());
  *place = timed.lap;
  keep(kLapsChunk, timed.track, encode(laps));
  if (place != laps.begin()) return;

  records.ghost = timed.path;
  records.ghost.keep_front(timed.points);
  keep_ghost(timed.track);
}

void Profile::keep_ghost(u32 track) {
  const auto found = tracks_.find(track);
  const bool has_one = found != tracks_.end() && found->second.ghost.size() > 0;
  if (has_room_for_ghost(track))
    keep(kGhostChunk, track, has_one ? encode(found->second.ghost) : std::vector<u8>{});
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
