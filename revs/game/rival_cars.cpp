#include "revs/game/rival_cars.hpp"

#include <algorithm>

#include "revs/game/link.hpp"
#include "revs/game/readings.hpp"
#include "revs/game/rival_pace.hpp"

namespace revs {
namespace {

using Role = RaceCar::Role;
constexpr int kParts = RaceCar::kSpeedParts;

Role role_of(const HookContext& context, int car, bool is_on_track) {
  const Memory memory = context.memory;
  if (car == memory[at::kCurrentPlayer]) return is_on_track ? Role::kOwnPlayer : Role::kAbsent;
  if (context.link && car == car_of(partner_of(context.player)))
    return is_on_track ? Role::kOtherPlayer : Role::kAbsent;
  constexpr int kKnockedOutBit = 0;
  return emu::bit(memory[at::kCarStatus + car], kKnockedOutBit) ? Role::kRetired : Role::kRival;
}

RaceCars read_cars(const HookContext& context, bool is_on_track) {
  // A knock from the player may add this much to a rival's top speed. The game stops a car at 190.
  constexpr int kMostOverTopSpeed = 12;
  constexpr int kFastest = 185;
  const Memory memory = context.memory;
  const u32 seed = context.settings.rivals.seed;
  const RivalLimits middle = RivalLimits::of_middle_driver(memory, context.settings);
  const std::array<int, kDrivers> form = form_of_drivers(memory, seed);
  RaceCars field = {{}, read_clock(memory), seed};
  for (int number = 0; number < kDrivers; ++number) {
    RaceCar& car = field.cars[number];
    car = {role_of(context, number, is_on_track), read_place(memory, number),
           memory[at::kCarSpeed + number] * kParts + memory[at::kCarSpeedFraction + number]};
    if (car.role != Role::kRival) continue;
    const RivalLimits limits = {middle.top_speed + form[number], middle.corner_percent};
    const SectionPlace place = {memory[at::kObjTrackSection + number],
                                memory[at::kObjSectionSegment + number]};
    const i32 speed =
        next_free_speed(memory, place, limits, car.speed, memory[at::kCarSectionSpeed + number]);
    car.free_speed = std::max(
        std::min(speed, std::min(limits.top_speed + kMostOverTopSpeed, kFastest) * kParts), 0);
  }
  return field;
}

// A car that is marked as braking loses exactly four units of speed, wherever it is. So the game is
// given four more than the car is to have. That mark replaces the game's own tactics for the car.
void write_car(Memory memory, int number, const RaceCar& car) {
  constexpr u8 kBraking = 0x80;
  constexpr int kLostByBraking = 4;
  memory[at::kCarStatus + number] = kBraking;
  memory[at::kCarSpeed + number] = emu::low_byte(car.speed / kParts + kLostByBraking);
  memory[at::kCarSpeedFraction + number] = emu::low_byte(car.speed % kParts);
  memory[at::kCarSteering + number] = 0;
  memory[at::kCarRacingLine + number] = emu::low_byte(car.place.across_byte());
}

// The game sends a car that has been knocked out to the side of the road, by up to a car's width in
// a tick. The low six bits of its steering are that step.
void ease_retirement(Memory memory, int number) {
  constexpr int kSizeMask = 0x3F;
  constexpr int kLongestStep = 8;
  u8& steering = memory[at::kCarSteering + number];
  steering = emu::low_byte((steering & ~kSizeMask) | std::min(steering & kSizeMask, kLongestStep));
}

}  // namespace

void drive_modern_rivals(const HookContext& context, Tick* tick) {
  const Memory memory = context.memory;
  if (!context.settings.rivals.modern || context.settings.duel || memory.is_practice() ||
      memory.flag(at::kRaceStarting))
    return;
  RaceCars field = read_cars(context, tick != nullptr);
  if (!context.client.drive_rivals(field, tick)) return;

  const i32 lap = memory.track_length() * CarPlace::kSegment;
  for (int number = 0; number < kDrivers; ++number) {
    const RaceCar& car = field.cars[number];
    if (car.role == Role::kRetired) {
      ease_retirement(memory, number);
      if (tick) tick->pose.cars[number].across = car.place.across;
    }
    if (car.role != Role::kRival) continue;
    write_car(memory, number, car);
    if (!tick) continue;
    tick->pose.cars[number] = {(car.place.along + RaceCar::along_in_tick(car.speed)) % lap,
                               car.place.across};
    tick->progress[number].speed = speed_of_rival(car.speed / kParts);
  }
}

}  // namespace revs
