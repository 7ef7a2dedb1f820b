// What the driver asks of the car for one tick. drive/driver.hpp makes a Command from a pad, the
// driving aids amend it, and game/car_controls.hpp carries it out. The aids change nothing else.
#pragma once

#include <optional>

#include "revs/model/units.hpp"

namespace revs {

/// The game keeps one value for both pedals, so only one can be down at a time.
struct Pedals {
  enum class Down : u8 { kNeither, kThrottle, kBrake };

  // These are the values of `travel` that the game's own keys give.
  static constexpr int kFullThrottle = 255;
  static constexpr int kFullBrake = 250;

  Down down = Down::kNeither;
  u8 travel = 0;

  bool throttle() const { return down == Down::kThrottle; }
  bool brake() const { return down == Down::kBrake; }
  bool operator!=(const Pedals& other) const {
    return down != other.down || travel != other.travel;
  }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(down, travel);
  }
};

/// A Command starts each tick with the pedals and gear that the game's own keys or joystick ask
/// for.
struct Command {
  /// Revs has no clutch pedal: a hand on the gear lever holds the clutch down.
  enum class Lever : u8 { kLeftToTheGame, kReleased, kHeld };

  std::optional<Lock> steering;  // if empty, the game's own controls steer
  Pedals pedals;
  Gear gear = Gear::kNeutral;
  Lever lever = Lever::kLeftToTheGame;
  bool declutch = false;  // hold the clutch down, whatever the lever is doing
  bool starter = false;
};

}  // namespace revs
