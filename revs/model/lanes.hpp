// Smooths where the rivals are shown across the road. The game steps them sideways by up to a car's
// width in a tick, and lets those that are out of its view drive through each other. That would
// look wrong from an outside camera, so Lanes filters their movement and moves them apart. It
// changes only the picture and sound, never the race. Motion owns one, and it is saved state.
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
  void record(const Tick& tick, int lap_segments, bool cut);
  /// Where to show a car at a time after the latest record(), which is given in ticks.
  Lane at(int car, Fraction since_tick) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(history_, room_, has_begun_);
  }
  bool has_begun() const { return has_begun_; }

 private:
  using Row = std::array<u8, kDrivers>;  // each car's CarPlace::across_byte()

  void make_room(const Tick& tick, int lap_segments);

  std::array<Row, 6> history_{};     // the latest first
  std::array<i8, kDrivers> room_{};  // how far each car has moved over for another, in a Row's unit
  bool has_begun_ = false;
};

}  // namespace revs
