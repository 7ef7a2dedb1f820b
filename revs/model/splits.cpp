#include "revs/model/splits.hpp"

#include <algorithm>

namespace revs {

std::optional<u16> Splits::time_at(int car, int mark) const {
  const int index = 2 * (car * kMarks + mark % kMarks);
  const u16 time = emu::word(times_[index], times_[index + 1]);
  return time != 0 ? std::optional<u16>(time) : std::nullopt;
}

// The gap is how long after the leader the follower passed its last mark. If the leader passed the
// next mark longer ago than that, the longer time is used, so the gap to a stopped car keeps
// growing.
Hundredths Splits::gap(const Tick& tick, int leader, int follower, i32 lap) const {
  const i32 along = tick.pose.cars[follower].along;
  // The game notices an overtake a tick or two late, so the follower may already be just ahead.
  if (modulo(along - tick.pose.cars[leader].along, lap) < 2 * CarPlace::kSegment) return {0};
  const int mark = along % lap * kMarks / lap;
  const auto led = time_at(leader, mark);
  const auto followed = time_at(follower, mark);
  if (!led || !followed) return Timing::kNoTime;
  const auto between = [](int from, int to) -> int { return static_cast<i16>(to - from); };
  int fiftieths = std::max(between(*led, *followed), 0);
  if (const auto next = time_at(leader, mark + 1); next && between(*led, *next) > 0)
    fiftieths = std::max(fiftieths, between(*next, tick.timing.clock.count / 2));
  return {2 * fiftieths};
}

void Splits::record(const Pose& before, Tick& tick, int lap_segments, bool cut) {
  constexpr i32 kLongestStep = 6 * CarPlace::kSegment;
  constexpr int kHundredthsInATick = 9;
  const i32 lap = lap_segments * CarPlace::kSegment;
  Timing& timing = tick.timing;
  if (cut) times_ = {};
  if (cut || !(tick.backdrop.has_rivals || tick.timing.session == Timing::Session::kRace)) return;
  for (int car = 0; car < kDrivers; ++car) {
    const i32 from = before.cars[car].along % lap;
    const i32 to = tick.pose.cars[car].along % lap;
    const int mark = to * kMarks / lap;
    const i32 step = wrap(to - from, lap);
    if (mark == from * kMarks / lap || step <= 0 || step > kLongestStep) continue;
    const i32 beyond = to - mark * lap / kMarks;
    const int time = (timing.clock.count - kHundredthsInATick * beyond / step) / 2;
    const u16 stored = std::max<u16>(static_cast<u16>(time), 1);
    const int index = 2 * (car * kMarks + mark);
    times_[index] = emu::low_byte(stored);
    times_[index + 1] = emu::high_byte(stored);
  }
  const int own = tick.backdrop.player % kDrivers;
  timing.gap_ahead = gap(tick, timing.ahead, own, lap);
  timing.gap_behind = gap(tick, own, timing.behind, lap);
}

}  // namespace revs
