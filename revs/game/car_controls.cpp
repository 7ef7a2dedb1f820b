#include "revs/game/car_controls.hpp"

#include <cstdlib>
#include <utility>

#include "revs/game/readings.hpp"
#include "revs/game/start_lights.hpp"
#include "revs/model/controls.hpp"
#include "revs/model/scramble.hpp"

namespace revs {
namespace {

/// A value of at::kConfigPause that asks the game to resume.
constexpr u8 kResume = 1;

void press_pedals(const Pedals& pedals, Memory memory) {
  memory[at::kThrottleBrakeState] = pedals.throttle() ? 1 : pedals.brake() ? 0 : 0x80;
  memory[at::kThrottleBrake] = pedals.travel;
}

/// Changes gear by jumping into the game's own code for its gear keys, which also redraws the gear
/// stick. To select any gear, it sets the one below and changes up.
void work_lever(const Command& command, Gear gear, const HookContext& context) {
  if (command.gear != gear) {
    context.memory[at::kGearNumber] = static_cast<u8>(command.gear - 1);
    context.memory[at::kGearChange] = 0;
    context.cpu.pc = code::kGearUp;
  } else if (command.lever == Command::Lever::kHeld) {
    context.memory[at::kGearChange] = 1;
    context.cpu.pc = code::kGearUp;
  } else if (command.lever == Command::Lever::kReleased) {
    context.cpu.pc = code::kNoGearKey;
  }
  // Declutch directly. Holding the lever would do it too, but would hide the joystick's button from
  // the game.
  if (command.declutch) context.memory[at::kGearChangeKey] = 0xFF;
}

}  // namespace

void CarControls::update(const emu::Keyboard& keyboard, bool is_beat) {
  keys_tapped_ |= keyboard.without(keys_down_);
  keys_down_ = keyboard;
  if (frames_unread_ < kLongestUnreadFrames) {
    if (is_beat) ++frames_unread_;
  } else {
    keys_tapped_ = keys_this_tick_ = {};
  }
}

void CarControls::begin_session() {
  keys_tapped_ = keys_this_tick_ = {};
  frames_unread_ = 0;
}

void CarControls::steer(const HookContext& context) {
  frames_unread_ = 0;
  keys_this_tick_ = std::exchange(keys_tapped_, {});

  const bool superior = context.edition == Edition::kSuperior;
  // Write the setting only when it changes, so that the game's own keys for it still work.
  if (superior && assistance_set_ != context.settings.steering_assistance) {
    assistance_set_ = context.settings.steering_assistance;
    context.memory[at::kConfigAssist] = assistance_set_ ? 0x80 : 0;
  }

  Command command;
  context.client.steer(read_car_state(context.memory), context.settings, command);
  const bool by_joystick =
      context.memory.flag(at::kConfigJoystick) && context.settings.aids == Aids::kOff;
  if (!command.steering || by_joystick) return;

  // Jump to the end of the game's joystick code, with the variables as that code would have left
  // them.
  const int angle = command.steering->count;
  context.memory[at::kV] = context.memory[at::kGearChangeKey] = 0;
  context.memory[at::kT] = emu::low_byte((std::abs(angle) & ~1) | (angle < 0 ? 1 : 0));
  context.memory[at::kU] = context.cpu.a = emu::high_byte(std::abs(angle));
  context.cpu.pc = superior ? code::kAssistSteering : code::kSetSteering;
}

void CarControls::drive(const HookContext& context) {
  const CarState car = read_car_state(context.memory);
  Command command;
  command.pedals = car.pedals;
  command.gear = car.gear;
  context.client.drive(car, context.settings, command);

  if (command.pedals != car.pedals) press_pedals(command.pedals, context.memory);
  if (context.settings.may_hurry_start && command.pedals.throttle())
    StartLights::read(context.memory).hurried().write(context.memory);
  if (command.starter) keys_this_tick_.set(emu::Key::kT, true);
  work_lever(command, car.gear, context);
}

void CarControls::resume(Memory memory) {
  if (memory.flag(at::kConfigPause)) memory[at::kConfigPause] = kResume;
  for (emu::Keyboard* keys : {&keys_tapped_, &keys_this_tick_}) keys->set(emu::Key::kCopy, false);
}

void CarControls::scan_keyboard(const HookContext& context) const {
  const auto key = static_cast<emu::Key>(context.cpu.x ^ 0xFF);
  const bool resuming = key == emu::Key::kDelete && context.memory[at::kConfigPause] == kResume;
  if (!resuming && !keys_this_tick_.pressed(key)) return;
  context.cpu.x = context.cpu.y = 0xFF;
  context.cpu.pc = code::kKeyScanned;
}

// The game takes its random number for the starter from a timer's low bits. At steady pace a tick
// can be a whole number of their periods, so the game would draw the same losing number for
// minutes. Supply a better one.
void CarControls::crank(const HookContext& context) {
  if (!context.settings.steady_pace) return;
  const u32 chance = scramble(static_cast<u32>(context.machine.now()) + context.player);
  context.cpu.a = static_cast<u8>(chance >> 24);
}

void CarControls::slip_clutch(const HookContext& context) {
  context.memory[at::kRevCount] = kIdleRevs.count;
  context.cpu.a = 0x80;
  context.cpu.pc = code::kSlipClutch;
}

}  // namespace revs
