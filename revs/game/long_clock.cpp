#include "revs/game/long_clock.hpp"

#include <algorithm>

#include "revs/game/readings.hpp"

namespace revs {
namespace {

/// The game's count of laps stops here, in UpdateLaps.
constexpr int kGamesMostLaps = 128;

}  // namespace

void LongClock::follow(Hundredths games_clock) {
  constexpr int kMinute = 60 * 100;
  const int limit = kGamesLimit.count;
  const int before = now_.count % limit;
  int wraps = now_.count / limit;
  if (games_clock.count < before && before > limit - kMinute) {
    ++wraps;
  } else if (games_clock.count < before) {
    // The game also restarts its clock after a crash in practice.
    *this = {};
    wraps = 0;
  }
  now_ = {std::min(wraps * limit + games_clock.count, Timing::kLongest.count)};
}

Hundredths LongClock::lap_time(Hundredths by_the_game) const {
  const bool forgotten =
      by_the_game.count < 0 && lap_began_ != Timing::kNoTime && now_.count >= kGamesLimit.count;
  return forgotten ? Hundredths{now_.count - lap_began_.count} : by_the_game;
}

void LongClock::correct(Tick& tick) {
  follow(tick.timing.clock);
  tick.timing.clock = now_;
  tick.timing.lap = lap_time(tick.timing.lap);
  const int games_count = tick.own_lap();
  tick.timing.uncounted_laps =
      static_cast<u16>(games_count < kGamesMostLaps ? 0 : std::max(laps_ - games_count, 0));
}

Hundredths LongClock::cross_line(ConstMemory memory) {
  follow(read_clock(memory));
  const Hundredths time = lap_time(read_lap_time(memory));
  lap_began_ = now_;
  const int games_count = memory[at::kDriverLapNumber + memory[at::kCurrentPlayer] % kDrivers];
  laps_ = static_cast<u16>(games_count < kGamesMostLaps ? games_count
                                                        : std::max(laps_ + 1, games_count));
  return time;
}

}  // namespace revs
