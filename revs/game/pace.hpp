// Runs the game at a steady pace. Its main loop is not locked to any clock, so on a real BBC Micro
// it slows down in traffic. The core runs the CPU faster, and Pace holds it back at five hooks in
// the loop. Each tick then lasts its true time, and the four changes of engine pitch are evenly
// spaced within it.
#pragma once

#include <algorithm>

#include "revs/game/hook.hpp"

namespace revs {

class Pace {
 public:
  /// This cost of a cycle, out of Machine::kNormalCycleCost, runs the CPU at 3.2 times a BBC's
  /// speed. The slowest tick seen, in close traffic, needs twice a BBC's.
  static constexpr int kCycleCost = 80;

  /// The length that the game's own clock assumes a tick to have, on this track.
  static Cycles true_tick(ConstMemory memory);

  /// Holds the CPU until the next tick is due.
  void hold_tick(HookContext& context);
  /// Holds the CPU until a change of engine pitch is due. `step` is 0 to 3.
  void hold_sound_step(int step, HookContext& context) const;
  /// Lets the CPU sleep through the game's delay after a crash, which is a busy loop.
  static void hold_crash(HookContext& context);

  Cycles tick_start() const { return tick_start_; }
  /// Keeps in step with another machine, by adopting its start time for this tick if that was
  /// later.
  void follow(Cycles tick_start) { tick_start_ = std::max(tick_start_, tick_start); }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(tick_start_);
    archive.require_time(tick_start_);
  }

 private:
  Cycles tick_start_ = 0;  // when the tick was due, so that small delays do not add up
};

}  // namespace revs
