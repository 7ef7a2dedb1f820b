// A recorded lap, replayed against the one under way.
#pragma once

#include "revs/race/lap_recorder.hpp"

namespace revs {

/// Times are in 256ths of a tick.
class Ghost {
 public:
  /// The path must have two points or more.
  Ghost(const Path& path, const LapRecorder::Progress& lap);

  /// Where it is, this long after the lap's latest tick.
  Path::Point at(int time) const;
  /// How much later than the ghost the player came to where they are.
  int time_lost() const;

 private:
  int time_of_reaching(Milepost milepost) const;

  const Path& path_;
  LapRecorder::Progress lap_;
  int now_;  // on the ghost's own lap
};

}  // namespace revs
