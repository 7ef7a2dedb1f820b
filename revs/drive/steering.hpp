// The steering wheel, from a stick or the d-pad.
#pragma once

#include "revs/drive/tap_latch.hpp"
#include "revs/model/command.hpp"
#include "revs/model/controls.hpp"
#include "revs/model/settings.hpp"

namespace revs {

/// A stick's travel with the dead zone taken out, and the rest stretched to fill the range.
int without_dead_zone(int travel, int percent);

/// For a stick that is past its dead zone.
Lock steering_angle(int travel, const SharedSettings& settings);

/// A wheel or a mouse needs no dead zone or curve.
inline SeatSettings for_device(Device device, SeatSettings settings) {
  if (device == Device::kWheel || device == Device::kMouse)
    settings.dead_zone = settings.steering_curve = 0;
  return settings;
}

class Steering {
 public:
  void update(const Pad& pad, const emu::Keyboard& keyboard, const SeatSettings& settings);

  void forget_taps() { wheel_.forget(); }

  /// Once a tick. None, if the keyboard has the wheel.
  std::optional<Lock> read(const SeatSettings& settings);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(wheel_, dpad_, pad_has_wheel_);
    archive.since(2, stick_is_idle_);
  }

 private:
  void follow_dpad(int direction, const SeatSettings& settings);

  TapLatch wheel_;
  i16 dpad_ = 0;  // as a stick's travel
  bool pad_has_wheel_ = false;
  bool stick_is_idle_ = false;
};

}  // namespace revs
