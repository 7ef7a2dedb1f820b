#include "revs/sound/acoustics.hpp"

#include <algorithm>

#include "revs/model/trig.hpp"

namespace revs {
namespace {

constexpr int kSpeedOfSound = 422 * 256;
constexpr int kTopSpeed = speed_steps(80).count;

/// Slower than this, an engine would be a row of separate thuds.
constexpr Revs kLowestHeard = {12};
constexpr Revs kHighestHeard = {180};

/// Full at `most` and above, which must fit in 17 bits.
Level share(int value, int most) {
  return static_cast<Level>(static_cast<u32>(std::clamp(value, 0, most)) * kFullLevel / most);
}

Level times(int first, int second) { return static_cast<Level>(first * second >> 15); }

Level from_percent(int least, Level level) {
  return static_cast<Level>((least * kFullLevel + (100 - least) * level) / 100);
}

Level throttle_of(const CarState& car) {
  return car.pedals.throttle() ? share(car.pedals.travel, Pedals::kFullThrottle) : Level{0};
}

// A whole count is a sixth of a semitone, and in top gear lasts long enough to be heard as a step.
// While the clutch is home, the road speed gives the fraction.
Pitch engine_pitch(const CarState& car) {
  const Revs revs = std::clamp(car.revs, kLowestHeard, kHighestHeard);
  const int geared = car.speed.count * car.gear_ratios[static_cast<int>(car.gear)] >> 5;
  const bool clutch_home = geared >= 256 * revs.count && geared < 256 * (revs.count + 2);
  return clutch_home ? Pitch{static_cast<i32>(i64{pitch_of({1}).count} * geared / 256)}
                     : pitch_of(revs);
}

void hear_engine(const CarState& car, const CarState& earlier, SoundMix& blend) {
  const Level throttle = throttle_of(car);
  // In the air or with the clutch down, the throttle has nothing to pull against.
  const Level load = car.airborne || car.gear != earlier.gear ? times(throttle, 12000) : throttle;
  const Level spin = car.engine_runs ? from_percent(25, share(car.revs.count, 100)) : Level{0};
  // A dying engine is heard for one tick more, as its pitch falls away.
  const bool stalling = !car.engine_runs && earlier.engine_runs;
  blend.pitches[SoundMix::kEngine] = engine_pitch(car);
  blend.levels[SoundMix::kBody] = stalling ? share(1, 3) : times(spin, from_percent(60, load));
  blend.levels[SoundMix::kRasp] = times(spin, from_percent(14, load));
  const bool overrun = car.engine_runs && throttle == 0;
  blend.levels[SoundMix::kCrackle] = share(overrun ? car.revs.count - 55 : 0, 40);
  // The game's starter flicks the rev counter, which otherwise rests at 0.
  const bool cranking = !earlier.engine_runs && car.revs.count > 0;
  blend.levels[SoundMix::kStarter] = cranking ? kFullLevel : Level{0};
}

void hear_road(const CarState& car, SoundMix& blend) {
  const int speed = std::min<int>(car.speed.count, kTopSpeed * 5 / 4);
  const Level pace = share(speed, kTopSpeed);
  const Level grip = car.airborne ? Level{0} : share(speed, speed_steps(20).count);
  const bool on_grass = car.grass_bump != 0;
  // A wheel that spins at the start squeals at next to no road speed.
  const Level skid = on_grass || car.airborne || speed == 0 ? Level{0} : from_percent(40, grip);
  // Four of a kerb's ribs pass in a cycle.
  blend.pitches[SoundMix::kWheels] = {hertz(24).count / kTopSpeed * speed};
  blend.levels[SoundMix::kGearWhine] = car.gear == Gear::kNeutral ? Level{0} : pace;
  blend.levels[SoundMix::kFrontSkid] = car.front_skids ? skid : Level{0};
  blend.levels[SoundMix::kRearSkid] = car.rear_skids ? skid : Level{0};
  blend.levels[SoundMix::kKerb] = car.on_kerb ? grip : Level{0};
  blend.levels[SoundMix::kGrass] = times(grip, share(on_grass ? 7 + car.grass_bump : 0, 14));
  blend.levels[SoundMix::kWind] = times(pace, pace);
}

/// How fast something is going along a bearing, held well under the speed of sound.
int speed_along(const Vector& velocity, int bearing) {
  const i64 speed = i64{velocity.x} * sine(bearing) + i64{velocity.z} * cosine(bearing);
  return static_cast<int>(std::clamp<i64>(speed >> kSineBits, -2 * kTopSpeed, 2 * kTopSpeed));
}

}  // namespace

// A count of 100 is 6,000 rpm.
Pitch pitch_of(Revs revs) { return {hertz(50).count / 100 * revs.count}; }

void hear_own_car(const CarState& car, const CarState& earlier, SoundMix& blend) {
  hear_engine(car, earlier, blend);
  hear_road(car, blend);
}

OtherCar other_car(const Mover& mover, const CarState& car) {
  return {mover, engine_pitch(car), throttle_of(car)};
}

void hear_other_car(const OtherCar& other, const Mover& ears, int yaw, int car, SoundMix& blend) {
  constexpr int kNear = 7 * kGroundMetre;
  constexpr int kEarshot = kEarshotSegments * kSegmentLength;
  const Vector way = (other.mover.position - ears.position).wrapped();
  const Polar polar = to_polar(way.x, way.z);
  const int bearing = polar.bearing;
  const int distance = std::min(polar.distance, kEarshot);

  const i64 pitch = i64{other.pitch.count} * (kSpeedOfSound + speed_along(ears.velocity, bearing)) /
                    (kSpeedOfSound + speed_along(other.mover.velocity, bearing));
  blend.pitches[SoundMix::kFirstCar + car] = {
      static_cast<i32>(std::min<i64>(pitch, kHighestPitch.count))};

  const Level nearness = share(kEarshot - distance, kEarshot);
  const Level level = times(times(share(kNear, kNear + distance), from_percent(55, other.throttle)),
                            share(kEarshot - distance, kEarshot / 2));
  // Equal power from side to side. The far ear still hears a fifth of what the near one does.
  const int side = sine(bearing - yaw) * 3 / 16;
  blend.levels[SoundMix::layer_of(car, SoundMix::kLeft)] = times(level, cosine(kTurn / 8 + side));
  blend.levels[SoundMix::layer_of(car, SoundMix::kRight)] = times(level, sine(kTurn / 8 + side));
  // Air dulls a car, and so does being behind: its exhaust points away.
  const Level ahead = from_percent(55, share(cosine(bearing - yaw) + 0x8000, 0x10000));
  blend.levels[SoundMix::layer_of(car, SoundMix::kBrightness)] =
      times(times(from_percent(40, nearness), ahead), from_percent(25, other.throttle));
}

}  // namespace revs
