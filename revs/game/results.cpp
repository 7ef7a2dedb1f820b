#include "revs/game/results.hpp"

#include <algorithm>
#include <tuple>

namespace revs {
namespace {

Hundredths time_at(ConstMemory memory, int minutes, int seconds, int hundredths) {
  return {(from_bcd(memory[minutes]) * 60 + from_bcd(memory[seconds])) * 100 +
          from_bcd(memory[hundredths])};
}

Result::Entry read_entry(ConstMemory memory, int car, bool qualifying) {
  constexpr Hundredths kNoBestLap = {10 * 60 * 100};
  Result::Entry entry = {emu::low_byte(car), read_driver_name(memory, car)};
  if (memory[at::kDriverLapNumber + car] > memory[at::kNumberOfLaps]) {
    entry.time = time_at(memory, at::kTotalRaceMinutes + car, at::kTotalRaceSeconds + car,
                         at::kTotalRaceTenths + car);
  }
  const Hundredths best = time_at(memory, at::kBestLapMinutes + car, at::kBestLapSeconds + car,
                                  at::kBestLapTenths + car);
  if (best < kNoBestLap) entry.best_lap = best;
  if (qualifying) entry.time = entry.best_lap;
  return entry;
}

}  // namespace

std::optional<Result> read_result(const Seat& seat, bool duel) {
  const Game& game = seat.game();
  const ConstMemory memory(seat.machine().ram());
  const bool off_track = game.phase() == Phase::kMenus || game.phase() == Phase::kChangingScreen;
  // Bit 7 of configStop is set for both the pits and a restart.
  if (!off_track || game.quick_starting() || game.restarting() || memory.is_practice() ||
      memory.flag(at::kConfigStop))
    return std::nullopt;

  Result result;
  result.cars = duel ? kPlayers : kDrivers;
  // As SortDrivers does, it leaves cars with equal times in their order on the road.
  std::array<int, kDrivers> on_road{};
  for (int car = 0; car < kDrivers; ++car) {
    result.entries[car] = read_entry(memory, car, !memory.flag(at::kRaceStarted));
    on_road[memory[at::kDriversInOrder + car] % kDrivers] = car;
  }
  const auto rank = [&](const Result::Entry& entry) {
    return std::tuple(entry.driver < kDrivers - result.cars, !entry.finished(), entry.time.count,
                      on_road[entry.driver], entry.driver);
  };
  std::sort(result.entries.begin(), result.entries.end(),
            [&](const Result::Entry& a, const Result::Entry& b) { return rank(a) < rank(b); });
  return result;
}

}  // namespace revs
