// Follows the player's laps. It is saved state, so a lap is whole across a load or a rollback.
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
    Cycles time = 0;  // of the motion record of the last of those ticks
  };

  void cross_line(Hundredths since_last, const DriverName& name);
  /// Once a tick, after any crossing.
  void follow(LapDistance lap_distance, u8 assists, const Motion& motion);
  void abandon_lap() { under_way_ = false; }
  /// Null unless a lap is under way.
  const Progress* progress() const { return under_way_ ? &progress_ : nullptr; }

  /// A lap has ended, and has yet to be given to the records.
  bool has_new_lap() const { return has_new_lap_; }
  void forget_new_lap();
  /// When the finished lap began, by the session's clock. This tells two laps with one time apart.
  Hundredths finished_lap_began() const { return finished_began_; }
  const Lap& finished_lap() const { return finished_; }
  /// Its path is this many points at the start of path(): none, if it was too long.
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
  bool crossed_ = false;
  bool whole_ = false;  // every point of the present lap has fitted
  u8 assists_ = 0;
  Progress progress_;

  TelemetryRecorder telemetry_;

  Lap finished_;
  bool finished_whole_ = false;
  u16 finished_points_ = 0;
  bool has_new_lap_ = false;
  Hundredths finished_began_;
  GhostPath path_;  // of the finished lap, until it has been recorded, and then of the present one
};

}  // namespace revs
