// Notices a driver who is stuck. It runs whether or not hints are shown, so that the option for
// them changes no state.
#pragma once

#include "revs/model/help.hpp"
#include "revs/model/tick.hpp"

namespace revs {

class Adviser {
 public:
  /// Once a tick, with the command as the player gave it.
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
  u8 ticks_ = 0;  // for which it has lasted
};

}  // namespace revs
