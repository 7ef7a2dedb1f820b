// Turns a Timeline back into the race, at any instant and from any car.
#pragma once

#include "revs/model/scene.hpp"
#include "revs/model/shots.hpp"
#include "revs/replay/timeline.hpp"

namespace revs {

/// What is being watched.
struct Viewing {
  static constexpr u8 kClosestBattle = kDrivers;

  i32 position = 0;  // in 256ths of a moment
  i32 entry = 0;     // where it last jumped to
  u8 car = kClosestBattle;
  Angle angle = Angle::kTelevision;
};

class Replay {
 public:
  /// Nothing if the timeline lacks this reel. The result is valid until the next call.
  std::optional<Scene> scene(const Timeline& timeline, const Reel& reel, const Viewing& viewing);
  /// The one that the last scene showed.
  u32 moment() const { return moment_; }

 private:
  SceneCar runner(const Timeline& timeline, int driver, u32 next, int part);
  void describe(const Moment& moment, const SceneCar& watched);

  u32 moment_ = 0;
  Tick tick_;
  std::array<Trail, kPlayers> trails_;
};

}  // namespace revs
