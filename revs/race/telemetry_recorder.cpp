#include "revs/race/telemetry_recorder.hpp"

#include <utility>

#include "revs/model/fraction.hpp"

namespace revs {

void TelemetryRecorder::begin_lap(const Tick& tick) {
  present_.clear();
  began_ = tick.timing.clock;
  reached_ = time_ = 0;
}

void TelemetryRecorder::follow(const Tick& tick, LapDistance lap_distance, int lap_segments) {
  // Distances here are in Fraction parts of the way from one mark to the next.
  constexpr int kMark = Fraction::kParts;
  constexpr int kLap = LapTelemetry::kMarks * kMark;
  // A longer step than this means that the car has backed over the line.
  constexpr int kLongestStep = kLap / 4;
  if (began_ == Timing::kNoTime) return;
  const int now = std::clamp(tick.timing.clock.count - began_.count, 0, 0xFFFF);
  const int before = std::exchange(time_, static_cast<u16>(now));
  const int place =
      std::min(lap_distance.count * (kLap / kLapDistanceSegment) / lap_segments, kLap - 1);
  const int step = place - reached_;
  if (step <= 0 || step > kLongestStep) return;
  for (int mark = (present_.size() + 1) * kMark; mark <= place; mark += kMark) {
    const auto time = static_cast<int>(before + i64{now - before} * (mark - reached_) / step);
    present_.push_back(
        {time, tick.car.speed, LapTelemetry::pedal_of(tick.car.pedals), tick.car.gear});
  }
  reached_ = static_cast<u16>(place);
}

// The line is crossed between ticks, so the last marks have no samples yet. They share out the rest
// of the lap's time, unless too many are missing.
void TelemetryRecorder::end_lap(Hundredths time) {
  last_.clear();
  if (present_.size() < LapTelemetry::kMarks - LapTelemetry::kMarksInSector / 4) return;
  last_ = present_;
  while (!last_.whole()) {
    LapTelemetry::Sample sample = last_[last_.size() - 1];
    sample.hundredths += (time.count - sample.hundredths) / (LapTelemetry::kMarks - last_.size());
    last_.push_back(sample);
  }
}

}  // namespace revs
