// Turns a player's pad into a Command for the car. The pad is read on every frame but the game
// takes its controls only once a tick, so a Driver keeps what happened in between. It uses Steering
// and Gearbox for their parts, and the driving aids may amend the result.
#pragma once

#include "revs/drive/gearbox.hpp"
#include "revs/drive/steering.hpp"
#include "revs/drive/tap_latch.hpp"
#include "revs/model/controls.hpp"

namespace revs {

class Driver {
 public:
  /// Called once a frame while driving. In `joystick_mode` the game is reading the BBC's joystick
  /// and not its keys.
  void update(const Pad& own_pad, const emu::Keyboard& keyboard, const SeatSettings& settings,
              bool joystick_mode, bool is_beat = true);

  /// Forgets any presses left over from the last session.
  void begin_session();

  void steer(const SeatSettings& settings, Command& command);
  /// Fills in everything but the steering: the pedals, the gears and the starter.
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
  bool starting_ = false;  // the automatic starter is at work, or is still holding the clutch down
};

}  // namespace revs
