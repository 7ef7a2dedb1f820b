// Makes a pad of a wheel, a mouse or a touch screen. Netplay sends only what the hardware reads, so
// all that this remembers is in the state.
#pragma once

#include <optional>

#include "revs/drive/calibration.hpp"
#include "revs/profile/profile.hpp"

namespace revs {

class Adapter {
 public:
  /// What a port is working.
  enum class Use : u8 { kGameMenus, kOwnMenus, kCar };
  using Uses = std::array<Use, kMaxPads>;

  /// Once only, from the save RAM.
  void recall(const Profile& profile);
  void calibrate(int port, const Calibration& calibration, Profile& profile);

  /// Once a frame. What follows holds until the next.
  void update(const Controls& controls, const Uses& uses);
  const Controls& raw() const { return raw_; }
  /// A wheel does not move a cursor, so in menus it is left out.
  const Controls& adapted() const { return adapted_; }
  /// As it would drive.
  Pad driving_pad(int port) const;
  /// Where a finger has just come down on the core's own menus.
  std::optional<PagePoint> tap() const { return tap_; }
  Use use(int port) const { return ports_[port].use; }
  /// The first that has one.
  std::optional<int> port_with(Device device) const;

  void centre_mice();

  template <class Archive>
  void serialize(Archive& archive) {
    archive(ports_, touched_, recalled_);
  }

 private:
  struct Port {
    Calibration calibration;
    i16 mouse_wheel = 0;  // as a stick's travel
    Use use = Use::kGameMenus;
    bool stale = false;  // what is being held was pressed for another use

    template <class Archive>
    void serialize(Archive& archive) {
      archive(calibration, mouse_wheel, use, stale);
      archive.require(use <= Use::kCar);
    }
  };

  static void follow_mouse(const Mouse& mouse, Port& port, Pad& pad);
  void follow_fingers(Port& port, Pad& pad);

  std::array<Port, kMaxPads> ports_;
  bool touched_ = false;
  bool recalled_ = false;

  Controls raw_;
  Controls adapted_;
  std::optional<PagePoint> tap_;
};

}  // namespace revs
