#include "revs/sound/rival_voices.hpp"

#include <algorithm>
#include <cstdlib>

#include "revs/model/fraction.hpp"
#include "revs/model/scramble.hpp"

namespace revs {
namespace {

/// A rival's gear ratios, in the unit of CarState::gear_ratios. They are close to the player's.
constexpr std::array<int, 5> kRatios = {100, 68, 54, 46, 41};

// These are in parts of a Fraction of one count of Revs.
constexpr int kChangeUp = Fraction::wholes(100).parts;
constexpr int kMostAfterChangingDown = Fraction::wholes(92).parts;
constexpr int kClutchSlips = Fraction::wholes(62).parts;  // a moving car never revs lower

/// A voice that is quieter than this can pass to another car without being heard to jump.
constexpr Level kFaded = 200;

}  // namespace

OtherCar RivalVoices::Voice::drive(const Surroundings& around, u32 clock) {
  const bool held = around.tick.car.held_on_grid;
  const Speed now = held ? Speed{} : around.tick.progress[driver].speed;
  Level throttle = now < speed ? Level{0} : kFullLevel;
  speed = now;

  // No two engines are geared quite alike, or cars in a queue would sound as one.
  const Fraction tuning = kWhole + Fraction{static_cast<int>(scramble(driver) % 17) - 8};
  const auto revs_in = [&](int other) { return tuning.of(speed.count * kRatios[other] >> 5); };
  // The driver lifts off to change up.
  for (; gear < kTopGear && revs_in(gear) > kChangeUp; ++gear) throttle = kFullLevel / 4;
  while (gear > 0 && revs_in(gear - 1) < kMostAfterChangingDown) --gear;
  int revs = std::max(revs_in(gear), tuning.of(kClutchSlips));

  if (speed.count == 0) {
    // Waiting drivers blip the throttle, each in their own time.
    const u32 time = clock / samples_in(100) + 3 * driver;
    const bool blips = scramble(time / 8 * kDrivers + driver) % 3 != 0;
    constexpr std::array<int, 8> kBlip = {10, 24, 36, 27, 18,
                                          10, 4,  0};  // Revs above idle, in each tenth of a second
    revs = (kIdleRevs.count + 4 + (blips ? kBlip[time % 8] : 0)) * tuning.parts;
    throttle = blips && time % 8 < 3 ? kFullLevel : Level{0};
  }

  const CarPlace& place = around.tick.pose.cars[driver];
  const Vector velocity = around.circuit.direction(place).scaled(
      Fraction::ratio(speed.count, kSegmentLength).parts, Fraction::kBits);
  // The division by Fraction::kParts is done as two of 16, so that the product fits.
  return {{around.circuit.position(place), velocity},
          {pitch_of({1}).count / 16 * (revs / 16)},
          throttle};
}

u32 RivalVoices::nearest(const Surroundings& around) const {
  const auto& cars = around.tick.pose.cars;
  const int own = around.tick.backdrop.player % kDrivers;
  const int lap = around.circuit.lap_length();
  u32 voiced = 0;
  for (const Voice& voice : voices_) voiced |= 1U << voice.driver;

  // Each entry is a gap round the lap times 32, plus the driver's number. `best` is kept in order,
  // with the nearest first.
  constexpr int kOutOfEarshot = kEarshotSegments * CarPlace::kSegment * 32;
  std::array<int, SoundMix::kCars - 1> best;
  best.fill(kOutOfEarshot + kNobody);
  for (int driver = 0; driver < around.rivals; ++driver) {
    const int apart = std::abs(cars[driver].along - cars[own].along);
    const int gap = std::abs(std::min(apart, lap - apart));
    // A car keeps its voice until another is clearly nearer.
    int entry = ((voiced >> driver & 1) != 0 ? gap * 3 / 4 : gap) * 32 + driver;
    if (driver == own || entry > best.back()) continue;
    for (int& place : best) {
      if (entry < place) std::swap(entry, place);
    }
  }
  u32 drivers = 0;
  for (const int entry : best) drivers |= 1U << entry % 32;
  return drivers & ~(1U << kNobody);
}

void RivalVoices::follow(const Surroundings& around, const MovingPoint& ears,
                         const SoundState& present, SoundMix& target) {
  u32 waiting = nearest(around);
  for (Voice& voice : voices_) {
    if ((waiting >> voice.driver & 1) == 0) voice = {};
    waiting &= ~(1U << voice.driver);
  }
  int car = SoundMix::kOtherPlayer;
  for (Voice& voice : voices_) {
    const int left = SoundMix::layer_of(++car, SoundMix::kLeft);
    const int right = SoundMix::layer_of(car, SoundMix::kRight);
    const bool faded = std::max(present.mix.levels[left], present.mix.levels[right]) < kFaded;
    const bool fresh = voice.driver == kNobody && waiting != 0 && faded;
    if (fresh) {
      voice.driver = static_cast<u8>(__builtin_ctz(waiting));
      waiting &= waiting - 1;
    }
    if (voice.driver != kNobody) {
      hear_other_car(voice.drive(around, present.clock), ears, around.tick.pose.camera.yaw, car,
                     target);
    }
    // A new voice stays silent for a tick, while its pitch glides to the new car's.
    if (fresh || voice.driver == kNobody) target.levels[left] = target.levels[right] = 0;
  }
}

}  // namespace revs
