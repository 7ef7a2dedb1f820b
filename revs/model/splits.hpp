// When each car last passed each of many marks round the lap, for the gaps between cars. The game
// times them only at the line. This is saved state.
#pragma once

#include <optional>

#include "revs/model/tick.hpp"

namespace revs {

class Splits {
 public:
  /// Notes the marks that were passed between two ticks, and fills in the later one's gaps.
  void record(const Pose& before, Tick& tick, int lap_segments, bool cut);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(times_);
  }

 private:
  static constexpr int kMarks = 64;

  /// In fiftieths of a second, which wrap.
  std::optional<u16> time_at(int car, int mark) const;
  Hundredths gap(const Tick& tick, int leader, int follower, i32 lap) const;

  // Pairs of bytes, which states copy quickly; 0 until the car has passed.
  std::array<u8, std::size_t{2} * kDrivers * kMarks> times_{};
};

}  // namespace revs
