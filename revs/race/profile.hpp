// Best laps, ghosts and preferences, which the save RAM keeps. None of it is in a save state, so
// loading one loses no record.
#pragma once

#include <array>
#include <map>
#include <utility>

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
};

class Profile {
 public:
  Span<u8> save_ram() { return save_ram_.bytes(); }

  /// Reads the save RAM, if the frontend has put something new there.
  void refresh();
  /// What the player should be told, once; or null.
  const char* take_problem() { return std::exchange(problem_, nullptr); }

  /// Null if there are none.
  const TrackRecords* find(u32 track) const;
  const Preferences& preferences() const { return preferences_; }

  /// Adding a lap again changes nothing.
  void add(const TimedLap& timed);
  void note(const NewAnswers& answers);

 private:
  /// Returns whether it made sense.
  bool take(const Chunk& chunk);
  void keep(u32 tag, u32 key, std::vector<u8> data);
  bool has_room_for_ghost(u32 track) const;

  SaveRam save_ram_;
  Preferences preferences_;
  std::map<u32, TrackRecords> tracks_;
  const char* problem_ = nullptr;
};

}  // namespace revs
