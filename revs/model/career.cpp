#include "revs/model/career.hpp"

#include <utility>

namespace revs {

void Career::add_lap(Aids aids, LapPace pace, u32 lap) {
  if (std::exchange(last_lap, lap) == lap) return;
  auto& laps = recent[static_cast<int>(aids)];
  std::copy_backward(laps.begin(), laps.end() - 1, laps.end());
  laps[0] = pace;
}

void Career::add_win(u32 race) {
  if (std::exchange(last_win, race) != race && wins < UINT16_MAX) ++wins;
}

void Career::add_title(u32 season) {
  if (std::exchange(last_title, season) != season && titles < UINT16_MAX) ++titles;
}

int Career::laps_with(Aids aids) const {
  const auto& laps = recent[static_cast<int>(aids)];
  return static_cast<int>(std::find(laps.begin(), laps.end(), LapPace{}) - laps.begin());
}

// A player who has just changed their aids begins from their pace with the nearest level.
LapPace Career::pace(Aids aids) const {
  constexpr LapPace kBeginnersPace = {880};
  for (const int step : {0, 1, -1, 2, -2, 3, -3}) {
    const int level = static_cast<int>(aids) + step;
    const int count = level >= 0 && level < kLevelsOfAid ? laps_with(static_cast<Aids>(level)) : 0;
    if (count == 0) continue;
    auto laps = recent[level];
    std::fill(laps.begin() + count, laps.end(), LapPace{UINT16_MAX});
    std::sort(laps.begin(), laps.end());
    return laps[count / 2];
  }
  return kBeginnersPace;
}

bool Career::is_ready_to_leave(Aids aids) const {
  return laps_with(aids) == kRecentLaps && !emu::bit(steps_suggested, static_cast<int>(aids)) &&
         !(pace(aids) < pace_for(Medal::kSilver, aids));
}

}  // namespace revs
