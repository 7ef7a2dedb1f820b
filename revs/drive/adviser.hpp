// Notices a driver who is stuck, such as stalled or facing the wrong way, and chooses the hint that
// would help. Each Player has one. It runs whether or not hints are shown, so that the option for
// them does not change the save state.
#pragma once

#include "revs/model/help.hpp"
#include "revs/model/tick.hpp"

namespace revs {

class Adviser {
 public:
  /// Called once a tick, with the command as the player gave it, before the aids amend its pedals.
  void watch(const CarState& car, const Backdrop& backdrop, const Command& command,
             const SeatSettings& settings);

  Advice advice() const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(need_, ticks_);
    archive.require(need_ <= Advice::kMenu);
  }

 private:
  Advice need_ = Advice::kNone;
  u8 ticks_ = 0;  // how long that need has lasted
};

}  // namespace revs
