// Steady pace. The game's loop is not locked to any clock, so on a BBC it slows down in traffic.
// Here a faster CPU is held back at five places in the loop, so that each tick lasts its true time
// and the four steps of engine pitch fall evenly within it.
#pragma once

#include <algorithm>

#include "revs/game/hook.hpp"

namespace revs {

class Pace {
 public:
  /// 3.2 times a BBC's speed. The slowest tick seen, in close traffic, needs twice.
  static constexpr int kCycleCost = 80;

  /// What the game's clock takes a tick to be, on this track.
  static Cycles true_tick(ConstMemory memory);

  void hold_tick(HookContext& game);
  /// `step` is 0 to 3.
  void hold_sound_step(int step, HookContext& game) const;
  static void hold_crash(HookContext& game);

  Cycles tick_start() const { return tick_start_; }
  /// Keeps in step with another machine that began the same tick then, if that was later.
  void follow(Cycles tick_start) { tick_start_ = std::max(tick_start_, tick_start); }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(tick_start_);
    archive.require_time(tick_start_);
  }

 private:
  Cycles tick_start_ = 0;  // when it was due, so that small delays do not add up
};

}  // namespace revs
