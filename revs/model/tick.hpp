// What the core knows of a race after one tick, which is one pass of the game's main loop. There
// are about eleven in a second. game/readings.hpp reads a Tick from the game's memory, so that
// nothing else needs to know the game's addresses.
#pragma once

#include <array>

#include "revs/model/command.hpp"
#include "revs/model/timing.hpp"
#include "revs/model/world.hpp"

namespace revs {

constexpr int kDrivers = 20;

/// The number of the car that a player drives. Players count from 0, and the game gives them its
/// highest car numbers.
constexpr int car_of(int player) { return kDrivers - 1 - player; }

/// The position and direction of the player's eye.
struct Camera {
  Vector position;
  u16 yaw = 0;
  i32 pitch = 0;    // upwards, in kLine
  i32 horizon = 0;  // its elevation, in kLine

  template <class Archive>
  void serialize(Archive& archive) {
    archive(position, yaw, pitch, horizon);
    constexpr i32 kSteepest = 1024 * kLine;
    for (const i32 angle : {pitch, horizon})
      archive.require(angle > -kSteepest && angle < kSteepest);
  }
};

/// A place on the road. For a car, it is that of the rear wing.
struct CarPlace {
  /// The length of one segment, in the unit of `along`.
  static constexpr int kSegmentBits = 8;
  static constexpr int kSegment = 1 << kSegmentBits;
  /// The width of the road, in the unit of `across`.
  static constexpr int kRoadBits = 12;
  static constexpr int kRoad = 1 << kRoadBits;
  /// The game keeps `across` in one byte, and each step of that byte is this much.
  static constexpr int kAcrossPerByte = 16;

  i32 along = 0;   // round the lap from the start line
  i16 across = 0;  // leftwards from the right edge

  LapDistance lap_distance() const {
    return LapDistance::of(along / (kSegment / kLapDistanceSegment));
  }
  /// `across` as the game keeps it: 0 to 255 for a place on the road.
  int across_byte() const { return across / kAcrossPerByte; }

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

/// What a picture needs besides the Pose. These values are not interpolated between ticks.
struct Backdrop {
  static constexpr int kLightLines = 10;
  using FencePatterns = std::array<u8, 8>;  // screen bytes: four lines on grass, four on sky

  bool has_rivals = false;
  bool backwards = false;  // the player is facing the wrong way round the circuit
  bool fence = false;      // the player has crashed, and the game is showing the fence
  bool lights_shown = false;
  std::array<u8, kLightLines> lights{};  // the start lights, as screen bytes from the bottom up
  FencePatterns fence_patterns{};
  u8 player = 0;          // the number of the player's car
  u16 white_segment = 0;  // a segment whose kerbs are white; the stripes alternate from it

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
  i16 yaw_rate = 0;  // the change of yaw in a tick
  i8 lift = 0;       // how far the nose has risen: from -5 under braking to 3 under power
  bool all_on_grass = false;
  std::array<i16, 2> velocity{};  // along x and z, in a Speed's unit
  u8 front_wing = 0;
  u8 rear_wing = 0;

  /// The revs that this speed would give in a gear with the clutch engaged, as the game's
  /// ApplyEngine routine works them out.
  Revs revs_in(Gear other) const {
    return {speed.count * gear_ratios[static_cast<int>(other)] >> 13};
  }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(speed, revs, gear, gear_ratios, pedals, steering, engine_runs, held_on_grid, stopping,
            front_skids, rear_skids, on_kerb, grass_bump, airborne, yaw_rate, lift);
    archive(all_on_grass, velocity, front_wing, rear_wing);
    archive.require(gear <= Gear::kFifth && revs.count >= 0 && revs.count <= UINT8_MAX);
    archive.require(steering.count > -0x10000 && steering.count < 0x10000);
  }
};

/// The speed and lap of any car, whether a player's or a rival's.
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

  /// The lap that the player is on.
  int own_lap() const { return progress[backdrop.player % kDrivers].lap; }
  bool has_finished() const {
    return timing.session == Timing::Session::kRace && own_lap() > timing.race_laps;
  }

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

/// An impact on the player's car, for the rumble and the sound. The kinds are in order of
/// importance.
struct Jolt {
  enum class Kind : u8 { kKnock, kContact, kLanding, kFence };

  Kind kind;
  int impact = 0;  // for a landing, how fast the car was falling
};

}  // namespace revs
