// What a replay keeps of one instant of a race. ReplayIndex takes ten snapshots a second, Timeline
// stores them, and Replay turns them back into a Scene. The fields are packed small, so that an
// hour fits in 8 MiB.
#pragma once

#include "revs/race/race.hpp"

namespace revs {

struct Snapshot {
  static constexpr int kPerSecond = 10;
  // These values are divided by a scale, so that each fits in a byte.
  static constexpr int kDriftScale = 8;
  static constexpr int kLiftScale = 16;

  /// Where any car is on the road.
  struct Car {
    u32 place = 0;  // CarPlace::along, and then twelve bits of CarPlace::across
    u8 speed = 0;   // in half steps
    i8 drift = 0;   // SceneCar::drift, divided by kDriftScale
    u8 lap = 0;
    bool present = false;

    CarPlace car_place() const {
      return {static_cast<i32>(place >> CarPlace::kRoadBits),
              static_cast<i16>(place & (CarPlace::kRoad - 1))};
    }
  };

  /// The extra detail that is kept of a player's car.
  struct PlayerCar {
    enum Flag : u8 {
      kFrontSkids = 1,
      kRearSkids = 2,
      kOnGrass = 4,
      kInFence = 8,
      kEngineRuns = 16,
      kInContact = 32,
    };

    Vector eye;
    u16 yaw = 0;
    i16 yaw_rate = 0;
    i16 half_lock = 0;  // the steering Lock, halved to fit
    u8 revs = 0;
    i8 lift = 0;           // the parts of FreeCar::lift, divided by kLiftScale
    u8 driver = kDrivers;  // kDrivers if this player is not on the track
    Gear gear = Gear::kNeutral;
    i8 pedal = 0;  // as in a LapTelemetry
    u8 flags = 0;
  };

  std::array<Car, kDrivers> cars;  // by driver
  std::array<PlayerCar, kPlayers> players;
  Hundredths clock;
  u32 history_hash = 0;  // of this snapshot and every earlier one in the session
  Timing::Lights lights = Timing::Lights::kNone;
  u8 ticks_to_green = 0;
  u8 race_laps = 0;

  /// Returns null unless the driver is a player who is on the track.
  const PlayerCar* player_car(int driver) const {
    for (const PlayerCar& each : players) {
      if (each.driver == driver) return &each;
    }
    return nullptr;
  }

  /// Takes a snapshot of the race as one player's machine has it. `history_hash` is that of the
  /// previous snapshot.
  static Snapshot of(const Race& race, int player, u32 history_hash);
};

}  // namespace revs
