#include "revs/profile/profile.hpp"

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

Profile::Profile() : tracks_(kOpenTracks) {
  recent_.reserve(kRecentLaps);
  recent_seasons_.reserve(kFramesToConfirm);
}

void Profile::refresh() {
  if (!save_ram_.refresh()) return;
  preferences_ = {};
  for (OpenTrack& opened : tracks_) opened.book.reset();
  recent_.clear();
  season_ = {};
  recent_seasons_.clear();
  for (Bytes rest = save_ram_.chunks(); const auto chunk = take_chunk(rest);) {
    if (take(*chunk)) continue;
    save_ram_.condemn();
    preferences_ = {};
    season_ = {};
    break;
  }
  problem_ = describe(save_ram_.health());
}

bool Profile::take(const Chunk& chunk) {
  TrackRecords trial;
  if (chunk.tag == kLapsChunk || chunk.tag == kAidedLapsChunk) return decode(chunk, trial.laps);
  if (chunk.tag == kGhostChunk || chunk.tag == kAidedGhostChunk) return decode(chunk, trial.ghost);
  if (chunk.tag == kBenchmarkChunk || chunk.tag == kAidedBenchmarkChunk)
    return decode(chunk, trial.benchmark);
  if (chunk.tag == kSeasonChunk && chunk.key == 0) return decode(chunk, season_);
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

// Aided ghosts have only the room that nothing else needs.
void Profile::keep(const Chunk& chunk) {
  while (!save_ram_.put(chunk) && save_ram_.health() == SaveRam::Health::kSound) {
    if (chunk.tag != kAidedGhostChunk && drop_an_aided_ghost()) continue;
    problem_ = "The save file is full. It keeps all that it had, but has no room for the latest.";
    return;
  }
}

bool Profile::drop_an_aided_ghost() {
  for (Bytes rest = save_ram_.chunks(); const auto chunk = take_chunk(rest);) {
    if (chunk->tag == kAidedGhostChunk) return save_ram_.put({chunk->tag, chunk->key, {}});
  }
  return false;
}

template <class Value>
void Profile::keep(u32 tag, u32 key, Value& value) {
  std::array<u8, sizeof value> data{};
  emu::Writer writer(data);
  writer(value);
  keep({tag, key, {data.data(), writer.position()}});
}

Profile::OpenTrack* Profile::open(Book book) const {
  for (OpenTrack& opened : tracks_) {
    if (opened.book == book) return &opened;
  }
  const std::optional<Chunk> laps = save_ram_.find(book.laps_tag(), book.track);
  const std::optional<Chunk> ghost = save_ram_.find(book.ghost_tag(), book.track);
  if (!laps && !ghost) return nullptr;
  OpenTrack& opened = open_blank(book);
  if (laps) decode(*laps, opened.records.laps);
  if (ghost) decode(*ghost, opened.records.ghost);
  if (const std::optional<Chunk> benchmark = save_ram_.find(book.benchmark_tag(), book.track))
    decode(*benchmark, opened.records.benchmark);
  return &opened;
}

TrackRecords& Profile::open_or_begin(Book book) {
  OpenTrack* const opened = open(book);
  return (opened ? *opened : open_blank(book)).records;
}

Profile::OpenTrack& Profile::open_blank(Book book) const {
  const auto is_free = [](const OpenTrack& opened) { return !opened.book; };
  const auto free = std::find_if(tracks_.begin(), tracks_.end(), is_free);
  OpenTrack& blank = free != tracks_.end() ? *free : tracks_[oldest_track_++ % kOpenTracks];
  blank.book = book;
  blank.records = TrackRecords();
  return blank;
}

const TrackRecords* Profile::find(Book book, std::optional<u32> before_lap) const {
  // The other player's lap, which came next, may be the first in this book.
  for (u32 later = 0; before_lap && later < kPlayers; ++later) {
    for (auto lap = recent_.rbegin(); lap != recent_.rend(); ++lap) {
      if (lap->number == *before_lap + later && lap->book == book &&
          (later == 0 || !lap->confirmed))
        return lap->before ? &*lap->before : nullptr;
    }
  }
  const OpenTrack* const opened = open(book);
  return opened ? &opened->records : nullptr;
}

void Profile::add(const TimedLap& timed) {
  const auto same = [&timed](const RecentLap& old) {
    return old.number == timed.number && old.book == timed.book() && old.lap == timed.lap;
  };
  if (std::any_of(recent_.begin(), recent_.end(), same)) return;
  if (recent_.size() == kRecentLaps) recent_.erase(recent_.begin());
  const TrackRecords* const records = find(timed.book());
  recent_.push_back({timed.book(), timed.lap, timed.number,
                     records ? std::optional(*records) : std::nullopt, false});
  insert(timed);
}

void Profile::add_if_missing(const TimedLap& timed) {
  const auto& laps = open_or_begin(timed.book()).laps;
  if (std::find(laps.begin(), laps.end(), timed.lap) == laps.end()) insert(timed);
}

void Profile::take_back_laps_after(u32 number) {
  for (; !recent_.empty(); recent_.pop_back()) {
    RecentLap& lap = recent_.back();
    if (lap.confirmed || lap.number <= number) return;
    TrackRecords& records = open_or_begin(lap.book) = lap.before.value_or(TrackRecords{});
    keep_ghost(lap.book, records.ghost);
    keep_benchmark(lap.book, records.benchmark);
    if (lap.before) {
      keep(lap.book.laps_tag(), lap.book.track, records.laps);
    } else {
      open(lap.book)->book.reset();
      keep({lap.book.laps_tag(), lap.book.track, {}});
    }
  }
}

void Profile::confirm_laps() {
  for (RecentLap& lap : recent_) lap.confirmed = true;
}

void Profile::insert(const TimedLap& timed) {
  TrackRecords& records = open_or_begin(timed.book());
  if (timed.trace) {
    records.benchmark.add(*timed.trace);
    keep_benchmark(timed.book(), records.benchmark);
  }
  auto& laps = records.laps;
  const auto beaten = [&timed](const Lap& old) {
    return old.hundredths == 0 || old.hundredths > timed.lap.hundredths;
  };
  auto* const place = std::find_if(laps.begin(), laps.end(), beaten);
  if (place == laps.end()) return;
  std::copy_backward(place, laps.end() - 1, laps.end());
  *place = timed.lap;
  keep(timed.book().laps_tag(), timed.track, laps);
  if (place != laps.begin()) return;

  records.ghost = timed.path;
  records.ghost.keep_front(timed.points);
  keep_ghost(timed.book(), records.ghost);
}

void Profile::keep_ghost(Book book, Path& ghost) {
  if (!has_room_for_ghost(book)) return;
  if (ghost.size() == 0) return keep({book.ghost_tag(), book.track, {}});
  keep(book.ghost_tag(), book.track, ghost);
}

void Profile::keep_benchmark(Book book, Benchmark& benchmark) {
  if (!benchmark.lap.whole()) return keep({book.benchmark_tag(), book.track, {}});
  keep(book.benchmark_tag(), book.track, benchmark);
}

void Profile::keep_season(const Season& season, u32 number) {
  if (recent_seasons_.size() < kFramesToConfirm) recent_seasons_.push_back({number, season_});
  season_ = season;
  write_season();
}

void Profile::take_back_seasons_after(u32 number) {
  while (!recent_seasons_.empty() && recent_seasons_.back().number > number) {
    season_ = recent_seasons_.back().before;
    recent_seasons_.pop_back();
    write_season();
  }
}

void Profile::write_season() {
  if (!season_.exists()) return keep({kSeasonChunk, 0, {}});
  keep(kSeasonChunk, 0, season_);
}

// Other tracks must not crowd out the known ones.
bool Profile::has_room_for_ghost(Book book) const {
  int others = 0;
  for (Bytes rest = save_ram_.chunks(); const auto chunk = take_chunk(rest);) {
    if (chunk->tag == book.ghost_tag() && !is_known_track(chunk->key) && chunk->key != book.track)
      ++others;
  }
  return is_known_track(book.track) || others < kMostGhostsOfOtherTracks;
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
