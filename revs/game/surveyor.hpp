// Reads the whole Circuit, and the game's drawings, out of a machine that has loaded a track. The
// track file cannot simply be parsed: the game only ever holds 40 segments of road, and some tracks
// compute theirs with code of their own. So the game's own routine is run for a lap, on a copy of
// the machine. race/survey.hpp spreads that work over several frames.
#pragma once

#include <utility>

#include "emu/bbc/machine.hpp"
#include "revs/model/artwork.hpp"
#include "revs/model/circuit.hpp"

namespace revs {

/// Calls the game's GetTrackSegment over and over, and notes each segment that it adds to the
/// game's ring of 40.
class Surveyor {
 public:
  /// The machine is only a placeholder, which begin() overwrites.
  explicit Surveyor(emu::Machine machine) : machine_(std::move(machine)) {}

  /// The game must have reached its first menu.
  void begin(const emu::Machine& machine, Circuit& circuit);
  /// Lays about thirty more segments.
  void advance(Circuit& circuit);
  bool done() const { return calls_left_ == 0 || machine_.now() >= limit_; }

 private:
  class Caller;

  emu::Machine machine_;
  int calls_left_ = 0;
  Cycles limit_ = 0;
};

Artwork read_artwork(const emu::Machine& machine);

}  // namespace revs
