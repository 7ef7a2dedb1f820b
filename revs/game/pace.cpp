#include "revs/game/pace.hpp"

namespace revs {
namespace {

/// No hold is longer than a tick, whatever a state or a cheat says.
void hold_until(Cycles due, HookContext& context) {
  const Cycles wait = due - context.machine.now();
  if (context.settings.steady_pace && wait > 0 && wait <= Pace::true_tick(context.memory))
    context.hold(due);
}

}  // namespace

// The game's clock gains 0.09 s a tick. It gains as much again once in every N + 1 ticks, where N
// comes from the track, unless N is 255.
Cycles Pace::true_tick(ConstMemory memory) {
  constexpr int kClockStep = emu::kCyclesPerSecond * 9 / 100;
  const int n = memory[at::kTrackTimerAdjust];
  return n == 255 ? kClockStep : kClockStep + kClockStep / (n + 1);
}

void Pace::hold_tick(HookContext& context) {
  const Cycles tick = true_tick(context.memory);
  const Cycles due = tick_start_ + tick;
  hold_until(due, context);
  if (context.is_held()) return;
  // Time lost to a crash or a pause is not made up.
  const Cycles late = context.machine.now() - due;
  tick_start_ = late >= 0 && late < tick ? due : context.machine.now();
}

void Pace::hold_sound_step(int step, HookContext& context) const {
  hold_until(tick_start_ + true_tick(context.memory) * (2 * step + 1) / 8, context);
}

void Pace::hold_crash(HookContext& context) {
  constexpr Cycles kNap = 2000;
  if (context.memory.flag(at::kIrqCounter)) hold_until(context.machine.now() + kNap, context);
}

}  // namespace revs
