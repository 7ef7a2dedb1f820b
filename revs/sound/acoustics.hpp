// The first step of the remastered sound (soundscape.hpp has the whole chain). It works out how one
// tick of the race should sound: the pitch and level of each part of the driver's own car, and of
// each other car as it is heard from where the listener is. It makes no samples, and keeps nothing.
#pragma once

#include "revs/model/circuit.hpp"
#include "revs/model/sound_state.hpp"
#include "revs/model/tick.hpp"

namespace revs {

/// The pitch of an engine's whole four-stroke cycle. Its four cylinders fire at four times this, so
/// 6,000 rpm fires at 200 Hz.
Pitch pitch_of(Revs revs);

/// Sets the driver's own layers and oscillators. `earlier` is the car a tick before.
void hear_own_car(const CarState& car, const CarState& earlier, SoundMix& mix);

/// Sets the crowd's layer. It is loudest for a car that has just taken the flag.
void hear_crowd(const Circuit& circuit, const Tick& tick, SoundMix& mix);

/// The position and velocity of something that makes or hears a sound.
struct MovingPoint {
  Vector position;
  Vector velocity;  // in Speed's unit
};

/// Another car, as a source of sound.
struct OtherCar {
  MovingPoint source;
  Pitch pitch;  // of its engine, before any Doppler shift
  Level throttle = 0;
  bool is_featured = false;  // a television microphone is aimed at it, so it never sounds far off
};

/// The source of sound for a car that the other player drives.
OtherCar other_car(const MovingPoint& source, const CarState& car);

/// No car is heard from further than this, which is 164 m.
constexpr int kEarshotSegments = 36;

/// Sets the layers and oscillator of the mix's car number `car`, for ears that face along `yaw`.
/// The car is panned by its bearing, grows quieter and duller with distance, and is Doppler
/// shifted.
void hear_other_car(const OtherCar& other, const MovingPoint& ears, int yaw, int car,
                    SoundMix& mix);

}  // namespace revs
