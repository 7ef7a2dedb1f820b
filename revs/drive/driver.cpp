#include "revs/drive/driver.hpp"

#include <algorithm>
#include <utility>

namespace revs {
namespace {

using emu::Key;

// The most that the game's own keys give.
constexpr int kFullThrottle = 255;
constexpr int kFullBrake = 250;

/// Triggers rest closer to zero than sticks do.
constexpr int kTriggerDeadZone = 3;

/// Longer than any tick. The game is then paused or showing a crash, and taps are not meant for it.
constexpr int kLongestUnreadFrames = 25;

/// A trigger that reports any travel is analogue, and its button then says nothing more.
int pedal(const Pad& pad, int trigger, Button trigger_button, Button button, int stick) {
  if (pad.held(button) || (trigger == 0 && pad.held(trigger_button))) return kFullTravel;
  return std::max({0, without_dead_zone(trigger, kTriggerDeadZone), stick});
}

}  // namespace

void Driver::update(const Pad& pad, const emu::Keyboard& keyboard, const PlaySettings& settings,
                    bool joystick_mode) {
  steering_.update(pad, keyboard, settings);
  const int stick = without_dead_zone(pad.right_y, settings.dead_zone);
  throttle_.set(pedal(pad, pad.right_trigger, Button::kR2, Button::kB, -stick));
  brake_.set(pedal(pad, pad.left_trigger, Button::kL2, Button::kY, stick));
  starter_.set(pad.held(Button::kA) ? 1 : 0);

  const bool keys_work = !joystick_mode;
  gearbox_.update(pad.held(Button::kR) || (keys_work && keyboard.pressed(Key::kQ)),
                  pad.held(Button::kL) || (keys_work && keyboard.pressed(Key::kTab)));
  keys_tapped_ |= keyboard.without(keys_down_);
  keys_down_ = keyboard;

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
  keys_tapped_ = keys_this_tick_ = {};
}

void Driver::steering(const HookContext& game) {
  frames_unread_ = 0;
  keys_this_tick_ = std::exchange(keys_tapped_, {});
  steering_.steer(game);
}

void Driver::pedals_and_gears(const HookContext& game) {
  press_pedals(game);
  gearbox_.shift(game, work_starter(game));
}

void Driver::scan_keyboard(const HookContext& game) const {
  if (!keys_this_tick_.pressed(static_cast<Key>(game.cpu.x ^ 0xFF))) return;
  game.cpu.x = game.cpu.y = 0xFF;
  game.cpu.pc = code::kKeyScanned;
}

void Driver::press_pedals(const HookContext& game) {
  const int throttle = throttle_.read();
  const int brake = brake_.read();
  // As a session ends, the game lets the car roll to a stop.
  if (game.memory[at::kLeaveTrackTimer] != 0) return;
  const auto press = [&game](u8 state, int travel, int full) {
    game.memory[at::kThrottleBrakeState] = state;
    game.memory[at::kThrottleBrake] = emu::low_byte(1 + travel * (full - 1) / kFullTravel);
  };
  const bool braking_by_key = game.memory[at::kThrottleBrakeState] == 0;
  if (brake > 0) {
    press(0, brake, kFullBrake);
  } else if (throttle > 0 && !braking_by_key) {
    press(1, throttle, kFullThrottle);
  }
}

bool Driver::work_starter(const HookContext& game) {
  const bool stopped = game.memory[at::kEngineStatus] == 0;
  const bool automatic =
      game.settings.automatic_starter && stopped && game.memory[at::kThrottleBrakeState] == 1;
  if (starter_.read() != 0 || automatic) keys_this_tick_.set(Key::kT, true);

  // An engine that fires in gear stalls at once, unless the clutch is down; on the grid it must
  // stay down until the green light.
  const bool declutch = starting_ && game.memory[at::kGearNumber] != 1;
  const bool too_soon = Gearbox::below_idle(game.memory) || game.memory.flag(at::kRaceStarting);
  starting_ = automatic || (declutch && too_soon);
  return declutch;
}

}  // namespace revs
