// Records the LapTelemetry of each lap, for the LapRecorder that owns it. It is saved state.
#pragma once

#include "revs/model/lap_telemetry.hpp"

namespace revs {

class TelemetryRecorder {
 public:
  void begin_lap(const Tick& tick);
  /// Called once a tick. Adds a sample for each mark that the car has passed since the last call.
  void follow(const Tick& tick, LapDistance lap_distance, int lap_segments);
  void end_lap(Hundredths time);

  Hundredths began() const { return began_; }
  const LapTelemetry& present() const { return present_; }
  /// The previous lap's telemetry, which is either whole or empty.
  const LapTelemetry& last() const { return last_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(present_, last_, began_, reached_, time_);
    archive.require(Timing::is_possible(began_));
    archive.require(last_.whole() || last_.size() == 0);
  }

 private:
  LapTelemetry present_;
  LapTelemetry last_;
  Hundredths began_ = Timing::kNoTime;  // by the session's clock
  u16 reached_ = 0;                     // the furthest point so far, in Fraction parts of a mark
  u16 time_ = 0;                        // the lap's time at the last tick, in hundredths
};

}  // namespace revs
