#include "revs/race/profile.hpp"

#include <algorithm>
#include <string_view>

namespace revs {
namespace {

/// With these and the six known tracks, the longest ghosts leave 14 KB free.
constexpr int kMostGhostsOfOtherTracks = 3;

constexpr u32 kOtherTracksWings = 0;
constexpr std::size_t kRecentLaps = 32;
constexpr std::size_t kOpenTracks = 16;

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

Profile::Profile() : tracks_(kOpenTracks) { recent_.reserve(kRecentLaps); }

void Profile::refresh() {
  if (!save_ram_.refresh()) return;
  preferences_ = {};
  for (OpenTrack& opened : tracks_) opened.track.reset();
  recent_.clear();
  for (Bytes rest = save_ram_.chunks(); const auto chunk = take_chunk(rest);) {
    if (take(*chunk)) continue;
    save_ram_.condemn();
    preferences_ = {};
    break;
  }
  problem_ = describe(save_ram_.health());
}

bool Profile::take(const Chunk& chunk) {
  if (chunk.tag == kLapsChunk || chunk.tag == kGhostChunk) {
    TrackRecords trial;
    return chunk.tag == kLapsChunk ? decode(chunk, trial.laps) : decode(chunk, trial.ghost);
  }
  if (chunk.tag == kWingsChunk && chunk.key < preferences_.wings.size()) {
    const u32 place =
        chunk.key == kOtherTracksWings ? static_cast<u32>(TrackId::kUnknown) : chunk.key - 1;
    return decode(chunk, preferences_.wings[place]);
  }
  if (chunk.tag == kNameChunk && chunk.key == 0)
    preferences_.name.suggest(
        std::string_view(reinterpret_cast<const char*>(chunk.data.data()), chunk.data.size()));
  return true;
}

void Profile::keep(const Chunk& chunk) {
  if (!save_ram_.put(chunk) && save_ram_.health() == SaveRam::Health::kSound)
    problem_ = "The save file is full. It keeps all that it had, but has no room for the latest.";
}

template <class Value>
void Profile::keep(u32 tag, u32 key, Value& value) {
  std::array<u8, sizeof value> data{};
  emu::Writer writer(data);
  writer(value);
  keep({tag, key, {data.data(), writer.position()}});
}

Profile::OpenTrack* Profile::open(u32 track) const {
  for (OpenTrack& opened : tracks_) {
    if (opened.track == track) return &opened;
  }
  const std::optional<Chunk> laps = save_ram_.find(kLapsChunk, track);
  const std::optional<Chunk> ghost = save_ram_.find(kGhostChunk, track);
  if (!laps && !ghost) return nullptr;
  OpenTrack& opened = open_blank(track);
  if (laps) decode(*laps, opened.records.laps);
  if (ghost) decode(*ghost, opened.records.ghost);
  return &opened;
}

TrackRecords& Profile::open_or_begin(u32 track) {
  OpenTrack* const opened = open(track);
  return (opened ? *opened : open_blank(track)).records;
}

Profile::OpenTrack& Profile::open_blank(u32 track) const {
  const auto is_free = [](const OpenTrack& opened) { return !opened.track; };
  const auto free = std::find_if(tracks_.begin(), tracks_.end(), is_free);
  return (free != tracks_.end() ? *free : tracks_[oldest_track_++ % kOpenTracks]) = {track, {}};
}

const TrackRecords* Profile::find(u32 track, std::optional<u32> before_lap) const {
  for (auto lap = recent_.rbegin(); lap != recent_.rend(); ++lap) {
    if (lap->number == before_lap && lap->track == track)
      return lap->before ? &*lap->before : nullptr;
  }
  const OpenTrack* const opened = open(track);
  return opened ? &opened->records : nullptr;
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
  const auto& laps = open_or_begin(timed.track).laps;
  if (std::find(laps.begin(), laps.end(), timed.lap) == laps.end()) insert(timed);
}

void Profile::take_back_laps_after(u32 number) {
  for (; !recent_.empty(); recent_.pop_back()) {
    RecentLap& lap = recent_.back();
    if (lap.confirmed || lap.number <= number) return;
    TrackRecords& records = open_or_begin(lap.track) = lap.before.value_or(TrackRecords{});
    keep_ghost(lap.track, records.ghost);
    if (lap.before) {
      keep(kLapsChunk, lap.track, records.laps);
    } else {
      open(lap.track)->track.reset();
      keep({kLapsChunk, lap.track, {}});
    }
  }
}

void Profile::confirm_laps() {
  for (RecentLap& lap : recent_) lap.confirmed = true;
}

void Profile::insert(const TimedLap& timed) {
  TrackRecords& records = open_or_begin(timed.track);
  auto& laps = records.laps;
  const auto beaten = [&timed](const Lap& old) {
    return old.hundredths == 0 || old.hundredths > timed.lap.hundredths;
  };
  auto* const place = std::find_if(laps.begin(), laps.end(), beaten);
  if (place == laps.end()) return;
  std::copy_backward(place, laps.end() - 1, laps.end());
  *place = timed.lap;
  keep(kLapsChunk, timed.track, laps);
  if (place != laps.begin()) return;

  records.ghost = timed.path;
  records.ghost.keep_front(timed.points);
  keep_ghost(timed.track, records.ghost);
}

void Profile::keep_ghost(u32 track, Path& ghost) {
  if (!has_room_for_ghost(track)) return;
  if (ghost.size() == 0) return keep({kGhostChunk, track, {}});
  keep(kGhostChunk, track, ghost);
}

// Other tracks must not crowd out the known ones.
bool Profile::has_room_for_ghost(u32 track) const {
  int others = 0;
  for (Bytes rest = save_ram_.chunks(); const auto chunk = take_chunk(rest);) {
    if (chunk->tag == kGhostChunk && !is_known_track(chunk->key) && chunk->key != track) ++others;
  }
  return is_known_track(track) || others < kMostGhostsOfOtherTracks;
}

void Profile::note(const NewAnswers& answers) {
  if (answers.name) {
    preferences_.name = *answers.name;
    keep({kNameChunk, 0, answers.name->text()});
  }
  if (answers.wings) {
    Wings& wings = preferences_.wings[static_cast<int>(answers.track)] = *answers.wings;
    const bool known = answers.track != TrackId::kUnknown;
    keep(kWingsChunk, known ? track_key(answers.track, 0) : kOtherTracksWings, wings);
  }
}

}  // namespace revs
