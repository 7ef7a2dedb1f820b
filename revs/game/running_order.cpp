#include "revs/game/running_order.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "revs/game/long_clock.hpp"
#include "revs/game/readings.hpp"

namespace revs {
namespace {

int player_of(ConstMemory memory) { return memory[at::kCurrentPlayer] % kDrivers; }

u32 round_the_lap(ConstMemory memory, int car) {
  return memory.word(at::kObjectSegment + car) << 8 | memory[at::kCarProgress + car];
}

/// How long ago a car finished, which stays in order when the game's clock goes back to zero. The
/// other machine's clock may be a tick ahead of this one's, so a second is added.
u32 time_since_finish(ConstMemory memory, int car) {
  constexpr int kSecond = 100;
  return static_cast<u32>(
      modulo(read_clock(memory).count + kSecond - read_crossing_time(memory, car).count,
             LongClock::kGamesLimit.count));
}

/// This is greater for a car that is further ahead in the race, and never the same for two cars.
u64 standing(ConstMemory memory, int car) {
  constexpr u64 kFinished = u64{1} << 32;
  const int laps = memory[at::kDriverLapNumber + car];
  const u64 distance = laps > memory[at::kNumberOfLaps]
                           ? kFinished + time_since_finish(memory, car)
                           : static_cast<u32>(laps) << 24 | round_the_lap(memory, car);
  return distance << 8 | static_cast<u64>(kDrivers - car);
}

}  // namespace

void show_race_position(Memory memory, int cars) {
  const u64 own = standing(memory, player_of(memory));
  int place = 1;
  for (int car = kDrivers - cars; car < kDrivers; ++car)
    place += standing(memory, car) > own ? 1 : 0;
  // The game adds the change to the position, and prints it, only if there is a change.
  const bool shown = memory[at::kCurrentPositionBcd] == to_bcd(place);
  memory[at::kPositionChangeBcd] = shown ? 0 : to_bcd(place);
  if (!shown) memory[at::kCurrentPositionBcd] = 0;
}

void park_out_of_sight(Memory memory, int car) {
  const int length = memory.track_length();
  const int own = memory.word(at::kObjectSegment + player_of(memory));
  memory.set_word(at::kObjectSegment + car, (own + length / 2) % length);
}

void sort_running_order(Memory memory) {
  const auto driver_at = [memory](int place) { return memory[at::kDriversInOrder + place]; };
  const auto neighbours = [&] {
    return std::make_pair(driver_at(memory[at::kPositionAhead]),
                          driver_at(memory[at::kPositionBehind]));
  };
  const auto before = neighbours();

  std::array<u32, kDrivers> keys{};
  for (int car = 0; car < kDrivers; ++car) keys[car] = round_the_lap(memory, car) << 8 | car;
  std::sort(keys.begin(), keys.end(), std::greater<>());
  for (int place = 0; place < kDrivers; ++place) {
    const u8 car = keys[place] & 0xFF;
    memory[at::kDriversInOrder + place] = car;
    if (car != player_of(memory)) continue;
    memory[at::kCurrentPosition] = emu::low_byte(place);
    memory[at::kPositionAhead] = emu::low_byte((place + kDrivers - 1) % kDrivers);
    memory[at::kPositionBehind] = emu::low_byte((place + 1) % kDrivers);
  }
  if (neighbours() != before) memory[at::kUpdateDriverInfo] = 0x80;
}

}  // namespace revs
