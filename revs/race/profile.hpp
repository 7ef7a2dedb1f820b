// Best laps, ghosts and preferences, which the save RAM keeps. None of it is in a save state, so
// loading one loses no record. Only the constructor allocates.
#pragma once

#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "revs/model/lap.hpp"
#include "revs/race/preferences.hpp"
#include "revs/race/save_ram.hpp"

namespace revs {

struct TrackRecords {
  std::array<Lap, 5> laps;  // best first
  Path ghost;               // of the best, unless that was too long
};

struct TimedLap {
  u32 track;  // see track_key()
  Lap lap;
  const Path& path;  // which begins with the lap's own points
  int points;
  u32 number = 0;  // how many laps its session has timed, with this one
};

class Profile {
 public:
  Profile();

  Span<u8> save_ram() { return save_ram_.bytes(); }

  /// Reads the save RAM, if the frontend has put something new there.
  void refresh();
  /// What the player should be told, once; or null.
  const char* take_problem() { return std::exchange(problem_, nullptr); }

  /// Null if there are none. With the number of a recent lap, they are as they were before it.
  const TrackRecords* find(u32 track, std::optional<u32> before_lap = {}) const;
  const Preferences& preferences() const { return preferences_; }

  /// As it is timed. A lap that is finished again in the same time, from a state, counts once.
  void add(const TimedLap& timed);
  /// For a lap that a state brought with it.
  void add_if_missing(const TimedLap& timed);
  /// Run-ahead or netplay has gone back to when this many laps had been timed.
  void take_back_laps_after(u32 number);
  /// The laps so far can no longer be taken back.
  void confirm_laps();
  void note(const NewAnswers& answers);

  /// For chunks that mean nothing to the profile itself.
  std::optional<Chunk> chunk(u32 tag, u32 key) const { return save_ram_.find(tag, key); }
  void keep(const Chunk& chunk);

 private:
  struct RecentLap {
    u32 track;
    Lap lap;
    u32 number;
    std::optional<TrackRecords> before;
    bool confirmed;
  };

  struct OpenTrack {
    std::optional<u32> track;
    TrackRecords records;
  };

  /// Null if the track has no records.
  OpenTrack* open(u32 track) const;
  TrackRecords& open_or_begin(u32 track);
  OpenTrack& open_blank(u32 track) const;
  void insert(const TimedLap& timed);
  /// Returns whether it made sense.
  bool take(const Chunk& chunk);
  template <class Value>
  void keep(u32 tag, u32 key, Value& value);
  void keep_ghost(u32 track, Path& ghost);
  bool has_room_for_ghost(u32 track) const;

  SaveRam save_ram_;
  Preferences preferences_;
  // The latest tracks to be asked for, decoded, with any laps that the save RAM could not take.
  mutable std::vector<OpenTrack> tracks_;
  mutable std::size_t oldest_track_ = 0;
  std::vector<RecentLap> recent_;
  const char* problem_ = nullptr;
};

}  // namespace revs
