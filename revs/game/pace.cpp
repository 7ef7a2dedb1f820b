#include "revs/game/pace.hpp"

namespace revs {
namespace {

/// No hold is longer than a tick, whatever a state or a cheat says.
void hold_until(Cycles due, HookContext& game) {
  const Cycles wait = due - game.machine.now();
  if (game.settings.steady_pace && wait > 0 && wait <= Pace::true_tick(game.memory)) game.hold(due);
}

}  // namespace

// The clock gains 0.09 s a tick, and as much again once in every N + 1 ticks unless N is 255.
Cycles Pace::true_tick(ConstMemory memory) {
  constexpr int kClockStep = emu::kCyclesPerSecond * 9 / 100;
  const int n = memory[at::kTrackTimerAdjust];
  return n == 255 ? kClockStep : kClockStep + kClockStep / (n + 1);
}

void Pace::hold_tick(HookContext& game) {
  const Cycles tick = true_tick(game.memory);
  const Cycles due = tick_start_ + tick;
  hold_until(due, game);
  if (game.is_held()) return;
  // Time lost to a crash or a pause is not made up.
  const Cycles late = game.machine.now() - due;
  tick_start_ = late >= 0 && late < tick ? due : game.machine.now();
}

void Pace::hold_sound_step(int step, HookContext& game) const {
  hold_until(tick_start_ + true_tick(game.memory) * (2 * step + 1) / 8, game);
}

void Pace::hold_crash(HookContext& game) {
  constexpr Cycles kNap = 2000;
  if (game.memory.flag(at::kIrqCounter)) hold_until(game.machine.now() + kNap, game);
}

}  // namespace revs
