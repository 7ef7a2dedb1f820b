#include "revs/drive/driver.hpp"

#include <algorithm>

namespace revs {
namespace {

using emu::Key;

/// Triggers rest closer to zero than sticks do.
constexpr int kTriggerDeadZone = 3;

/// A trigger that reports any travel is analogue, and its button then says nothing more.
int pedal(const Pad& pad, int trigger, Button trigger_button, Button button, int stick) {
  if (pad.held(button) || (trigger == 0 && pad.held(trigger_button))) return kFullTravel;
  return std::max({0, without_dead_zone(trigger, kTriggerDeadZone), stick});
}

}  // namespace

void Driver::update(const Pad& pad, const emu::Keyboard& keyboard, const SeatSettings& settings,
                    bool joystick_mode) {
  steering_.update(pad, keyboard, settings);
  const int stick = without_dead_zone(pad.right_y, settings.dead_zone);
  throttle_.set(pedal(pad, pad.right_trigger, Button::kR2, Button::kB, -stick));
  brake_.set(pedal(pad, pad.left_trigger, Button::kL2, Button::kY, stick));
  starter_.set(pad.held(Button::kA) ? 1 : 0);

  const bool keys_work = !joystick_mode;
  gearbox_.update(pad.held(Button::kR) || (keys_work && keyboard.pressed(Key::kQ)),
                  pad.held(Button::kL) || (keys_work && keyboard.pressed(Key::kTab)));

  if (frames_unread_ < kLongestUnreadFrames) {
    ++frames_unread_;
  } else {
    forget_taps();
  }
}

void Driver::sit_down() {
  gearbox_ = {};
  forget_taps();
  frames_unread_ = 0;
  starting_ = false;
}

void Driver::forget_taps() {
  steering_.forget_taps();
  gearbox_.forget_taps();
  for (TapLatch* latch : {&throttle_, &brake_, &starter_}) latch->forget();
}

void Driver::steer(const SeatSettings& settings, Command& command) {
  frames_unread_ = 0;
  command.steering = steering_.read(settings);
}

void Driver::drive(const CarState& car, const SeatSettings& settings, Command& command) {
  press_pedals(car, command.pedals);
  work_starter(car, settings, command);
  gearbox_.shift(car, settings.automatic_gearbox, command);
}

void Driver::press_pedals(const CarState& car, Pedals& pedals) {
  const int throttle = throttle_.read();
  const int brake = brake_.read();
  if (car.stopping) return;
  const auto share = [](int travel, int full) {
    return emu::low_byte(1 + travel * (full - 1) / kFullTravel);
  };
  if (brake > 0) {
    pedals = {Pedals::Down::kBrake, share(brake, Pedals::kFullBrake)};
  } else if (throttle > 0 && !pedals.brake()) {
    pedals = {Pedals::Down::kThrottle, share(throttle, Pedals::kFullThrottle)};
  }
}

void Driver::work_starter(const CarState& car, const SeatSettings& settings, Command& command) {
  const bool automatic =
      settings.automatic_starter && !car.engine_runs && command.pedals.throttle();
  command.starter = starter_.read() != 0 || automatic;

  // An engine that fires in gear stalls at once, unless the clutch is down; on the grid it must
  // stay down until the green light.
  command.declutch = starting_ && car.gear != Gear::kNeutral;
  const bool too_soon = Gearbox::below_idle(car) || car.held_on_grid;
  starting_ = automatic || (command.declutch && too_soon);
}

}  // namespace revs
