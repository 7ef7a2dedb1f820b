// Best laps, ghosts, the season and preferences, which the save RAM keeps. None of it is in a save
// state, so loading one loses no record. Only the constructor allocates.
#pragma once

#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "revs/model/lap.hpp"
#include "revs/model/season.hpp"
#include "revs/model/trace.hpp"
#include "revs/profile/save_ram.hpp"
#include "revs/race/preferences.hpp"

namespace revs {

struct TrackRecords {
  std::array<Lap, 5> laps;  // best first
  Path ghost;               // of the best, unless that was too long
  Benchmark benchmark;
};

/// Which records. Aided laps have their own, so that they push out no others.
struct Book {
  Book(u32 its_track, bool is_aided = false) : track(its_track), aided(is_aided) {}

  bool operator==(const Book& other) const { return track == other.track && aided == other.aided; }
  u32 laps_tag() const { return aided ? kAidedLapsChunk : kLapsChunk; }
  u32 benchmark_tag() const { return aided ? kAidedBenchmarkChunk : kBenchmarkChunk; }
  u32 ghost_tag() const { return aided ? kAidedGhostChunk : kGhostChunk; }

  u32 track;  // see track_key()
  bool aided;
};

/// Both of a track's books. Either may be null.
struct BestLaps {
  const TrackRecords* unaided = nullptr;
  const TrackRecords* aided = nullptr;

  /// Those that a driver has to beat.
  const TrackRecords* for_driver(Aids aids) const {
    return aids != Aids::kOff && aided ? aided : unaided;
  }
};

struct TimedLap {
  u32 track;  // see track_key()
  Lap lap;
  const Path& path;  // which begins with the lap's own points
  int points;
  u32 number = 0;  // how many laps its session has timed, with this one
  const Trace* trace = nullptr;

  Book book() const { return {track, lap.aids() != Aids::kOff}; }
};

class Profile {
 public:
  /// Netplay goes back 60 frames at most. A longer jump is another player's state arriving.
  static constexpr u8 kFramesToConfirm = 120;

  Profile();

  Span<u8> save_ram() { return save_ram_.bytes(); }

  /// Reads the save RAM, if the frontend has put something new there.
  void refresh();
  /// What the player should be told, once; or null.
  const char* take_problem() { return std::exchange(problem_, nullptr); }
  void report(const char* problem) { problem_ = problem; }

  /// Null if there are none. With the number of a recent lap, they are as they were before it.
  const TrackRecords* find(Book book, std::optional<u32> before_lap = {}) const;
  BestLaps best_laps(u32 track, std::optional<u32> before_lap = {}) const {
    return {find(track, before_lap), find({track, true}, before_lap)};
  }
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

  /// The season's changes are numbered, taken back and confirmed as laps are.
  const Season& season() const { return season_; }
  void keep_season(const Season& season, u32 number);
  void take_back_seasons_after(u32 number);
  void confirm_seasons() { recent_seasons_.clear(); }

  /// For chunks that mean nothing to the profile itself.
  std::optional<Chunk> chunk(u32 tag, u32 key) const { return save_ram_.find(tag, key); }
  void keep(const Chunk& chunk);

 private:
  struct RecentLap {
    Book book;
    Lap lap;
    u32 number;
    std::optional<TrackRecords> before;
    bool confirmed;
  };

  struct RecentSeason {
    u32 number;
    Season before;
  };

  struct OpenTrack {
    std::optional<Book> book;
    TrackRecords records;
  };

  /// Null if the track has no records.
  OpenTrack* open(Book book) const;
  TrackRecords& open_or_begin(Book book);
  OpenTrack& open_blank(Book book) const;
  void insert(const TimedLap& timed);
  /// Returns whether it made sense.
  bool take(const Chunk& chunk);
  template <class Value>
  void keep(u32 tag, u32 key, Value& value);
  void write_season();
  void keep_benchmark(Book book, Benchmark& benchmark);
  bool drop_an_aided_ghost();
  void keep_ghost(Book book, Path& ghost);
  bool has_room_for_ghost(Book book) const;

  SaveRam save_ram_;
  Preferences preferences_;
  // The latest tracks to be asked for, decoded, with any laps that the save RAM could not take.
  mutable std::vector<OpenTrack> tracks_;
  mutable std::size_t oldest_track_ = 0;
  std::vector<RecentLap> recent_;
  Season season_;
  std::vector<RecentSeason> recent_seasons_;
  const char* problem_ = nullptr;
};

}  // namespace revs
