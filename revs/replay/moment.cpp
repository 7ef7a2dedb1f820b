#include "revs/replay/moment.hpp"

#include "revs/race/live_scene.hpp"

namespace revs {
namespace {

template <class Number>
Number fitted(int value) {
  using Limits = std::numeric_limits<Number>;
  return static_cast<Number>(std::clamp<int>(value, Limits::min(), Limits::max()));
}

Moment::Person person_of(const SceneCar& runner, const Tick& tick) {
  using Person = Moment::Person;
  const FreeCar& free = *runner.free;
  const CarState& car = tick.car;
  const int flags =
      (car.front_skids ? Person::kFrontSkids : 0) | (car.rear_skids ? Person::kRearSkids : 0) |
      (car.grass_bump != 0 ? Person::kOnGrass : 0) | (tick.backdrop.fence ? Person::kInFence : 0) |
      (car.engine_runs ? Person::kEngineRuns : 0);
  return {free.eye,
          free.yaw,
          fitted<i16>(free.yaw_rate),
          fitted<i16>(free.steering.count / 2),
          fitted<u8>(free.revs.count),
          fitted<i8>(free.lift / 16),
          emu::low_byte(runner.driver),
          car.gear,
          fitted<i8>(Trace::pedal_of(car.pedals)),
          emu::low_byte(flags)};
}

}  // namespace

Moment Moment::of(const Race& race, int player, u32 lineage) {
  const Scene scene = live_scene(race, player, true, nullptr);
  Moment moment;
  moment.clock = scene.tick.timing.clock;
  moment.lights = scene.tick.timing.lights;
  const auto mix_in = [&lineage](u32 value) {
    lineage = (lineage << 5 | lineage >> 27) * 0x9E3779B1 + value;
  };
  for (const SceneCar& runner : scene.cars()) {
    int lap = scene.tick.progress[runner.driver].lap;
    if (runner.free) {
      const int seat = &runner == &scene.watched() ? player : partner_of(player);
      const Tick& own = race[seat].seat().game().motion().latest();
      const Person& person = moment.people[seat] = person_of(runner, own);
      lap = own.progress[own.backdrop.player % kDrivers].lap;
      mix_in(static_cast<u32>(person.eye.x) << 12 ^ static_cast<u32>(person.eye.z));
      mix_in(static_cast<u32>(person.yaw) << 16 | static_cast<u32>(person.revs) << 8 |
             person.flags);
      mix_in(static_cast<u16>(person.half_lock));
    }
    const u32 place = static_cast<u32>(runner.place.along) << 12 |
                      static_cast<u32>(std::clamp<int>(runner.place.across, 0, 0xFFF));
    moment.cars[runner.driver] = {place, fitted<u8>(runner.speed.count / 128),
                                  fitted<i8>(runner.drift / 8), emu::low_byte(lap), true};
    mix_in(place);
  }
  moment.lineage = lineage;
  return moment;
}

}  // namespace revs
