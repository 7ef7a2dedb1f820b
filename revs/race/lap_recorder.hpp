// Records each of a player's laps as it is driven: its time, the aids that were used, its path for
// the ghost, and its telemetry. The Session passes each finished lap on to the save file. The
// recorder is saved state, so a lap stays whole across a load or a rollback.
#pragma once

#include "revs/model/lap.hpp"
#include "revs/model/motion.hpp"
#include "revs/race/telemetry_recorder.hpp"

namespace revs {

class LapRecorder {
 public:
  /// How far the present lap has got.
  struct Progress {
    u16 ticks = 0;
    LapDistance first;  // the line is crossed between ticks, so a lap begins a little past it
    LapDistance latest;
    Cycles time = 0;  // when the latest of those ticks was recorded
  };

  /// Called as the player crosses the line. `since_last` is the time of the lap that this ends.
  void cross_line(Hundredths since_last, const DriverName& name);
  /// Called once a tick, after any call of cross_line().
  void follow(LapDistance lap_distance, u8 assists, const Motion& motion);
  void abandon_lap() { under_way_ = false; }
  /// Returns null unless a lap is under way.
  const Progress* progress() const { return under_way_ ? &progress_ : nullptr; }

  /// Whether a lap has ended that has not yet been passed to the save file.
  bool has_new_lap() const { return has_new_lap_; }
  void forget_new_lap();
  /// When the finished lap began, by the session's clock. This distinguishes two laps that took the
  /// same time.
  Hundredths finished_lap_began() const { return finished_began_; }
  const Lap& finished_lap() const { return finished_; }
  /// How many points at the start of path() belong to the finished lap. It is 0 if that lap was too
  /// long to fit.
  int finished_points() const { return finished_whole_ ? finished_points_ : 0; }
  const TelemetryRecorder& telemetry() const { return telemetry_; }
  const GhostPath& path() const { return path_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(under_way_, crossed_, whole_, assists_, progress_.ticks, progress_.first,
            progress_.latest, progress_.time);
    archive(finished_, finished_whole_, finished_points_);
    // Version 1 saved a lap only when a countdown ended, so its states may hold one that is
    // unsaved.
    const bool was_counting = archive.removed(1, 3, u8{}) != 0;
    archive.since(3, has_new_lap_, archive.version() == 1 && was_counting);
    archive(path_);
    archive.since(2, telemetry_);
    archive.require_time(progress_.time);
    archive.require(finished_points_ <= path_.size());
    if constexpr (Archive::kLoading) {
      finished_began_ = {};
      if (!has_new_lap_ && archive.ok()) forget_new_lap();
    }
  }

 private:
  bool under_way_ = false;
  bool crossed_ = false;  // cross_line() has been called since the last follow()
  bool whole_ = false;    // every point of the present lap has fitted
  u8 assists_ = 0;
  Progress progress_;

  TelemetryRecorder telemetry_;

  Lap finished_;
  bool finished_whole_ = false;
  u16 finished_points_ = 0;
  bool has_new_lap_ = false;
  Hundredths finished_began_;
  /// The finished lap's points, until they have been saved, followed by the present lap's.
  GhostPath path_;
};

}  // namespace revs
