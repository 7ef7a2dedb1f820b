// Works out the time gaps between cars. The game times cars only at the start line, so this notes
// when each car passes each of 64 marks round the lap. Motion owns one, and it is saved state.
#pragma once

#include <optional>

#include "revs/model/tick.hpp"

namespace revs {

class Splits {
 public:
  /// Notes the marks that cars passed between `before` and `tick`, and fills in the gaps in
  /// tick.timing.
  void record(const Pose& before, Tick& tick, int lap_segments, bool cut);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(times_);
  }

 private:
  static constexpr int kMarks = 64;

  /// When a car last passed a mark, in fiftieths of a second modulo 65,536.
  std::optional<u16> time_at(int car, int mark) const;
  Hundredths gap(const Tick& tick, int leader, int follower, i32 lap) const;

  // Each time is two bytes, so that a save state can copy them all in one go. A time is 0 until the
  // car has passed.
  std::array<u8, std::size_t{2} * kDrivers * kMarks> times_{};
};

}  // namespace revs
