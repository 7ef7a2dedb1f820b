// Works out a pad's rumble from what is happening to the car: a steady level for skids, kerbs and
// grass, and a fading one for each impact. Each Player has one, and the frontend is sent the result
// after each frame.
#pragma once

#include "revs/model/tick.hpp"

namespace revs {

/// The strengths of a pad's two motors, from 0 to 255.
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
  /// Called once a tick, for skids and the surface under the wheels.
  void feel_road(const CarState& car);
  void feel(const Jolt& jolt);
  /// Called once a frame.
  void fade();

  Motors motors() const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(road_, road_frames_, jolt_);
  }

 private:
  Motors road_;
  /// The frames until `road_` lapses, so that it stops if the ticks do, as in the game's own pause.
  u8 road_frames_ = 0;
  u8 jolt_ = 0;
};

}  // namespace revs
