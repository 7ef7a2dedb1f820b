// Reads the whole circuit, and the game's drawings. The game only ever holds 40 segments of its
// track, and the later tracks compute theirs as they go, so its own code lays a lap here.
#pragma once

#include <utility>

#include "emu/bbc/machine.hpp"
#include "revs/model/artwork.hpp"
#include "revs/model/circuit.hpp"

namespace revs {

/// Calls GetTrackSegment over and over on a copy of the machine, and notes what it adds to the
/// ring.
class Surveyor {
 public:
  /// The machine says only which kind to make room for.
  explicit Surveyor(emu::Machine machine) : machine_(std::move(machine)) {}

  /// The game must have reached its first menu.
  void begin(const emu::Machine& machine, Circuit& circuit);
  /// Lays about thirty more segments.
  void go_on(Circuit& circuit);
  bool done() const { return calls_left_ == 0 || machine_.now() >= limit_; }

 private:
  class Caller;

  emu::Machine machine_;
  int calls_left_ = 0;
  Cycles limit_ = 0;
};

Artwork read_artwork(const emu::Machine& machine);

}  // namespace revs
