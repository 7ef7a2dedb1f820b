// The ghost car: a recorded lap, played back alongside the lap that the player is driving.
// live_scene.cpp makes a Ghost for each frame, from the saved GhostPath and the LapRecorder's
// progress.
#pragma once

#include "revs/model/fraction.hpp"
#include "revs/race/lap_recorder.hpp"

namespace revs {

/// All times are in ticks.
class Ghost {
 public:
  /// The path must have two points or more.
  Ghost(const GhostPath& path, const LapRecorder::Progress& lap);

  /// Where the ghost is at a time after the latest tick of the player's lap.
  GhostPath::Point at(Fraction after_tick) const;
  /// How much later than the ghost the player came to where they are.
  Fraction time_lost() const;

 private:
  Fraction time_of_reaching(LapDistance lap_distance) const;

  const GhostPath& path_;
  LapRecorder::Progress lap_;
  Fraction now_;  // the player's latest tick, as a time into the ghost's lap
};

}  // namespace revs
