#include "revs/replay/snapshot.hpp"

#include "revs/race/live_scene.hpp"

namespace revs {
namespace {

using PlayerCar = Snapshot::PlayerCar;

template <class Number>
Number saturated(int value) {
  using Limits = std::numeric_limits<Number>;
  return static_cast<Number>(std::clamp<int>(value, Limits::min(), Limits::max()));
}

PlayerCar player_car_of(const SceneCar& scene_car, const Tick& tick) {
  const FreeCar& free = *scene_car.free;
  const CarState& car = tick.car;
  const bool is_in_contact =
      free.moments.since_contact.value_or(Moments::kLongAgo) < 1000 / Snapshot::kPerSecond;
  const int flags = (is_in_contact ? PlayerCar::kInContact : 0) |
                    (car.front_skids ? PlayerCar::kFrontSkids : 0) |
                    (car.rear_skids ? PlayerCar::kRearSkids : 0) |
                    (car.grass_bump != 0 ? PlayerCar::kOnGrass : 0) |
                    (tick.backdrop.fence ? PlayerCar::kInFence : 0) |
                    (car.engine_runs ? PlayerCar::kEngineRuns : 0);
  return {free.eye,
          free.yaw,
          saturated<i16>(free.yaw_rate),
          saturated<i16>(free.steering.count / 2),
          saturated<u8>(free.revs.count),
          saturated<i8>(free.lift.parts / Snapshot::kLiftScale),
          emu::low_byte(scene_car.driver),
          car.gear,
          saturated<i8>(LapTelemetry::pedal_of(car.pedals)),
          emu::low_byte(flags)};
}

}  // namespace

Snapshot Snapshot::of(const Race& race, int player, u32 history_hash) {
  const Scene scene = live_scene(race, player, true, nullptr);
  Snapshot snapshot;
  snapshot.clock = scene.tick.timing.clock;
  snapshot.lights = scene.tick.timing.lights;
  snapshot.ticks_to_green = scene.tick.timing.ticks_to_green;
  snapshot.race_laps = scene.tick.timing.race_laps;
  const auto mix_in = [&history_hash](u32 value) {
    history_hash = (history_hash << 5 | history_hash >> 27) * 0x9E3779B1 + value;
  };
  for (const SceneCar& scene_car : scene.cars()) {
    int lap = scene.tick.progress[scene_car.driver].lap;
    if (scene_car.free) {
      const int seat = &scene_car == &scene.watched() ? player : partner_of(player);
      const Tick& own = race[seat].seat().game().motion().latest();
      const PlayerCar& player_car = snapshot.players[seat] = player_car_of(scene_car, own);
      lap = own.own_lap();
      mix_in(static_cast<u32>(player_car.eye.x) << 12 ^ static_cast<u32>(player_car.eye.z));
      mix_in(static_cast<u32>(player_car.yaw) << 16 | static_cast<u32>(player_car.revs) << 8 |
             player_car.flags);
      mix_in(static_cast<u16>(player_car.half_lock));
    }
    const u32 place =
        static_cast<u32>(scene_car.place.along) << CarPlace::kRoadBits |
        static_cast<u32>(std::clamp<int>(scene_car.place.across, 0, CarPlace::kRoad - 1));
    snapshot.cars[scene_car.driver] = {place, saturated<u8>(scene_car.speed.count / kHalfSpeedStep),
                                       saturated<i8>(scene_car.drift / Snapshot::kDriftScale),
                                       emu::low_byte(lap), true};
    mix_in(place);
  }
  snapshot.history_hash = history_hash;
  return snapshot;
}

}  // namespace revs
