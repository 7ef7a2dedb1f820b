// Smooths where the rivals are shown across the road, and works out which way each is heading. A
// line changes only once a tick, and the game's own rivals step sideways by up to a car's width.
// Lanes changes only the picture and sound, never the race. Motion owns one, and it is saved state.
#pragma once

#include <array>

#include "revs/model/fraction.hpp"
#include "revs/model/tick.hpp"

namespace revs {

class Lanes {
 public:
  struct Lane {
    i32 across;  // as in a CarPlace
    i32 drift;   // the change of `across` in a tick, smoothed further; it sets the car's heading
  };

  /// Called once a tick. `cut` means that this tick does not follow on from the last, so the
  /// history is discarded.
  void record(const Tick& tick, bool cut);
  /// Where to show a car at a time after the latest record(), which is given in ticks.
  Lane at(int car, Fraction since_tick) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(history_);
    archive.removed(2, 3, std::array<i8, kDrivers>{});  // how far each was drawn from its line
    archive(has_begun_);
  }
  bool has_begun() const { return has_begun_; }

 private:
  using Row = std::array<u8, kDrivers>;  // each car's CarPlace::across_byte()

  std::array<Row, 6> history_{};  // the latest first
  bool has_begun_ = false;
};

}  // namespace revs
