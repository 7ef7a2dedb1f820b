// Makes a LapTelemetry of each lap. It is saved state.
#pragma once

#include "revs/model/lap_telemetry.hpp"

namespace revs {

class TelemetryRecorder {
 public:
  void begin_lap(const Tick& tick);
  /// Once a tick.
  void follow(const Tick& tick, LapDistance lap_distance, int lap_segments);
  void end_lap(Hundredths time);

  Hundredths began() const { return began_; }
  const LapTelemetry& present() const { return present_; }
  /// It is whole or empty.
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
  u16 reached_ = 0;                     // the furthest so far, in 256ths of a mark
  u16 time_ = 0;                        // at the last tick
};

}  // namespace revs
