// A pad in the cockpit: turns what it did during a tick into a Command.
#pragma once

#include "revs/drive/gearbox.hpp"
#include "revs/drive/steering.hpp"
#include "revs/drive/tap_latch.hpp"
#include "revs/model/controls.hpp"

namespace revs {

class Driver {
 public:
  /// Once a frame, while driving.
  void update(const Pad& pad, const emu::Keyboard& keyboard, const SeatSettings& settings,
              bool joystick_mode);

  /// A session begins: forgets presses left over from the last.
  void sit_down();

  void steer(const SeatSettings& settings, Command& command);
  /// Everything but the wheel.
  void drive(const CarState& car, const SeatSettings& settings, Command& command);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(steering_, gearbox_, throttle_, brake_, starter_, frames_unread_, starting_);
  }

 private:
  void read_pedals(const Pad& pad, const emu::Keyboard& keyboard, const SeatSettings& settings,
                   bool joystick_mode);
  void forget_taps();
  void press_pedals(const CarState& car, Pedals& pedals);
  void work_starter(const CarState& car, const SeatSettings& settings, Command& command);

  Steering steering_;
  Gearbox gearbox_;
  TapLatch throttle_;
  TapLatch brake_;
  TapLatch starter_;
  u8 frames_unread_ = 0;
  bool starting_ = false;
};

}  // namespace revs
