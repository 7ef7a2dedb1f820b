// All that is known after one tick of the game, which has about eleven in a second.
#pragma once

#include <array>

#include "revs/model/command.hpp"
#include "revs/model/timing.hpp"
#include "revs/model/world.hpp"

namespace revs {

constexpr int kDrivers = 20;

/// The game gives people the highest numbers among its drivers. Players count from 0.
constexpr int car_of(int player) { return kDrivers - 1 - player; }

/// The player's eye.
struct Camera {
  Vector position;
  u16 yaw = 0;
  i32 pitch = 0;    // upwards, in kLine
  i32 horizon = 0;  // its elevation, in kLine

  template <class Archive>
  void serialize(Archive& archive) {
    archive(position, yaw, pitch, horizon);
    for (const i32 angle : {pitch, horizon}) archive.require(angle > -0x40000 && angle < 0x40000);
  }
};

/// Where a car's rear wing is on the road.
struct CarPlace {
  static constexpr int kSegment = 256;
  static constexpr int kRoad = 4096;

  i32 along = 0;   // round the lap; a segment is kSegment
  i16 across = 0;  // from the right edge; the left is kRoad

  LapDistance lap_distance() const { return LapDistance::of(along / 8); }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(along, across);
    archive.require(along >= 0 && along < kSegment * kMaxSegments);
  }
};

/// The things that move smoothly from one tick to the next.
struct Pose {
  Camera camera;
  std::array<CarPlace, kDrivers> cars;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(camera, cars);
  }
};

/// What a picture needs besides.
struct Backdrop {
  static constexpr int kLightLines = 10;
  using FencePatterns = std::array<u8, 8>;  // mode 5 bytes: four lines on grass, four on sky

  bool has_rivals = false;
  bool backwards = false;
  bool fence = false;
  bool lights_shown = false;
  std::array<u8, kLightLines> lights{};  // mode 5 bytes, from the bottom
  FencePatterns fence_patterns{};
  u8 player = 0;          // which of the cars
  u16 white_segment = 0;  // one whose verges are white; the stripes alternate from it

  template <class Archive>
  void serialize(Archive& archive) {
    archive(has_rivals, backwards, fence, lights_shown, lights, fence_patterns, player,
            white_segment);
  }
};

/// The player's own car.
struct CarState {
  Speed speed;
  Revs revs;
  Gear gear = Gear::kNeutral;
  std::array<u8, kGears> gear_ratios{};
  Pedals pedals;
  Lock steering;
  bool engine_runs = false;
  bool held_on_grid = false;
  bool stopping = false;  // the session is ending, and the game has the pedals

  bool front_skids = false;
  bool rear_skids = false;
  bool on_kerb = false;
  u8 grass_bump = 0;  // 1 to 7 on grass
  bool airborne = false;
  i16 yaw_rate = 0;  // in a tick
  i8 lift = 0;       // of the nose: from -5 under braking to 3 under power
  bool all_on_grass = false;
  std::array<i16, 2> velocity{};  // along x and z, counted as a Speed is
  u8 front_wing = 0;
  u8 rear_wing = 0;

  /// As ApplyEngine works them out, with the clutch home.
  Revs revs_in(Gear other) const {
    return {speed.count * gear_ratios[static_cast<int>(other)] >> 13};
  }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(speed, revs, gear, gear_ratios, pedals, steering, engine_runs, held_on_grid, stopping,
            front_skids, rear_skids, on_kerb, grass_bump, airborne, yaw_rate, lift);
    archive(all_on_grass, velocity, front_wing, rear_wing);
    archive.require(gear <= Gear::kFifth && revs.count >= 0 && revs.count < 256);
    archive.require(steering.count > -0x10000 && steering.count < 0x10000);
  }
};

/// How any car is getting on.
struct CarProgress {
  Speed speed;
  u8 lap = 0;  // the one that it is on; 0 until it first crosses the line

  template <class Archive>
  void serialize(Archive& archive) {
    archive(speed, lap);
  }
};

struct Tick {
  Pose pose;
  Backdrop backdrop;
  CarState car;
  std::array<CarProgress, kDrivers> progress;
  RacePosition place;  // the player's; 0 outside a race
  Timing timing;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(pose, backdrop);
    archive.since(2, car);
    archive.since(2, progress);
    archive.since(2, place);
    archive.since(2, timing);
    archive.require(timing.ahead < kDrivers && timing.behind < kDrivers);
  }
};

/// A blow that the player's car takes.
struct Jolt {
  enum class Kind : u8 { kKnock, kContact, kLanding, kFence };

  Kind kind;
  int impact = 0;  // of a landing: how fast the car was falling
};

}  // namespace revs
