// A race that nobody drives, shown when there is no game to show. It makes a Scene without running
// the game. Every position is a function of the time alone, so it needs no saved state.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "revs/model/scene.hpp"

namespace revs {

/// A circuit from the player's disc, with the game's drawings, for the demonstration to run on.
struct Venue {
  const Circuit& circuit;
  const Artwork& artwork;
};

class Demonstration {
 public:
  Demonstration();

  /// With no venue, the race is on the core's own circuit. The scene is valid until the next call.
  Scene scene(const Venue* venue, Cycles now);

 private:
  void plan_lap(const Circuit& circuit);
  CarPlace place(int driver, Cycles now) const;

  std::unique_ptr<Circuit> own_circuit_;
  Artwork artwork_;
  Tick tick_;

  std::optional<u32> planned_for_;  // a circuit's checksum
  std::vector<i32> times_;          // when a car reaches each segment, in microseconds
  std::vector<i32> line_;           // the CarPlace::across of the cars' line at each segment
};

}  // namespace revs
