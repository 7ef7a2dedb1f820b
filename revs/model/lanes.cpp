#include "revs/model/lanes.hpp"

#include <algorithm>
#include <utility>

#include "revs/model/spline.hpp"

namespace revs {

void Lanes::record(const Tick& tick, bool cut) {
  std::copy_backward(history_.begin(), history_.end() - 1, history_.end());
  for (int car = 0; car < kDrivers; ++car)
    history_[0][car] = emu::low_byte(std::clamp(tick.pose.cars[car].across_byte(), 0, 255));
  if (!std::exchange(has_begun_, true) || cut) history_.fill(Row(history_[0]));
}

Lanes::Lane Lanes::at(int car, Fraction since_tick) const {
  const Fraction time = std::clamp(since_tick, Fraction{}, kWhole);
  const auto line = [this, car](int age) { return int{history_[age][car]}; };
  const auto average = [&line](int age) {
    return line(age) + 2 * line(age + 1) + 2 * line(age + 2) + line(age + 3);
  };
  constexpr int kSumOfWeights = 6;
  constexpr int kScale = Fraction::kParts / CarPlace::kAcrossPerByte;
  return {spline(line(2), line(1), line(0), time) / kScale,
          spline_slope(average(2), average(1), average(0), time) / (kScale * kSumOfWeights)};
}

}  // namespace revs
