#include "revs/drive/driver.hpp"

#include <algorithm>

namespace revs {
namespace {

using emu::Key;

/// The travel of a pedal that has both a trigger and a face button. A trigger that reports any
/// travel is analogue, so its digital state is ignored.
int trigger_travel(const Pad& pad, int trigger, Button trigger_button, Button button) {
  return pad.held(button) || (trigger == 0 && pad.held(trigger_button)) ? kFullTravel : trigger;
}

/// The game uses the arrow keys only with SHIFT, so by themselves they can steer and work the
/// pedals.
Pad with_arrow_keys(Pad pad, const emu::Keyboard& keyboard) {
  constexpr std::array<std::pair<Key, Button>, 4> kArrows = {{{Key::kLeft, Button::kLeft},
                                                              {Key::kRight, Button::kRight},
                                                              {Key::kUp, Button::kB},
                                                              {Key::kDown, Button::kY}}};
  for (const auto& [key, button] : kArrows) {
    if (keyboard.pressed(key) && !keyboard.pressed(Key::kShift)) pad.buttons |= mask(button);
  }
  return pad;
}

}  // namespace

void Driver::update(const Pad& own_pad, const emu::Keyboard& keyboard, const SeatSettings& settings,
                    bool joystick_mode, bool is_beat) {
  const Pad pad = with_arrow_keys(own_pad, keyboard);
  steering_.update(pad, keyboard, settings);
  read_pedals(pad, keyboard, settings, joystick_mode);
  starter_.set(pad.held(Button::kA) ? 1 : 0);

  const bool keys_work = !joystick_mode;
  gearbox_.update(pad.held(Button::kR) || (keys_work && keyboard.pressed(Key::kQ)),
                  pad.held(Button::kL) || (keys_work && keyboard.pressed(Key::kTab)));

  if (frames_unread_ < kLongestUnreadFrames) {
    if (is_beat) ++frames_unread_;
  } else {
    forget_taps();
  }
}

// While any control works a pedal on purpose, small readings from the others are ignored, as they
// may only be resting off centre.
void Driver::read_pedals(const Pad& pad, const emu::Keyboard& keyboard,
                         const SeatSettings& settings, bool joystick_mode) {
  const int right = trigger_travel(pad, pad.right_trigger, Button::kR2, Button::kB);
  const int left = trigger_travel(pad, pad.left_trigger, Button::kL2, Button::kY);
  const bool by_the_game =
      joystick_mode ? is_deliberate(pad.left_y) || pad.held(Button::kUp) || pad.held(Button::kDown)
                    : keyboard.pressed(Key::kS) || keyboard.pressed(Key::kA);
  const bool meant =
      by_the_game || is_deliberate(right) || is_deliberate(left) || is_deliberate(pad.right_y);
  const auto live = [meant](int travel, int dead_zone) {
    return meant && !is_deliberate(travel) ? 0 : std::max(0, without_dead_zone(travel, dead_zone));
  };
  const int triggers = settings.pedal_dead_zone;
  const int stick = std::max<int>(settings.dead_zone, triggers);
  throttle_.set(std::max(live(right, triggers), live(-pad.right_y, stick)));
  brake_.set(std::max(live(left, triggers), live(pad.right_y, stick)));
}

void Driver::begin_session() {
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
