// Turns a Timeline back into the race, at any instant and from any car.
#pragma once

#include "revs/model/fraction.hpp"
#include "revs/model/scene.hpp"
#include "revs/model/shots.hpp"
#include "revs/replay/timeline.hpp"

namespace revs {

/// What is being watched.
struct Playback {
  static constexpr u8 kClosestBattle = kDrivers;

  Fraction position;  // in snapshots since the recording began
  Fraction entry;     // the position that playback last jumped to
  u8 car = kClosestBattle;
  ReplayCamera camera = ReplayCamera::kTelevision;
};

class Replay {
 public:
  /// Nothing if the timeline lacks this reel. The result is valid until the next call.
  std::optional<Scene> scene(const Timeline& timeline, const ReplayIndex& replay_index,
                             const Playback& playback);
  /// The one that the last scene showed.
  u32 snapshot() const { return snapshot_; }

 private:
  SceneCar scene_car(const Timeline& timeline, int driver, u32 next, Fraction part);
  void fill_in_tick(const Snapshot& snapshot, const SceneCar& watched);

  u32 snapshot_ = 0;
  Tick tick_;
  std::array<SkidMarks, kPlayers> skid_marks_;
};

}  // namespace revs
