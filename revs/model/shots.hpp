// Places television cameras round any circuit, for replays and the demonstration. The renderer and
// the sound both use this, so that a car is heard from where it is seen.
#pragma once

#include "revs/model/circuit.hpp"

namespace revs {

/// The camera through which a replay is watched. Save states hold these numbers.
enum class ReplayCamera : u8 { kTelevision, kChase, kCockpit, kHelicopter };

/// The camera that covers one stretch of the lap.
struct Shot {
  /// A stretch is about this long.
  static constexpr int kSegments = 28;

  /// The camera travels ahead of the car. This is used where there is no clear view from beside the
  /// road, and now and then for variety.
  bool runs_ahead;
  int segment;  // the segment that a fixed camera stands beside
  bool on_right;
  bool high;
};

/// Chooses the shot for a car at a CarPlace::along.
Shot plan_shot(const Circuit& circuit, i32 along);

}  // namespace revs
