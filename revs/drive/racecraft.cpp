#include "revs/drive/racecraft.hpp"

#include <algorithm>
#include <functional>

#include "revs/drive/road_sense.hpp"

namespace revs {
namespace {

using Role = RaceCar::Role;

/// The middle of a car's body is this far ahead of the place that the game has for it, which is a
/// rival's rear wing or the player's eye.
constexpr i32 kRivalsMiddle = 43 * kUnit;
constexpr i32 kPlayersMiddle = -8 * kUnit;
/// One whole unit of a RaceCar's speed covers this distance in a tick.
constexpr i32 kSpeedUnit = 2 * kSegmentLength / CarPlace::kSegment;

i32 distance_of(i32 along) { return along * kSegmentLength / CarPlace::kSegment; }

i32 road_width(const Circuit& circuit, i32 along) {
  return circuit[along / CarPlace::kSegment % circuit.length()].width;
}

Body body_of(const RaceCar& car, const Circuit& circuit) {
  const i32 middle = car.role == Role::kOtherPlayer ? kPlayersMiddle : kRivalsMiddle;
  return {car.role, distance_of(car.place.along) + middle,
          car.place.across * road_width(circuit, car.place.along) / CarPlace::kRoad,
          car.speed / RaceCar::kSpeedParts * kSpeedUnit};
}

// The game's own place for a player who has spun or left the road is wrong, so this goes by the
// camera. The player has already moved in this tick and the rivals have not, so it steps back one.
Body body_of_player(const Tick& tick, const Circuit& circuit, const RacingLine& line) {
  const RoadSense road({circuit, line, tick, false}, tick.car);
  const Vector way = circuit.direction({road.along(), CarPlace::kRoad / 2});
  // A step of the player's speed covers two units in a tick.
  const i64 x = 2 * kUnit * tick.car.velocity[0] / kSpeedStep;
  const i64 z = 2 * kUnit * tick.car.velocity[1] / kSpeedStep;
  const auto forwards = static_cast<i32>((x * way.x + z * way.z) / kSegmentLength);
  const auto leftwards = static_cast<i32>((z * way.x - x * way.z) / kSegmentLength);
  return {Role::kOwnPlayer, distance_of(road.along()) + kPlayersMiddle - forwards,
          road.across() * kUnit, forwards, leftwards};
}

/// The cars from the front of the pack to its back, so that each follower knows what the car ahead
/// has decided. The pack is taken to begin after the longest stretch of empty road.
std::array<int, kDrivers> front_to_back(const Bodies& bodies, i32 lap) {
  std::array<int, kDrivers> order{};
  for (int car = 0; car < kDrivers; ++car) order[car] = car;
  const auto along = [&](int car) { return modulo(bodies[car].along, lap); };
  std::sort(order.begin(), order.end(),
            [&](int a, int b) { return std::pair(along(a), a) > std::pair(along(b), b); });
  const auto road_ahead = [&](int place) {
    return modulo(along(order[modulo(place - 1, kDrivers)]) - along(order[place]), lap);
  };
  int front = 0;
  for (int place = 1; place < kDrivers; ++place)
    front = road_ahead(place) > road_ahead(front) ? place : front;
  std::rotate(order.begin(), order.begin() + front, order.end());
  return order;
}

}  // namespace

void Racecraft::drive(RaceCars& field, const Circuit& circuit, const RacingLine& line,
                      const Tick* tick) {
  Bodies bodies;
  for (int number = 0; number < kDrivers; ++number) {
    const RaceCar& car = field.cars[number];
    RivalIntent& intent = intents_[number];
    Body& body = bodies[number];
    body = car.role == Role::kOwnPlayer && tick ? body_of_player(*tick, circuit, line)
                                                : body_of(car, circuit);
    if (!has_begun_) intent.lane = intent.last_across = static_cast<i16>(body.across);
    if (car.role == Role::kRival) {
      body.sideways_speed = intent.sideways_speed;
    } else if (car.role != Role::kOwnPlayer) {
      body.sideways_speed =
          body.across - std::exchange(intent.last_across, static_cast<i16>(body.across));
    }
  }
  has_begun_ = true;

  const i32 lap = circuit.length() * kSegmentLength;
  for (const int number : front_to_back(bodies, lap)) {
    RaceCar& car = field.cars[number];
    if (car.role != Role::kRival) continue;
    const i32 width = road_width(circuit, car.place.along);
    const RivalView view = {
        line, car.place.along / CarPlace::kSegment, lap, width, field.clock, field.seed};
    RivalDriver driver(number, bodies, view, intents_[number]);
    const i32 free_speed = car.free_speed * kSpeedUnit / RaceCar::kSpeedParts;

    Body& body = bodies[number];
    const i32 across = driver.steer(free_speed);
    // The game holds a line in one byte.
    const i32 byte = std::clamp((across * CarPlace::kRoad / width + CarPlace::kAcrossPerByte / 2) /
                                    CarPlace::kAcrossPerByte,
                                0, 255);
    car.place.across = static_cast<i16>(byte * CarPlace::kAcrossPerByte);
    const i32 before = std::exchange(body.across, car.place.across * width / CarPlace::kRoad);
    body.sideways_speed = intents_[number].sideways_speed = static_cast<i16>(body.across - before);

    const i32 speed = driver.choose_speed(free_speed);
    car.speed = speed < free_speed ? speed * RaceCar::kSpeedParts / kSpeedUnit : car.free_speed;
    body.speed = car.speed / RaceCar::kSpeedParts * kSpeedUnit;
  }
}

}  // namespace revs
