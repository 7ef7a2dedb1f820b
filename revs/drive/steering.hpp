// Turns a stick or the d-pad into a steering lock, for a Driver. It applies the dead zone, curve
// and range that the options set, and decides whether the pad or the game's own keys are steering.
#pragma once

#include "revs/drive/tap_latch.hpp"
#include "revs/model/command.hpp"
#include "revs/model/controls.hpp"
#include "revs/model/settings.hpp"

namespace revs {

/// A stick's travel with the dead zone taken out, and the rest stretched to fill the range.
int without_dead_zone(int travel, int percent);

/// The lock for a stick's travel, from which the dead zone has already been taken.
Lock steering_angle(int travel, const SharedSettings& settings);

/// Adjusts the settings for a device. A wheel or a mouse needs no dead zone or curve.
inline SeatSettings for_device(Device device, SeatSettings settings) {
  if (device == Device::kWheel || device == Device::kMouse)
    settings.dead_zone = settings.steering_curve = 0;
  return settings;
}

class Steering {
 public:
  void update(const Pad& pad, const emu::Keyboard& keyboard, const SeatSettings& settings);

  void forget_taps() { wheel_.forget(); }

  /// Called once a tick. Returns nothing while the game's own keys are steering.
  std::optional<Lock> read(const SeatSettings& settings);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(wheel_, dpad_, pad_has_wheel_);
    archive.since(2, stick_is_idle_);
  }

 private:
  void follow_dpad(int direction, const SeatSettings& settings);

  TapLatch wheel_;
  i16 dpad_ = 0;  // how far the d-pad has steered, as a stick's travel
  bool pad_has_wheel_ = false;
  bool stick_is_idle_ = false;  // something else has steered since it was moved on purpose
};

}  // namespace revs
