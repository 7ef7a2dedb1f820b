// Where rivals are shown across the road, from outside. The game steps them sideways by up to a
// car's width in a tick, and lets those that it hides drive through each other. This is saved
// state.
#pragma once

#include <array>

#include "revs/model/fraction.hpp"
#include "revs/model/tick.hpp"

namespace revs {

class Lanes {
 public:
  struct Lane {
    i32 across;  // as in a CarPlace
    i32 drift;   // its change in a tick, smoothed further, to point the car by
  };

  /// After a cut, nothing is smoothed with what went before.
  void record(const Tick& tick, int lap_segments, bool cut);
  /// Where to show a car at a time after the latest record(), which is given in ticks.
  Lane at(int car, Fraction since_tick) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(history_, room_, has_begun_);
  }
  bool has_begun() const { return has_begun_; }

 private:
  using Row = std::array<u8, kDrivers>;  // in 256ths of the road

  void make_room(const Tick& tick, int lap_segments);

  std::array<Row, 6> history_{};     // the latest first
  std::array<i8, kDrivers> room_{};  // how far each has moved over for another
  bool has_begun_ = false;
};

}  // namespace revs
