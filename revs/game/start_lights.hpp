// The game's wait on the grid: how long it has left to run, and how to shorten it. The game counts
// down from 240 once the engine runs, and lights its lamps below 192. It stops at 160 until its
// count of ticks is a multiple of 64, and then shows green. All that takes about twelve seconds.
#pragma once

#include "revs/game/memory.hpp"

namespace revs {

/// The two bytes of the game that settle when a race starts.
struct StartLights {
  u8 count;  // at::kRaceStarting
  u8 ticks;  // the low byte of at::kMainLoopCounter

  static StartLights read(ConstMemory memory) {
    return {memory[at::kRaceStarting], memory[at::kMainLoopCounter.low]};
  }
  void write(Memory memory) const {
    memory[at::kRaceStarting] = count;
    memory[at::kMainLoopCounter.low] = ticks;
  }

  Timing::Lights lamps() const;
  /// As Timing::ticks_to_green has it.
  u8 ticks_to_green() const;
  /// The same lights, with no more than the countdown left to wait.
  StartLights hurried() const;
};

}  // namespace revs
