// What the driver feels, from the game's state.
#pragma once

#include "revs/game/hooks.hpp"

namespace revs {

/// 0 to 255.
struct Motors {
  u8 strong = 0;  // the slow, heavy one
  u8 weak = 0;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(strong, weak);
  }
};

class Rumble {
 public:
  /// Once a tick: skids and the surface under the wheels.
  void feel_road(ConstMemory memory);
  /// At Hook::kContact, kKnock, kBounce or kCrash.
  void jolt(Hook hook, u8 a);
  /// Once a frame.
  void fade();

  Motors motors() const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(road_, road_frames_, jolt_);
  }

 private:
  Motors road_;
  u8 road_frames_ = 0;  // so that it stops if the ticks do, as when the game's own pause is on
  u8 jolt_ = 0;
};

}  // namespace revs
