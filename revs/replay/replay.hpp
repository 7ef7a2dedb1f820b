// Plays a recording back. Replay makes a Scene from the Timeline's snapshots, at any instant and
// following any car. ReplayControls (replay_controls.hpp) chooses the instant and the car.
#pragma once

#include "revs/model/fraction.hpp"
#include "revs/model/scene.hpp"
#include "revs/model/shots.hpp"
#include "revs/replay/timeline.hpp"

namespace revs {

/// Where a replay has got to, and how it is being watched.
struct Playback {
  /// A value of `car` that lets the replay choose which car to follow.
  static constexpr u8 kDirectorsChoice = kDrivers;

  Fraction position;  // in snapshots since the recording began
  Fraction entry;     // the position that playback last jumped to
  u8 car = kDirectorsChoice;
  ReplayCamera camera = ReplayCamera::kTelevision;
};

class Replay {
 public:
  /// Returns nothing if the timeline does not hold this recording. The scene is valid until the
  /// next call.
  std::optional<Scene> scene(const Timeline& timeline, const ReplayIndex& replay_index,
                             const Playback& playback);
  /// The number of the snapshot that the last scene showed.
  u32 snapshot() const { return snapshot_; }

 private:
  SceneCar scene_car(const Timeline& timeline, int driver, u32 next, Fraction part);
  void fill_in_tick(const Snapshot& snapshot, const SceneCar& watched);

  u32 snapshot_ = 0;
  Tick tick_;
  std::array<SkidMarks, kPlayers> skid_marks_;
};

}  // namespace revs
