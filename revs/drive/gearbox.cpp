#include "revs/drive/gearbox.hpp"

#include <algorithm>

namespace revs {
namespace {

enum Gear : u8 { kReverse, kNeutral, kFirst, kFifth = 6 };

// In the game's rev count, of which 100 is 6 on the dial. Torque peaks at 83 and falls steeply
// beyond 92.
constexpr int kIdleRevs = 40;
constexpr int kChangeUpRevs = 100;
constexpr int kChangeDownRevs = 66;
constexpr int kHighestRevsAfterChangingDown = 92;

/// The top speed, in the game's units of 1.8 mph, at which the car counts as stopped.
constexpr int kWalkingPace = 2;

/// As ApplyEngine works them out, with the clutch home.
int revs_in(int gear, ConstMemory memory) {
  return memory.word(at::kPlayerSpeed) * memory[at::kTrackGearRatio + gear] >> 13;
}

bool on_throttle(ConstMemory memory) { return memory[at::kThrottleBrakeState] == 1; }

/// The lever only chooses between forward and reverse, at a standstill.
int automatic_gear(int tap, ConstMemory memory) {
  const int gear = memory[at::kGearNumber];
  if (tap != 0 && memory[at::kPlayerSpeed.high] <= kWalkingPace) return tap < 0 ? kReverse : kFirst;
  if (gear == kNeutral) return on_throttle(memory) ? kFirst : kNeutral;
  if (gear == kReverse || memory[at::kHeightAboveTrack] != 0) return gear;
  if (gear < kFifth && revs_in(gear, memory) > kChangeUpRevs) return gear + 1;
  const bool labouring = gear > kFirst && revs_in(gear, memory) < kChangeDownRevs;
  return labouring && revs_in(gear - 1, memory) < kHighestRevsAfterChangingDown ? gear - 1 : gear;
}

bool automatic_clutch(ConstMemory memory) {
  const bool too_slow = revs_in(memory[at::kGearNumber], memory) < kIdleRevs;
  const bool ready = on_throttle(memory) && !Gearbox::below_idle(memory);
  return (too_slow && !ready) || memory.flag(at::kRaceStarting);
}

/// Through the game's own gear key code, which also redraws the gear stick.
void select(const HookContext& game, int gear) {
  game.memory[at::kGearNumber] = emu::low_byte(gear - 1);
  game.memory[at::kGearChange] = 0;
  game.cpu.pc = code::kGearUp;
}

void hold_clutch(const HookContext& game) {
  game.memory[at::kGearChange] = 1;
  game.cpu.pc = code::kGearUp;
}

}  // namespace

void Gearbox::update(bool up_held, bool down_held) {
  if (up_held && !up_held_) queue(1);
  if (down_held && !down_held_) queue(-1);
  up_held_ = up_held;
  down_held_ = down_held;
}

void Gearbox::shift(const HookContext& game, bool declutch) {
  const bool automatic = game.settings.automatic_gearbox;
  const int tap = take_tap();
  const int gear = game.memory[at::kGearNumber];
  const int wanted =
      automatic ? automatic_gear(tap, game.memory) : std::clamp<int>(gear + tap, kReverse, kFifth);
  if (wanted != gear) {
    select(game, wanted);
  } else if (automatic ? automatic_clutch(game.memory) : tap != 0 || up_held_ || down_held_) {
    hold_clutch(game);
  } else if (automatic) {
    game.cpu.pc = code::kNoGearKey;
  }
  // Not by hold_clutch, which would hide the joystick's button from the game.
  if (declutch) game.memory[at::kGearChangeKey] = 0xFF;
}

bool Gearbox::below_idle(ConstMemory memory) {
  return memory[at::kEngineStatus] != 0 && memory[at::kRevCount] < kIdleRevs;
}

void Gearbox::prevent_stall(const HookContext& game) {
  if (!game.settings.automatic_gearbox) return;
  game.memory[at::kRevCount] = kIdleRevs;
  game.cpu.a = 0x80;
  game.cpu.pc = code::kSlipClutch;
}

void Gearbox::queue(i8 tap) {
  if (tap_count_ < taps_.size()) taps_[tap_count_++] = tap;
}

int Gearbox::take_tap() {
  if (tap_count_ == 0) return 0;
  const int tap = taps_[0] < 0 ? -1 : 1;
  std::rotate(taps_.begin(), taps_.begin() + 1, taps_.end());
  --tap_count_;
  return tap;
}

}  // namespace revs
