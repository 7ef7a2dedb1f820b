// What the player has earned and chosen: best laps, ghosts, the season, their name, wings, wheel
// and keys. This reads them from the Journal's chunks, and turns changes into chunks. None of it is
// in a save state, so loading one loses nothing.
#pragma once

#include <string>

#include "revs/circuit/track_list.hpp"
#include "revs/drive/calibration.hpp"
#include "revs/drive/pad_keys.hpp"
#include "revs/model/career.hpp"
#include "revs/model/lap_telemetry.hpp"
#include "revs/model/season.hpp"
#include "revs/profile/journal.hpp"
#include "revs/race/preferences.hpp"

namespace revs {

struct LapRecords {
  static constexpr int kKept = 5;

  std::array<Lap, kKept> laps;           // the best first
  std::array<Hundredths, kKept> starts;  // when each began, by its session's clock; 0 if not known
  GhostPath ghost;                       // of the best lap, unless that was too long
  ReferenceLaps reference_laps;
};

/// A circuit has two lists of records, so that aided laps push out no others.
struct RecordList {
  CircuitId circuit = CircuitId::kNone;
  bool aided = false;

  bool operator==(const RecordList& other) const {
    return circuit == other.circuit && aided == other.aided;
  }
};

/// Both of a circuit's lists. Either is null if it has no laps.
struct BestLaps {
  const LapRecords* unaided = nullptr;
  const LapRecords* aided = nullptr;

  /// The records that a driver with these aids has to beat.
  const LapRecords* for_driver(Aids aids) const {
    return aids != Aids::kOff && aided ? aided : unaided;
  }
};

struct TimedLap {
  CircuitId circuit;
  Lap lap;
  const GhostPath& path;  // which begins with the lap's own points
  int points;
  Hundredths began{};
  const LapTelemetry* telemetry = nullptr;

  RecordList list() const { return {circuit, lap.aids() != Aids::kOff}; }
};

/// Begin a Journal event before calling any function that changes the profile.
class Profile {
 public:
  Profile() { circuits_at_hand_.reserve(TrackList::kMost); }

  Journal& journal() { return journal_; }
  const Journal& journal() const { return journal_; }
  Span<u8> save_ram() { return journal_.file().bytes(); }

  /// Reads the save file, if the frontend has put a new one there. Returns whether it had.
  bool read_file();
  bool can_save() const { return journal_.file().health() == SaveFile::Health::kUsable; }
  /// Asks for an unusable file to be copied and then replaced.
  void ask_for_fresh_start();
  /// Returns a message for the player, once, or an empty string.
  std::string take_message() { return std::exchange(message_, {}); }
  void tell(const char* message) { message_ = message; }

  /// Returns null if the list has no laps. The pointer is into a cache of four lists, so it stays
  /// valid while up to three others are looked up.
  const LapRecords* find(RecordList list) const;
  BestLaps best_laps(CircuitId circuit) const {
    return {find({circuit, false}), find({circuit, true})};
  }
  /// A lap that is finished again from a saved state, in the same time, counts once.
  void add_lap(const TimedLap& timed);
  /// `place` counts from 0. Deleting the best lap also deletes the ghost and the sector times.
  void delete_lap(RecordList list, int place);
  void delete_ghost(RecordList list);
  void delete_records(CircuitId circuit);

  Preferences preferences() const;
  void keep_answers(const Answers& answers);
  void keep_name(int player, const TextField& name);
  void keep_livery(int player, u8 livery);

  Career career() const;
  void keep_career(Career career);
  BestPaces best_paces(CircuitId circuit) const;
  /// This does nothing unless the pace is the best so far.
  void keep_best_pace(CircuitId circuit, Aids aids, LapPace pace);
  /// How many medals of each kind have been won, over every circuit and level of aid.
  std::array<int, kMedals.size()> medal_counts() const;

  /// If no season is saved, the result's exists() is false.
  Season season() const;
  void keep_season(Season season);

  /// The circuit that the player last chose at Home, if any.
  CircuitId last_circuit() const;
  void keep_last_circuit(CircuitId circuit);

  /// The numbers that were kept at NEW CIRCUIT, the oldest first.
  using KeptCircuits = List<u32, PlayerTracks::kMostKept>;
  KeptCircuits kept_circuits() const;
  bool keeps_circuit(u32 number) const;
  /// Returns whether it is kept. If not, the player is told why.
  bool keep_circuit(u32 number);
  /// Its records stay, and come back if the number is entered again.
  void forget_circuit(u32 number) { keep({kKeptCircuitChunk, number, {}}); }

  std::optional<Calibration> calibration(int port) const;
  void keep_calibration(int port, Calibration calibration);

  std::optional<PadKeys> pad_keys(u32 disc_crc) const;
  void keep_pad_keys(u32 disc_crc, PadKeys keys);

  /// Notes which circuits the player has. In a full file, the ghosts of any others go first.
  void note_circuits(const TrackList& tracks);
  /// Puts a chunk in the save file. If the file is full, old ghosts and then old sector times are
  /// dropped to make room, and the player is told.
  void keep(const Chunk& chunk);

 private:
  struct DecodedList {
    RecordList list;
    u32 revision = 0;  // of the journal, when it was decoded
    u32 last_use = 0;
    LapRecords records;
  };

  const LapRecords& decode(RecordList list) const;
  template <class Value>
  bool read(u32 tag, u32 key, Value& value) const;
  template <class Value>
  void write(u32 tag, u32 key, Value& value);
  void write_laps(RecordList list, LapRecords& records);
  bool make_room_for(const Chunk& chunk);

  Journal journal_;
  std::vector<CircuitId> circuits_at_hand_;  // empty until they are noted
  mutable std::vector<DecodedList> decoded_ = std::vector<DecodedList>(4);  // a cache
  mutable u32 uses_ = 0;
  std::string message_;
};

}  // namespace revs
