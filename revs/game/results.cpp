#include "revs/game/results.hpp"

#include <algorithm>
#include <tuple>

#include "revs/game/readings.hpp"

namespace revs {
namespace {

Result::Entry read_entry(ConstMemory memory, int car, bool qualifying) {
  Result::Entry entry = {emu::low_byte(car), read_driver_name(memory, car)};
  if (memory[at::kDriverLapNumber + car] > memory[at::kNumberOfLaps])
    entry.time = read_crossing_time(memory, car);
  entry.best_lap = read_best_lap(memory, car);
  if (qualifying) entry.time = entry.best_lap;
  return entry;
}

/// Corrects a time for the wrapping of the game's clock, given a true time that is close to it.
Hundredths unwrapped(Hundredths time, Hundredths roughly) {
  const int limit = LongClock::kGamesLimit.count;
  const int wraps = std::max(roughly.count - time.count + limit / 2, 0) / limit;
  return {std::min(time.count + wraps * limit, Timing::kLongest.count)};
}

}  // namespace

std::optional<Result> read_result(const Seat& seat, bool duel, const RaceClocks& clocks) {
  const Game& game = seat.game();
  const ConstMemory memory(seat.machine().ram());
  const bool off_track = game.phase() == Phase::kMenus || game.phase() == Phase::kChangingScreen;
  // Bit 7 of configStop is set for both the pits and a restart.
  if (!off_track || game.quick_starting() || game.restarting() || memory.is_practice() ||
      memory.flag(at::kConfigStop))
    return std::nullopt;

  Result result;
  result.cars = duel ? kPlayers : kDrivers;
  // Like the game's SortDrivers, leave cars with equal times in their order on the road.
  std::array<int, kDrivers> on_road{};
  for (int car = 0; car < kDrivers; ++car) {
    result.entries[car] = read_entry(memory, car, !memory.flag(at::kRaceStarted));
    on_road[memory[at::kDriversInOrder + car] % kDrivers] = car;
  }
  // Only a person can be slow enough for the game's clock to run out.
  for (int player = 0; player < kPlayers && memory.flag(at::kRaceStarted); ++player) {
    Result::Entry& entry = result.entries[car_of(player)];
    if (entry.finished()) entry.time = unwrapped(entry.time, clocks[player]);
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
