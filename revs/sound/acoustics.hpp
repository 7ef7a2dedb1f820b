// How a tick of the race sounds: the pitch and level of each part of the driver's car, and of each
// other car from where the driver sits.
#pragma once

#include "revs/model/sound_state.hpp"
#include "revs/model/tick.hpp"

namespace revs {

/// Of an engine's whole cycle. Its four cylinders fire at four times this.
Pitch pitch_of(Revs revs);

/// Sets the driver's own layers and oscillators. `earlier` is the car a tick before.
void hear_own_car(const CarState& car, const CarState& earlier, SoundMix& blend);

/// Anything that makes or hears a sound.
struct Mover {
  Vector position;
  Vector velocity;  // in Speed's unit
};

struct OtherCar {
  Mover mover;
  Pitch pitch;
  Level throttle = 0;
};

/// One that a person drives.
OtherCar other_car(const Mover& mover, const CarState& car);

/// No car is heard from further than this.
constexpr int kEarshotSegments = 36;

/// Sets the layers and oscillator of one of the SoundMix's cars, for ears that face along `yaw`.
void hear_other_car(const OtherCar& other, const Mover& ears, int yaw, int car, SoundMix& blend);

}  // namespace revs
