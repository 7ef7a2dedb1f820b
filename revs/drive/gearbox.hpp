// Works the gear lever and the clutch for a Driver, either from the player's presses or
// automatically. The game itself has only a manual gearbox.
#pragma once

#include <array>

#include "revs/model/tick.hpp"

namespace revs {

class Gearbox {
 public:
  /// Called once a frame, with the state of the two gear buttons.
  void update(bool up_held, bool down_held);

  /// Called once a tick, after the command's pedals have been set.
  void shift(const CarState& car, bool automatic, Command& command);

  /// Whether the engine has only just fired. Engaging the clutch now would hold it at 1,000 rpm,
  /// where it has no torque.
  static bool below_idle(const CarState& car) { return car.engine_runs && car.revs < kIdleRevs; }

  void forget_taps() { tap_count_ = 0; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(taps_, tap_count_, up_held_, down_held_);
    archive.require(tap_count_ <= taps_.size());
  }

 private:
  void queue(i8 tap);
  int take_tap();

  std::array<i8, 8> taps_{};  // +1 or -1; the game takes one a tick
  u8 tap_count_ = 0;
  bool up_held_ = false;
  bool down_held_ = false;
};

}  // namespace revs
