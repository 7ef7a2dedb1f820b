#include "revs/game/car_controls.hpp"

#include <cstdlib>
#include <utility>

#include "revs/game/readings.hpp"
#include "revs/model/controls.hpp"
#include "revs/model/scramble.hpp"

namespace revs {
namespace {

constexpr u8 kResume = 1;

void press_pedals(const Pedals& pedals, Memory memory) {
  memory[at::kThrottleBrakeState] = pedals.throttle() ? 1 : pedals.brake() ? 0 : 0x80;
  memory[at::kThrottleBrake] = pedals.travel;
}

/// Through the game's own gear key code, which also redraws the gear stick.
void work_lever(const Command& command, Gear gear, const HookContext& game) {
  if (command.gear != gear) {
    game.memory[at::kGearNumber] = static_cast<u8>(command.gear - 1);
    game.memory[at::kGearChange] = 0;
    game.cpu.pc = code::kGearUp;
  } else if (command.lever == Command::Lever::kHeld) {
    game.memory[at::kGearChange] = 1;
    game.cpu.pc = code::kGearUp;
  } else if (command.lever == Command::Lever::kReleased) {
    game.cpu.pc = code::kNoGearKey;
  }
  // Not by holding the lever, which would hide the joystick's button from the game.
  if (command.declutch) game.memory[at::kGearChangeKey] = 0xFF;
}

}  // namespace

void CarControls::update(const emu::Keyboard& keyboard) {
  keys_tapped_ |= keyboard.without(keys_down_);
  keys_down_ = keyboard;
  if (frames_unread_ < kLongestUnreadFrames) {
    ++frames_unread_;
  } else {
    keys_tapped_ = keys_this_tick_ = {};
  }
}

void CarControls::sit_down() {
  keys_tapped_ = keys_this_tick_ = {};
  frames_unread_ = 0;
}

void CarControls::steer(const HookContext& game) {
  frames_unread_ = 0;
  keys_this_tick_ = std::exchange(keys_tapped_, {});

  const bool superior = game.engine == Engine::kSuperior;
  // Only on a change, so that the game's own keys for it work too.
  if (superior && assistance_set_ != game.settings.steering_assistance) {
    assistance_set_ = game.settings.steering_assistance;
    game.memory[at::kConfigAssist] = assistance_set_ ? 0x80 : 0;
  }

  Command command;
  game.occupant.steer(read_car_state(game.memory), game.settings, command);
  const bool by_joystick =
      game.memory.flag(at::kConfigJoystick) && game.settings.aids == Aids::kOff;
  if (!command.steering || by_joystick) return;

  // Join the joystick's path at its end, with the variables that it would have left.
  const int angle = command.steering->count;
  game.memory[at::kV] = game.memory[at::kGearChangeKey] = 0;
  game.memory[at::kT] = emu::low_byte((std::abs(angle) & ~1) | (angle < 0 ? 1 : 0));
  game.memory[at::kU] = game.cpu.a = emu::high_byte(std::abs(angle));
  game.cpu.pc = superior ? code::kAssistSteering : code::kSetSteering;
}

void CarControls::drive(const HookContext& game) {
  const CarState car = read_car_state(game.memory);
  Command command;
  command.pedals = car.pedals;
  command.gear = car.gear;
  game.occupant.drive(car, game.settings, command);

  if (command.pedals != car.pedals) press_pedals(command.pedals, game.memory);
  if (command.starter) keys_this_tick_.set(emu::Key::kT, true);
  work_lever(command, car.gear, game);
}

void CarControls::resume(Memory memory) {
  if (memory.flag(at::kConfigPause)) memory[at::kConfigPause] = kResume;
  for (emu::Keyboard* keys : {&keys_tapped_, &keys_this_tick_}) keys->set(emu::Key::kCopy, false);
}

void CarControls::scan_keyboard(const HookContext& game) const {
  const auto key = static_cast<emu::Key>(game.cpu.x ^ 0xFF);
  const bool resuming = key == emu::Key::kDelete && game.memory[at::kConfigPause] == kResume;
  if (!resuming && !keys_this_tick_.pressed(key)) return;
  game.cpu.x = game.cpu.y = 0xFF;
  game.cpu.pc = code::kKeyScanned;
}

// The game decides whether the engine fires from a timer's low bits. A steady tick can be a whole
// number of their periods, and the game would then draw the same losing number for minutes.
void CarControls::crank(const HookContext& game) {
  if (!game.settings.steady_pace) return;
  const u32 chance = scramble(static_cast<u32>(game.machine.now()) + game.player);
  game.cpu.a = static_cast<u8>(chance >> 24);
}

void CarControls::slip_clutch(const HookContext& game) {
  game.memory[at::kRevCount] = kIdleRevs.count;
  game.cpu.a = 0x80;
  game.cpu.pc = code::kSlipClutch;
}

}  // namespace revs
