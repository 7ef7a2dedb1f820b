#include "revs/game/rival_pace.hpp"

#include <algorithm>

#include "revs/game/pace.hpp"
#include "revs/model/race_cars.hpp"
#include "revs/model/scramble.hpp"

namespace revs {
namespace {

/// The game stops a car that reaches 190, and cannot hold one below 60. These limits on the base
/// speed leave a little room inside both.
constexpr int kLeastTopSpeed = 62;
constexpr int kMostTopSpeed = 180;

/// The difference in top speed from the quickest driver to the slowest. It is the game's own for
/// amateurs and professionals. For the first class it is in proportion, as that has a wide range.
int spread_of(ConstMemory memory, int base_speed) {
  constexpr int kFirstClassPercent = 17;
  constexpr int kAmateurs = 9;
  constexpr int kProfessionals = 5;
  if (memory[at::kRaceClass] == 0) return base_speed * kFirstClassPercent / 100;
  return memory[at::kRaceClass] == 1 ? kAmateurs : kProfessionals;
}

// The game's base speed is that of its quickest driver, who settles one unit below it. Only modern
// rivals can take corners faster than the track's table says, which a class needs if it is to be
// stronger than the game's best.
RivalLimits middle_limits(ConstMemory memory, const SeatSettings& settings, int base_speed) {
  const RivalSettings& rivals = settings.rivals;
  return {base_speed - spread_of(memory, base_speed) / 2 - 1,
          rivals.modern ? std::max<int>(rivals.strength, 100) : 100};
}

}  // namespace

RivalLimits RivalLimits::of_middle_driver(ConstMemory memory, const SeatSettings& settings) {
  return middle_limits(memory, settings, memory[at::kBaseSpeed]);
}

// This follows the first part of the game's MoveCars.
i32 next_free_speed(ConstMemory memory, SectionPlace place, RivalLimits limits, i32 speed,
                    u8& corner_speed) {
  constexpr int kBraking = 4;           // in a tick
  constexpr int kTicksToTopSpeed = 64;  // a tick gains this fraction of what is lacking
  // Below kLowSpeed, the game accelerates a car as if its speed were kPullingAway.
  constexpr int kLowSpeed = 60;
  constexpr int kPullingAway = 22;
  const int whole = speed / RaceCar::kSpeedParts;
  const u8 flags = memory[at::kTrackSectionFlag + place.section];
  const bool is_corner = emu::bit(flags, 7);
  const bool is_flat_out = emu::bit(flags, 0);  // rivals do not brake in this section
  const int next_corner = memory[at::kTrackDriverSpeed + place.section];
  if (is_corner && whole >= corner_speed) return speed;
  if (!is_corner && !is_flat_out && next_corner != 0) {
    corner_speed = emu::low_byte(std::min(next_corner * limits.corner_percent / 100, 255));
    const int to_go = memory[at::kTrackSectionTurn + place.section] - place.segment;
    if (whole >= corner_speed && to_go <= 0) return speed;
    if (whole >= corner_speed && to_go <= (whole - corner_speed) / kBraking + 1)
      return speed - kBraking * RaceCar::kSpeedParts;
  }
  const int lacking = limits.top_speed - (whole < kLowSpeed ? kPullingAway : whole);
  return speed + lacking * RaceCar::kSpeedParts / kTicksToTopSpeed;
}

// The first of the two laps is only to get up to speed.
Hundredths rival_lap_time(ConstMemory memory, RivalLimits limits) {
  constexpr int kMostTicks = 8000;
  const int sections = std::max(memory[at::kTrackSectionCount] / kSectionSize, 1);
  const i32 lap = memory.track_length() * CarPlace::kSegment;
  SectionPlace place = {0, 0};
  u8 corner_speed = 255;
  i32 speed = limits.top_speed * RaceCar::kSpeedParts;
  i32 along = 0;
  int timed_ticks = 0;
  for (int tick = 0; along < 2 * lap && tick < kMostTicks; ++tick) {
    speed =
        std::max(next_free_speed(memory, place, limits, speed, corner_speed), RaceCar::kSpeedParts);
    const i32 next = along + RaceCar::along_in_tick(speed);
    for (int step = along / CarPlace::kSegment; step < next / CarPlace::kSegment; ++step) {
      if (++place.segment < memory[at::kTrackSectionSize + place.section]) continue;
      place = {(place.section + kSectionSize) % (sections * kSectionSize), 0};
    }
    along = next;
    timed_ticks += along > lap ? 1 : 0;
  }
  return {static_cast<i32>(timed_ticks * Pace::true_tick(memory) * 100 / emu::kCyclesPerSecond)};
}

void set_rival_pace(const HookContext& context, int class_speed, Hundredths ideal_lap) {
  const Memory memory = context.memory;
  const SeatSettings& settings = context.settings;
  const auto lap_at = [&](int base_speed) {
    return rival_lap_time(memory, middle_limits(memory, settings, base_speed)).count;
  };
  // In the game's own menu, Matched takes the place of the first class.
  const bool is_matched = settings.race_class == RaceClass::kMatched && memory[at::kRaceClass] == 0;
  int base_speed = class_speed;
  if (is_matched || settings.rivals.strength != 100) {
    const int matched_lap =
        ideal_lap.count * kIdealPace.count / std::max<int>(settings.rivals.pace.count, 1);
    // A class's usual lap is with the track's own corner speeds, whatever the strength.
    const RivalLimits usual = {middle_limits(memory, settings, class_speed).top_speed};
    const int usual_lap = is_matched ? matched_lap : rival_lap_time(memory, usual).count;
    const int wanted_lap = usual_lap * 100 / settings.rivals.strength;
    // A binary search finds the highest base speed that is no quicker than that.
    base_speed = kLeastTopSpeed;
    for (int step = 64; step > 0; step /= 2) {
      if (base_speed + step <= kMostTopSpeed && lap_at(base_speed + step) >= wanted_lap)
        base_speed += step;
    }
  }
  const int change = base_speed - memory[at::kBaseSpeed];
  memory[at::kBaseSpeed] = emu::low_byte(base_speed);
  for (int car = 0; car < kDrivers; ++car)
    memory[at::kDriverSpeed + car] = emu::low_byte(memory[at::kDriverSpeed + car] + change);
}

std::array<u8, kDrivers> rank_drivers(u32 seed, int luck) {
  // Form can move a driver this many ranks, so that most of the field may have its day.
  constexpr int kRanksOfForm = 56;
  std::array<u32, kDrivers> keys{};
  for (u32 driver = 0; driver < kDrivers; ++driver) {
    const u32 chance = scramble(seed + driver);
    const u32 score = driver + chance % kRanksOfForm + (chance >> 16) % (luck + 1);
    keys[driver] = score << 8 | driver;
  }
  std::sort(keys.begin(), keys.end());
  std::array<u8, kDrivers> ranks{};
  for (int rank = 0; rank < kDrivers; ++rank) ranks[keys[rank] & 0xFF] = emu::low_byte(rank);
  return ranks;
}

std::array<int, kDrivers> form_of_drivers(ConstMemory memory, u32 seed) {
  const int spread = spread_of(memory, memory[at::kBaseSpeed]);
  const std::array<u8, kDrivers> ranks = rank_drivers(seed);
  std::array<int, kDrivers> form{};
  for (int driver = 0; driver < kDrivers; ++driver)
    form[driver] = spread / 2 - ranks[driver] * spread / (kDrivers - 1);
  return form;
}

}  // namespace revs
