// A race that nobody drives, for when there is no game to show. It follows from the time alone, so
// it needs no state.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "revs/model/scene.hpp"

namespace revs {

struct Venue {
  const Circuit& circuit;
  const Artwork& artwork;
};

class Demonstration {
 public:
  Demonstration();

  /// With no venue, on a circuit of the core's own. It is valid until the next call.
  Scene scene(const Venue* venue, Cycles now);

 private:
  void plan_lap(const Circuit& circuit);
  CarPlace place(int driver, Cycles now) const;

  std::unique_ptr<Circuit> own_circuit_;
  Artwork artwork_;
  Tick tick_;

  std::optional<u32> planned_for_;  // a circuit's checksum
  std::vector<i32> times_;          // at which a car reaches each segment, in microseconds
  std::vector<i32> line_;           // and where it is across the road
};

}  // namespace revs
