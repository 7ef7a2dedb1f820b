#include "revs/sound/acoustics.hpp"

#include <algorithm>

#include "revs/model/crowd.hpp"
#include "revs/model/fraction.hpp"
#include "revs/model/trig.hpp"

namespace revs {
namespace {

// These are in Speed's unit.
constexpr int kSpeedOfSound = 422 * kSpeedStep;  // 343 m/s
constexpr int kTopSpeed = speed_steps(80).count;

/// Slower than this, an engine would be a row of separate thuds.
constexpr Revs kLowestHeard = {12};
constexpr Revs kHighestHeard = {180};

/// Where a whole count of Revs would be too coarse, it is divided into this many parts.
constexpr int kFineRevs = Fraction::kParts;

/// The level that is in proportion to `value`, and is full at `most` and above. `most` must fit in
/// 17 bits.
Level share(int value, int most) {
  return static_cast<Level>(static_cast<u32>(std::clamp(value, 0, most)) * kFullLevel / most);
}

/// The product of two levels.
Level times(int first, int second) { return static_cast<Level>(first * second >> 15); }

/// Squeezes a level into the range from `least` percent to full.
Level with_floor(int least, Level level) {
  return static_cast<Level>((least * kFullLevel + (100 - least) * level) / 100);
}

Level throttle_of(const CarState& car) {
  return car.pedals.throttle() ? share(car.pedals.travel, Pedals::kFullThrottle) : Level{0};
}

// One count of Revs is a sixth of a semitone, and in top gear it lasts long enough to be heard as a
// step. So while the clutch is engaged, the pitch is worked out more finely from the road speed and
// the gear.
Pitch engine_pitch(const CarState& car) {
  const Revs revs = std::clamp(car.revs, kLowestHeard, kHighestHeard);
  // This is CarState::revs_in(), whose shift of 13 is shortened by the 8 bits of kFineRevs.
  const int geared = car.speed.count * car.gear_ratios[static_cast<int>(car.gear)] >> 5;
  const bool engaged = geared >= kFineRevs * revs.count && geared < kFineRevs * (revs.count + 2);
  return engaged ? Pitch{static_cast<i32>(i64{pitch_of({1}).count} * geared / kFineRevs)}
                 : pitch_of(revs);
}

void hear_engine(const CarState& car, const CarState& earlier, SoundMix& mix) {
  constexpr Level kUnloaded = 12'000;  // the share of the throttle that counts with no load
  constexpr Revs kLoudest = {100};
  constexpr Revs kCrackleBegins = {55};
  constexpr Revs kCrackleIsFull = {95};
  // These are the percentages that remain at no revs, and with the throttle closed.
  constexpr int kSpinFloor = 25;
  constexpr int kBodyFloor = 60;
  constexpr int kRaspFloor = 14;

  const Level throttle = throttle_of(car);
  // In the air or with the clutch down, the throttle has nothing to pull against.
  const Level load =
      car.airborne || car.gear != earlier.gear ? times(throttle, kUnloaded) : throttle;
  const Level spin =
      car.engine_runs ? with_floor(kSpinFloor, share(car.revs.count, kLoudest.count)) : Level{0};
  // A dying engine is heard for one tick more, as its pitch falls away.
  const bool stalling = !car.engine_runs && earlier.engine_runs;
  mix.pitches[SoundMix::kEngine] = engine_pitch(car);
  mix.levels[SoundMix::kBody] = stalling ? share(1, 3) : times(spin, with_floor(kBodyFloor, load));
  mix.levels[SoundMix::kRasp] = times(spin, with_floor(kRaspFloor, load));
  const bool overrun = car.engine_runs && throttle == 0;
  mix.levels[SoundMix::kCrackle] = share(overrun ? car.revs.count - kCrackleBegins.count : 0,
                                         kCrackleIsFull.count - kCrackleBegins.count);
  // The game's starter flicks the rev counter, which otherwise rests at 0.
  const bool cranking = !earlier.engine_runs && car.revs.count > 0;
  mix.levels[SoundMix::kStarter] = cranking ? kFullLevel : Level{0};
}

void hear_road(const CarState& car, SoundMix& mix) {
  constexpr Speed kTyresAreLoudest = speed_steps(20);
  constexpr int kSkidFloor = 40;  // in percent
  constexpr int kWorstBump = 7;   // of CarState::grass_bump

  const int speed = std::min<int>(car.speed.count, kTopSpeed * 5 / 4);
  const Level pace = share(speed, kTopSpeed);
  const Level rolling = car.airborne ? Level{0} : share(speed, kTyresAreLoudest.count);
  const bool on_grass = car.grass_bump != 0;
  // A wheel that spins at the start squeals at next to no road speed.
  const Level skid =
      on_grass || car.airborne || speed == 0 ? Level{0} : with_floor(kSkidFloor, rolling);
  // This oscillator follows the road speed. It drives the gears' whine, and a kerb's drumming at
  // four ribs to a cycle.
  mix.pitches[SoundMix::kWheels] = {hertz(24).count / kTopSpeed * speed};
  mix.levels[SoundMix::kGearWhine] = car.gear == Gear::kNeutral ? Level{0} : pace;
  mix.levels[SoundMix::kFrontSkid] = car.front_skids ? skid : Level{0};
  mix.levels[SoundMix::kRearSkid] = car.rear_skids ? skid : Level{0};
  mix.levels[SoundMix::kKerb] = car.on_kerb ? rolling : Level{0};
  mix.levels[SoundMix::kGrass] =
      times(rolling, share(on_grass ? kWorstBump + car.grass_bump : 0, 2 * kWorstBump));
  mix.levels[SoundMix::kWind] = times(pace, pace);
}

/// How fast something is going along a bearing. It is held well under the speed of sound, so that
/// Doppler's formula stays finite.
int speed_along(const Vector& velocity, int bearing) {
  const i64 speed = i64{velocity.x} * sine(bearing) + i64{velocity.z} * cosine(bearing);
  return static_cast<int>(std::clamp<i64>(speed >> kSineBits, -2 * kTopSpeed, 2 * kTopSpeed));
}

}  // namespace

// A count of 100 is 6,000 rpm, which is 50 four-stroke cycles a second.
Pitch pitch_of(Revs revs) { return {hertz(50).count / 100 * revs.count}; }

void hear_own_car(const CarState& car, const CarState& earlier, SoundMix& mix) {
  hear_engine(car, earlier, mix);
  hear_road(car, mix);
}

void hear_crowd(const Circuit& circuit, const Tick& tick, SoundMix& mix) {
  constexpr int kWatchingPercent = 30;
  const Fraction near = crowd_near(circuit, tick.pose.cars[tick.backdrop.player % kDrivers].along);
  const Level level = share(near.parts, Fraction::kParts);
  constexpr int kCheeringFloor = 60;  // in percent, however far off the stands are
  mix.levels[SoundMix::kCrowd] = tick.has_finished()
                                     ? with_floor(kCheeringFloor, level)
                                     : static_cast<Level>(level * kWatchingPercent / 100);
}

OtherCar other_car(const MovingPoint& source, const CarState& car) {
  return {source, engine_pitch(car), throttle_of(car)};
}

void hear_other_car(const OtherCar& other, const MovingPoint& ears, int yaw, int car,
                    SoundMix& mix) {
  constexpr int kHalfLevelDistance = 7 * kGroundMetre;
  // These are the percentages of a car's level, or of its brightness, that remain at the worst.
  constexpr int kCoastingLevel = 55;
  constexpr int kCoastingBrightness = 25;
  constexpr int kDistantBrightness = 40;
  constexpr int kBehindBrightness = 55;
  constexpr int kFeatured = 14 * kGroundMetre;
  constexpr int kEarshot = kEarshotSegments * kSegmentLength;
  const Vector way = (other.source.position - ears.position).wrapped();
  const Polar polar = to_polar(way.x, way.z);
  const int bearing = polar.bearing;
  const int distance = std::min(polar.distance, other.is_featured ? kFeatured : kEarshot);

  // This is Doppler's formula.
  const i64 pitch = i64{other.pitch.count} * (kSpeedOfSound + speed_along(ears.velocity, bearing)) /
                    (kSpeedOfSound + speed_along(other.source.velocity, bearing));
  mix.pitches[SoundMix::kFirstCar + car] = {
      static_cast<i32>(std::min<i64>(pitch, kHighestPitch.count))};

  // The level falls inversely with distance, and also fades out over the further half of earshot.
  const Level nearness = share(kEarshot - distance, kEarshot);
  const Level level = times(times(share(kHalfLevelDistance, kHalfLevelDistance + distance),
                                  with_floor(kCoastingLevel, other.throttle)),
                            share(kEarshot - distance, kEarshot / 2));
  // Panning keeps the total power the same. The far ear still hears a fifth of what the near one
  // does.
  const int side = sine(bearing - yaw) * 3 / 16;
  mix.levels[SoundMix::layer_of(car, SoundMix::kLeft)] = times(level, cosine(kTurn / 8 + side));
  mix.levels[SoundMix::layer_of(car, SoundMix::kRight)] = times(level, sine(kTurn / 8 + side));
  // Distance dulls a car's sound. So does being behind the listener, because its exhaust then
  // points away.
  const Level ahead = with_floor(kBehindBrightness, share(cosine(bearing - yaw) + 0x8000, 0x10000));
  mix.levels[SoundMix::layer_of(car, SoundMix::kBrightness)] =
      times(times(with_floor(kDistantBrightness, nearness), ahead),
            with_floor(kCoastingBrightness, other.throttle));
}

}  // namespace revs
