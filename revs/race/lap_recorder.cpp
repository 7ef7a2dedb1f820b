#include "revs/race/lap_recorder.hpp"

#include <utility>

namespace revs {

void LapRecorder::cross_line(Hundredths since_last, const DriverName& name) {
  constexpr Hundredths kSlowestLap = {10 * 60 * 100};  // the game uses this to mean "no time"
  crossed_ = true;
  if (under_way_ && since_last.count > 0 && since_last < kSlowestLap) {
    path_.drop_front(finished_points_);
    finished_ = {static_cast<u16>(since_last.count), name, assists_};
    telemetry_.end_lap(since_last);
    finished_whole_ = whole_;
    finished_points_ = static_cast<u16>(path_.size());
    finished_began_ = telemetry_.began();
    has_new_lap_ = true;
  } else {
    path_.keep_front(finished_points_);
  }
}

void LapRecorder::follow(LapDistance lap_distance, u8 assists, const Motion& motion) {
  if (std::exchange(crossed_, false)) {
    under_way_ = whole_ = true;
    assists_ = 0;
    telemetry_.begin_lap(motion.latest());
    progress_ = {0, lap_distance, lap_distance};
  } else if (under_way_ && progress_.ticks != 0xFFFF) {
    ++progress_.ticks;
  } else {
    return;
  }
  progress_.latest = lap_distance;
  progress_.time = motion.latest_time();

  assists_ |= assists;
  telemetry_.follow(motion.latest(), lap_distance, motion.lap_segments());
  if (whole_ && progress_.ticks % GhostPath::kTicksPerPoint == 0) {
    const Camera& camera = motion.latest().pose.camera;
    whole_ = path_.push_back({camera.position, camera.yaw, lap_distance});
  }
}

void LapRecorder::forget_new_lap() {
  has_new_lap_ = false;
  path_.drop_front(std::exchange(finished_points_, u16{0}));
}

}  // namespace revs
