// Best laps, ghosts and preferences, and the save RAM that holds them. docs/records.md has its
// format. None of it is in a save state, so loading one loses no record.
#pragma once

#include <array>
#include <vector>

#include "revs/model/lap.hpp"
#include "revs/race/preferences.hpp"

namespace revs {

struct TrackRecords {
  u32 track = 0;            // see track_key(); 0 while the place is free
  std::array<Lap, 5> laps;  // best first
  Path ghost;               // of the best, unless that was too long

  template <class Archive>
  void serialize(Archive& archive) {
    archive(track, laps, ghost);
  }
};

/// Every build of a known track shares its records. Others go by their data.
constexpr u32 track_key(TrackId id, u32 crc) {
  return id == TrackId::kUnknown ? crc | 0x100 : static_cast<u32>(id) + 1;
}

class Records {
 public:
  static constexpr std::size_t kSaveRamSize = 128 * 1024;

  Span<u8> save_ram() { return save_ram_; }

  /// Reads the save RAM if the frontend has put something new there. If that cannot be used,
  /// returns why, once; it is then never written.
  const char* refresh();

  /// Null if there are none.
  const TrackRecords* find(u32 track) const;
  const Preferences& preferences() const { return preferences_; }

  /// Its path is the first `points` of `path`. Adding a lap again changes nothing.
  void add(u32 track, const Lap& lap, const Path& path, int points);
  /// Keeps whatever differs between the two.
  void note_changes(const Preferences& before, const Preferences& after);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(preferences_, tracks_);
  }

 private:
  static constexpr std::size_t kHeaderSize = 18;

  const char* read();
  void forget();
  void write();

  Preferences preferences_;
  std::array<TrackRecords, 9> tracks_;  // the six known, and three more
  std::vector<u8> save_ram_ = std::vector<u8>(kSaveRamSize);
  std::array<u8, kHeaderSize> known_header_{};
  bool has_read_ = false;
  bool writable_ = true;
};

}  // namespace revs
