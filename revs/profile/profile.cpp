#include "revs/profile/profile.hpp"

#include <algorithm>

#include "revs/circuit/random_circuit.hpp"
#include "revs/profile/damage_report.hpp"

namespace revs {
namespace {

/// The chunks that hold one list of records.
struct RecordTags {
  u32 laps;
  u32 starts;
  u32 ghost;
  u32 reference_laps;
};

constexpr RecordTags tags_of(RecordList list) {
  if (list.aided)
    return {kAidedLapsChunk, kAidedLapStartsChunk, kAidedGhostChunk, kAidedReferenceLapsChunk};
  return {kLapsChunk, kLapStartsChunk, kGhostChunk, kReferenceLapsChunk};
}

constexpr u32 key_of(CircuitId circuit) { return static_cast<u32>(circuit); }

/// When the file is full, the chunks with the lowest worth make way, the oldest first.
enum Worth : u8 { kOfMissingCircuit, kAidedGhost, kGhost, kSectorTimes, kIrreplaceable };

Worth worth_of_tag(const Chunk& chunk) {
  switch (chunk.tag) {
    case kAidedGhostChunk: return kAidedGhost;
    case kGhostChunk: return kGhost;
    case kReferenceLapsChunk:
    case kAidedReferenceLapsChunk: return kSectorTimes;
    default: return kIrreplaceable;
  }
}

// A circuit goes missing when its file is deleted, or its number is not kept.
Worth worth_of(const Chunk& chunk, const std::vector<CircuitId>& at_hand) {
  const CircuitId circuit{chunk.key};
  const Worth worth = worth_of_tag(chunk);
  const bool is_missing = worth != kIrreplaceable && !at_hand.empty() && is_new_circuit(circuit) &&
                          std::find(at_hand.begin(), at_hand.end(), circuit) == at_hand.end();
  return is_missing ? kOfMissingCircuit : worth;
}

bool has_lap(const LapRecords& records, const TimedLap& timed) {
  for (int place = 0; place < LapRecords::kKept; ++place) {
    const Hundredths began = records.starts[place];
    const bool may_be_same = began == timed.began || began.count == 0 || timed.began.count == 0;
    if (records.laps[place] == timed.lap && may_be_same) return true;
  }
  return false;
}

}  // namespace

// A chunk that makes no sense counts as missing.
template <class Value>
bool Profile::read(u32 tag, u32 key, Value& value) const {
  const Bytes data = journal_.present().find(tag, key).value_or(Chunk{}).data;
  emu::Reader reader(data);
  reader(value);
  const bool whole = reader.ok() && reader.position() == data.size();
  if (!whole) value = Value{};
  return whole;
}

template <class Value>
void Profile::write(u32 tag, u32 key, Value& value) {
  std::array<u8, sizeof value> data{};
  emu::Writer writer(data);
  writer(value);
  keep({tag, key, {data.data(), writer.position()}});
}

bool Profile::read_file() {
  if (!journal_.read_file()) return false;
  message_ = report_damage(journal_.file());
  return true;
}

void Profile::ask_for_fresh_start() {
  constexpr std::array<u8, 1> kYes = {1};
  keep({kFreshStartChunk, 0, kYes});
}

void Profile::note_circuits(const TrackList& tracks) {
  circuits_at_hand_.clear();
  for (int place = 0; place < tracks.size(); ++place) circuits_at_hand_.push_back(tracks[place].id);
}

void Profile::keep(const Chunk& chunk) {
  while (!journal_.put(chunk)) {
    if (make_room_for(chunk)) continue;
    const Worth worth = worth_of_tag(chunk);
    const char* const lost = worth == kIrreplaceable ? "your latest change was"
                             : worth == kSectorTimes ? "this lap's sector times were"
                                                     : "this lap's ghost was";
    message_ = std::string("The save file is full, so ") + lost +
               " not saved. RECORDS can delete laps to make room.";
    return;
  }
}

// Drops one chunk. None is dropped unless dropping can make enough room.
bool Profile::make_room_for(const Chunk& chunk) {
  std::optional<Chunk> least;
  Worth least_worth = kIrreplaceable;
  std::size_t could_free = 0;
  for (Bytes rest = journal_.present().all(); const auto other = take_chunk(rest);) {
    const Worth worth = worth_of(*other, circuits_at_hand_);
    const bool is_replaced = other->tag == chunk.tag && other->key == chunk.key;
    if (worth == kIrreplaceable || worth > worth_of_tag(chunk) || is_replaced) continue;
    could_free += SaveFile::room_taken_by(*other);
    if (worth < least_worth) least = other;
    least_worth = std::min(least_worth, worth);
  }
  if (!least || !SaveFile::has_room(journal_.present(), chunk, could_free)) return false;
  tell(worth_of_tag(*least) == kSectorTimes
           ? "The save file is full, so older sector times were dropped. Every lap time is kept."
           : "The save file is full, so an older ghost was dropped. Every lap time is kept.");
  return journal_.put({least->tag, least->key, {}});
}

const LapRecords& Profile::decode(RecordList list) const {
  const auto is_wanted = [&](const DecodedList& each) { return each.list == list; };
  const auto is_older = [](const DecodedList& a, const DecodedList& b) {
    return a.last_use < b.last_use;
  };
  auto found = std::find_if(decoded_.begin(), decoded_.end(), is_wanted);
  const bool is_current = found != decoded_.end() && found->revision == journal_.revision();
  if (found == decoded_.end()) found = std::min_element(decoded_.begin(), decoded_.end(), is_older);
  found->last_use = ++uses_;
  LapRecords& records = found->records;
  if (is_current) return records;

  found->list = list;
  found->revision = journal_.revision();
  const RecordTags tags = tags_of(list);
  const u32 key = key_of(list.circuit);
  read(tags.laps, key, records.laps);
  read(tags.starts, key, records.starts);
  read(tags.ghost, key, records.ghost);
  read(tags.reference_laps, key, records.reference_laps);
  return records;
}

const LapRecords* Profile::find(RecordList list) const {
  const LapRecords& records = decode(list);
  return records.laps[0].hundredths != 0 || records.ghost.size() > 0 ? &records : nullptr;
}

void Profile::add_lap(const TimedLap& timed) {
  const RecordTags tags = tags_of(timed.list());
  const u32 key = key_of(timed.circuit);
  LapRecords records = decode(timed.list());
  if (has_lap(records, timed)) return;

  int place = LapRecords::kKept;
  const auto beats = [&](const Lap& old) {
    return old.hundredths == 0 || old.hundredths > timed.lap.hundredths;
  };
  for (; place > 0 && beats(records.laps[place - 1]); --place) {
    if (place == LapRecords::kKept) continue;
    records.laps[place] = records.laps[place - 1];
    records.starts[place] = records.starts[place - 1];
  }
  if (place < LapRecords::kKept) {
    records.laps[place] = timed.lap;
    records.starts[place] = timed.began;
    write_laps(timed.list(), records);
    if (!has_lap(decode(timed.list()), timed)) return;  // The file is full, and keep() has said so.
  }
  if (timed.telemetry) {
    records.reference_laps.add(*timed.telemetry);
    write(tags.reference_laps, key, records.reference_laps);
  }
  if (place > 0) return;
  // The old ghost goes first, so that it is not left with a better lap's time if there is no room.
  delete_ghost(timed.list());
  records.ghost = timed.path;
  records.ghost.keep_front(timed.points);
  if (timed.points > 0) write(tags.ghost, key, records.ghost);
}

void Profile::write_laps(RecordList list, LapRecords& records) {
  const RecordTags tags = tags_of(list);
  const u32 key = key_of(list.circuit);
  if (records.laps[0].hundredths == 0) {
    for (const u32 tag : {tags.laps, tags.starts}) keep({tag, key, {}});
    return;
  }
  write(tags.laps, key, records.laps);
  write(tags.starts, key, records.starts);
}

void Profile::delete_lap(RecordList list, int place) {
  LapRecords records = decode(list);
  std::copy(records.laps.begin() + place + 1, records.laps.end(), records.laps.begin() + place);
  std::copy(records.starts.begin() + place + 1, records.starts.end(),
            records.starts.begin() + place);
  records.laps.back() = {};
  records.starts.back() = {};
  write_laps(list, records);
  if (place > 0) return;
  delete_ghost(list);
  // The next best lap takes over as the one to compare with.
  const u32 tag = tags_of(list).reference_laps;
  keep({tag, key_of(list.circuit), {}});
  if (records.laps[0].hundredths == 0 || !records.reference_laps.next_best.whole()) return;
  ReferenceLaps remaining;
  remaining.add(records.reference_laps.next_best);
  write(tag, key_of(list.circuit), remaining);
}

void Profile::delete_ghost(RecordList list) {
  keep({tags_of(list).ghost, key_of(list.circuit), {}});
}

void Profile::delete_records(CircuitId circuit) {
  keep({kBestPacesChunk, key_of(circuit), {}});
  for (const bool aided : {false, true}) {
    const RecordTags tags = tags_of({circuit, aided});
    for (const u32 tag : {tags.laps, tags.starts, tags.ghost, tags.reference_laps})
      keep({tag, key_of(circuit), {}});
  }
}

Preferences Profile::preferences() const {
  Preferences preferences;
  for (Bytes rest = journal_.present().all(); const auto chunk = take_chunk(rest);) {
    CircuitWings saved = {CircuitId{chunk->key}, {}};
    if (chunk->tag == kWingsChunk && read(kWingsChunk, chunk->key, saved.wings))
      preferences.set_wings(saved);
    if (chunk->tag == kNameChunk && chunk->key < kPlayers) {
      (chunk->key == 0 ? preferences.name : preferences.second_name)
          .suggest(std::string_view(reinterpret_cast<const char*>(chunk->data.data()),
                                    chunk->data.size()));
    }
    u8 livery = 0;
    if (chunk->tag == kLiveryChunk && chunk->key < kPlayers &&
        read(kLiveryChunk, chunk->key, livery))
      preferences.liveries[chunk->key] = livery % kDrivers;
  }
  return preferences;
}

// A suggestion may have come from a state, so merely accepting one never replaces the file's own.
void Profile::keep_answers(const Answers& answers) {
  if (answers.name) keep_name(0, *answers.name);
  if (!answers.wings) return;
  const u32 key = key_of(answers.wings->circuit);
  Wings wings = answers.wings->wings;
  if (answers.wings_were_changed || !journal_.present().find(kWingsChunk, key))
    write(kWingsChunk, key, wings);
}

void Profile::keep_name(int player, const TextField& name) {
  keep({kNameChunk, static_cast<u32>(player), name.text()});
}

void Profile::keep_livery(int player, u8 livery) { write(kLiveryChunk, player, livery); }

Career Profile::career() const {
  Career career;
  read(kCareerChunk, 0, career);
  return career;
}

void Profile::keep_career(Career career) { write(kCareerChunk, 0, career); }

BestPaces Profile::best_paces(CircuitId circuit) const {
  BestPaces paces{};
  read(kBestPacesChunk, key_of(circuit), paces);
  return paces;
}

void Profile::keep_best_pace(CircuitId circuit, Aids aids, LapPace pace) {
  BestPaces paces = best_paces(circuit);
  LapPace& best = paces[static_cast<int>(aids)];
  best = std::max(best, pace);
  write(kBestPacesChunk, key_of(circuit), paces);
}

std::array<int, kMedals.size()> Profile::medal_counts() const {
  std::array<int, kMedals.size()> counts{};
  for (Bytes rest = journal_.present().all(); const auto chunk = take_chunk(rest);) {
    if (chunk->tag != kBestPacesChunk) continue;
    const BestPaces paces = best_paces(CircuitId{chunk->key});
    for (int level = 0; level < kLevelsOfAid; ++level) {
      const Medal medal = medal_for(paces[level], static_cast<Aids>(level));
      if (medal != Medal::kNone) ++counts[static_cast<int>(medal) - 1];
    }
  }
  return counts;
}

// A season from release 1.1.0 has no chunk for its rivals, and so keeps the game's own.
Season Profile::season() const {
  Season season;
  read(kSeasonChunk, 0, season);
  read(kSeasonRivalsChunk, season.id, season.rivals);
  return season;
}

void Profile::keep_season(Season season) {
  const u32 old_id = this->season().id;
  if (old_id != season.id) keep({kSeasonRivalsChunk, old_id, {}});
  write(kSeasonRivalsChunk, season.id, season.rivals);
  write(kSeasonChunk, 0, season);
}

CircuitId Profile::last_circuit() const {
  CircuitId circuit = CircuitId::kNone;
  read(kLastCircuitChunk, 0, circuit);
  return circuit;
}

void Profile::keep_last_circuit(CircuitId circuit) { write(kLastCircuitChunk, 0, circuit); }

Profile::KeptCircuits Profile::kept_circuits() const {
  KeptCircuits numbers;
  for (Bytes rest = journal_.present().all(); const auto chunk = take_chunk(rest);) {
    if (chunk->tag == kKeptCircuitChunk && chunk->key < kRandomCircuits)
      numbers.push_back(chunk->key);
  }
  return numbers;
}

bool Profile::keeps_circuit(u32 number) const {
  return journal_.present().find(kKeptCircuitChunk, number).has_value();
}

bool Profile::keep_circuit(u32 number) {
  bool is_kept = true;
  if (keeps_circuit(number) || !kept_circuits().full()) {
    write(kKeptCircuitChunk, number, is_kept);
  } else {
    message_ = "You have kept " + std::to_string(KeptCircuits::kMost) +
               " circuits, which is the most. NEW CIRCUIT can let one go.";
  }
  return keeps_circuit(number);
}

std::optional<Calibration> Profile::calibration(int port) const {
  Calibration calibration;
  return read(kWheelChunk, port, calibration) ? std::optional(calibration) : std::nullopt;
}

void Profile::keep_calibration(int port, Calibration calibration) {
  write(kWheelChunk, port, calibration);
}

std::optional<PadKeys> Profile::pad_keys(u32 disc_crc) const {
  PadKeys keys;
  return read(kPadKeysChunk, disc_crc, keys) ? std::optional(keys) : std::nullopt;
}

void Profile::keep_pad_keys(u32 disc_crc, PadKeys keys) { write(kPadKeysChunk, disc_crc, keys); }

}  // namespace revs
