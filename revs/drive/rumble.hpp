// What the driver feels.
#pragma once

#include "revs/model/tick.hpp"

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
  void feel_road(const CarState& car);
  void feel(const Jolt& jolt);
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
