#include "revs/sound/microphone.hpp"

#include <cstdlib>

#include "revs/model/trig.hpp"

namespace revs {
namespace {

/// Makes up a Tick that has the scene's cars, because a Listener takes only a Tick. Drivers who are
/// not in the scene are put half a lap from `along`, out of earshot.
Tick tick_of(const Scene& scene, i32 along) {
  const int lap = scene.circuit.lap_length();
  Tick tick;
  tick.pose.cars.fill({modulo(along + lap / 2, lap)});
  for (const SceneCar& scene_car : scene.cars()) {
    tick.pose.cars[scene_car.driver] = scene_car.place;
    tick.progress[scene_car.driver].speed = scene_car.speed;
  }
  return tick;
}

int bearing_of(const Vector& way) { return to_polar(way.x, way.z).bearing; }

}  // namespace

void hear_from_cockpit(const Scene& scene, const Vector& others_velocity, Listener& listener) {
  Surroundings around = {scene.circuit, scene.tick};
  for (const SceneCar& car : scene.cars().subspan(1)) {
    if (car.kind == CarKind::kRival) around.rivals = car.driver + 1;
    const Tick* const others = car.free ? car.free->tick : nullptr;
    if (others && others->car.engine_runs && !others->backdrop.fence)
      around.other_player = other_car({others->pose.camera.position, others_velocity}, others->car);
  }
  listener.hear(around, scene.earlier_car);
}

// A Tick's listener must be one of its drivers, so the listener takes the place of the furthest
// car, which would be heard least.
void hear_from(const Scene& scene, const CarPlace& place, int yaw, Listener& listener,
               const std::optional<OtherCar>& featured) {
  Tick tick = tick_of(scene, place.along);
  // A featured car has a voice of its own, so it is taken out of the rivals' earshot.
  if (featured)
    tick.pose.cars[scene.watched().driver].along =
        modulo(place.along + scene.circuit.lap_length() / 2, scene.circuit.lap_length());
  const auto gap = [&](const CarPlace& car) {
    return std::abs(wrap(car.along - place.along, scene.circuit.lap_length()));
  };
  auto& cars = tick.pose.cars;
  auto* const furthest =
      std::max_element(cars.begin(), cars.end(),
                       [&](const CarPlace& a, const CarPlace& b) { return gap(a) < gap(b); });
  *furthest = place;
  tick.backdrop.player = static_cast<u8>(furthest - cars.begin());
  tick.pose.camera = {scene.circuit.position(place).wrapped(), static_cast<u16>(yaw)};
  listener.hear({scene.circuit, tick, kDrivers, featured}, tick.car);
}

void hear_from(const Scene& scene, ReplayCamera camera, Listener& listener) {
  const Circuit& circuit = scene.circuit;
  const SceneCar& watched = scene.watched();
  const Vector car = circuit.position(watched.place).wrapped();
  if (camera == ReplayCamera::kChase || camera == ReplayCamera::kCockpit) {
    Tick tick = tick_of(scene, watched.place.along);
    tick.backdrop.player = emu::low_byte(watched.driver);
    tick.car = scene.tick.car;
    const int yaw = watched.free ? watched.free->yaw : bearing_of(circuit.direction(watched.place));
    tick.pose.camera = {car, static_cast<u16>(yaw)};
    return listener.hear({circuit, tick, kDrivers}, tick.car);
  }
  const Shot shot = plan_shot(circuit, watched.place.along);
  CarPlace place = {
      shot.segment * CarPlace::kSegment,
      static_cast<i16>(shot.on_right ? -CarPlace::kRoad / 2 : 3 * CarPlace::kRoad / 2)};
  if (camera == ReplayCamera::kHelicopter || shot.runs_ahead) {
    // In segments: the helicopter is behind the car, and a moving camera is ahead of it.
    const int lead = camera == ReplayCamera::kHelicopter ? -7 : 2;
    place = {watched.place.along + lead * CarPlace::kSegment, CarPlace::kRoad / 2};
  }
  place.along = modulo(place.along, circuit.lap_length());
  const Vector velocity =
      circuit.direction(watched.place)
          .scaled(Fraction::ratio(watched.speed.count, kSegmentLength).parts, Fraction::kBits);
  OtherCar featured = other_car({car, velocity}, scene.tick.car);
  featured.is_featured = true;
  hear_from(scene, place, bearing_of((car - circuit.position(place)).wrapped()), listener,
            scene.tick.car.engine_runs ? std::optional(featured) : std::nullopt);
}

}  // namespace revs
