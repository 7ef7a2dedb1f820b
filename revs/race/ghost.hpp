// A recorded lap, replayed against the one under way.
#pragma once

#include "revs/model/fraction.hpp"
#include "revs/race/lap_recorder.hpp"

namespace revs {

/// All times are in ticks.
class Ghost {
 public:
  /// The path must have two points or more.
  Ghost(const GhostPath& path, const LapRecorder::Progress& lap);

  /// Where it is, this long after the lap's latest tick.
  GhostPath::Point at(Fraction after_tick) const;
  /// How much later than the ghost the player came to where they are.
  Fraction time_lost() const;

 private:
  Fraction time_of_reaching(LapDistance lap_distance) const;

  const GhostPath& path_;
  LapRecorder::Progress lap_;
  Fraction now_;  // on the ghost's own lap
};

}  // namespace revs
