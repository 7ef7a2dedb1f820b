#include "revs/race/tracer.hpp"

#include <utility>

namespace revs {

void Tracer::begin_lap(const Tick& tick) {
  present_.clear();
  began_ = tick.timing.clock;
  reached_ = time_ = 0;
}

void Tracer::follow(const Tick& tick, Milepost milepost, int lap_segments) {
  // More than this is a car that has backed over the line.
  constexpr int kLongestStep = Trace::kMarks * 256 / 4;
  if (began_ == Timing::kNoTime) return;
  const int now = std::clamp(tick.timing.clock.count - began_.count, 0, 0xFFFF);
  const int before = std::exchange(time_, static_cast<u16>(now));
  const int place =
      std::min(milepost.count * (Trace::kMarks * 256 / 32) / lap_segments, Trace::kMarks * 256 - 1);
  const int step = place - reached_;
  if (step <= 0 || step > kLongestStep) return;
  for (int mark = (present_.size() + 1) * 256; mark <= place; mark += 256) {
    const auto time = static_cast<int>(before + i64{now - before} * (mark - reached_) / step);
    present_.push_back({time, tick.car.speed, Trace::pedal_of(tick.car.pedals), tick.car.gear});
  }
  reached_ = static_cast<u16>(place);
}

void Tracer::end_lap(Hundredths time) {
  last_.clear();
  if (present_.size() < Trace::kMarks - Trace::kMarksInSector / 4) return;
  last_ = present_;
  while (!last_.whole()) {
    Trace::Sample sample = last_[last_.size() - 1];
    sample.hundredths += (time.count - sample.hundredths) / (Trace::kMarks - last_.size());
    last_.push_back(sample);
  }
}

}  // namespace revs
