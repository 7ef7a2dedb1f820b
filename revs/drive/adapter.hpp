// Makes a wheel, a mouse or a touch screen look like a pad, so that the rest of the core knows only
// pads. Inputs (inputs.hpp) owns it. Netplay sends only the devices' raw readings, so everything
// that the Adapter remembers must be in the save state.
#pragma once

#include <optional>

#include "revs/drive/calibration.hpp"
#include "revs/drive/touch_pad.hpp"

namespace revs {

class Adapter {
 public:
  /// What a port is controlling, which decides what a click or a touch means.
  enum class Use : u8 { kGameMenus, kOwnMenus, kCar };
  using Uses = std::array<Use, kMaxPads>;

  void calibrate(int port, const Calibration& calibration) {
    ports_[port].calibration = calibration;
  }

  /// Called once a frame. What the functions below return holds until the next call.
  void update(const Controls& controls, const Uses& uses);

  const Controls& raw() const { return raw_; }
  /// A wheel does not move a cursor, so in menus only its buttons are here.
  const Controls& adapted() const { return adapted_; }
  /// The pad that a port would give if it were driving, even while a menu is open.
  Pad driving_pad(int port) const;
  /// Where a finger has just come down on the core's own menus.
  std::optional<PagePoint> tap() const { return tap_; }
  Use use(int port) const { return ports_[port].use; }
  /// The first port that has such a device.
  std::optional<int> port_with(Device device) const;

  void centre_mice();

  template <class Archive>
  void serialize(Archive& archive) {
    archive(ports_, touched_);
    archive.removed(2, 3, false);  // whether the save file had been read
    archive.since(3, fingers_);
  }

 private:
  struct Port {
    Calibration calibration;
    i16 mouse_steering = 0;  // how far the mouse has steered, as a stick's travel
    Use use = Use::kGameMenus;
    bool stale = false;  // a click or touch that began before `use` changed is still held
    RestedPedals rested;

    template <class Archive>
    void serialize(Archive& archive) {
      archive(calibration, mouse_steering, use, stale);
      archive.since(3, rested, {true, true});
      archive.require(use <= Use::kCar);
    }
  };

  static void follow_mouse(const Mouse& mouse, Port& port, Pad& pad);
  void follow_fingers(Port& port, Pad& pad);

  std::array<Port, kMaxPads> ports_;
  bool touched_ = false;
  TouchPad fingers_;

  Controls raw_;
  Controls adapted_;
  std::optional<PagePoint> tap_;
};

}  // namespace revs
