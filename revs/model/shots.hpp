// Where television would put its cameras round any circuit. Both picture and sound follow this.
#pragma once

#include "revs/model/circuit.hpp"

namespace revs {

/// How a replay is watched. Saved states hold these numbers.
enum class ReplayCamera : u8 { kTelevision, kChase, kCockpit, kHelicopter };

struct Shot {
  static constexpr int kSegments = 32;

  /// With no clear view from beside the road, and for variety, the camera runs ahead of the car.
  bool runs_ahead;
  int segment;  // that it stands beside
  bool on_right;
  bool high;
};

/// For a car at this CarPlace::along.
Shot plan_shot(const Circuit& circuit, i32 along);

}  // namespace revs
