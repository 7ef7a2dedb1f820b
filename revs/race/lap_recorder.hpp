// Follows the player's laps. It is saved state, so a lap is whole across a load or a rollback.
#pragma once

#include "revs/model/lap.hpp"
#include "revs/model/motion.hpp"
#include "revs/race/tracer.hpp"

namespace revs {

class LapRecorder {
 public:
  /// A lap shows among the records, and as the ghost, this many frames after its end. No rollback
  /// is as long, so none can make them flicker.
  static constexpr int kFramesToSettle = 75;

  /// How far the present lap has got.
  struct Progress {
    u16 ticks = 0;
    Milepost first;  // the line is crossed between ticks, so a lap begins a little past it
    Milepost latest;
    Cycles time = 0;  // of the motion record of the last of those ticks
  };

  void cross_line(Hundredths since_last, const DriverName& name);
  /// Once a tick, after any crossing.
  void follow(Milepost milepost, u8 assists, const Motion& motion);
  void abandon_lap() { under_way_ = false; }
  void count_frame();

  /// Null unless a lap is under way.
  const Progress* progress() const { return under_way_ ? &progress_ : nullptr; }

  /// Each is true for one frame: that of the line, and the last of the lap's settling.
  bool just_finished() const { return frames_to_settle_ == kFramesToSettle + 1; }
  bool just_settled() const { return frames_to_settle_ == 1; }
  bool settling() const { return frames_to_settle_ > 1; }
  const Lap& finished_lap() const { return finished_; }
  /// Its path is this many points at the start of path(): none, if it was too long.
  int finished_points() const { return finished_whole_ ? finished_points_ : 0; }
  const Tracer& tracer() const { return tracer_; }
  const Path& path() const { return path_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(under_way_, crossed_, whole_, assists_, progress_.ticks, progress_.first,
            progress_.latest, progress_.time);
    archive(finished_, finished_whole_, finished_points_, frames_to_settle_, path_);
    archive.since(2, tracer_);
    archive.require_time(progress_.time);
    archive.require(finished_points_ <= path_.size());
  }

 private:
  bool under_way_ = false;
  bool crossed_ = false;
  bool whole_ = false;  // every point of the present lap has fitted
  u8 assists_ = 0;
  Progress progress_;

  Tracer tracer_;

  Lap finished_;
  bool finished_whole_ = false;
  u16 finished_points_ = 0;
  u8 frames_to_settle_ = 0;
  Path path_;  // of the finished lap, until it has settled, and then of the present one
};

}  // namespace revs
