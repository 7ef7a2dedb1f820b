// How near scenery comes to a road, measured against the circuit itself and not the drawn course.
#pragma once

#include <cmath>
#include <vector>

#include "revs/render/remastered/scenery.hpp"

namespace support {

/// In millimetres. Trees count to the tips of their branches, and buildings up to a lorry's height.
inline double least_clearance(const revs::Circuit& circuit) {
  using namespace revs::remastered;
  const Scenery scenery(circuit);
  struct Disc {
    Point middle;
    double radius;
  };
  std::vector<Disc> road;
  for (int segment = 0; segment < circuit.length(); ++segment) {
    const revs::Vector middle = circuit.position({segment * revs::CarPlace::kSegment, 2048});
    const revs::Vector across = circuit[segment].across;
    road.push_back({scenery.course.unwrap(middle, 2 * segment),
                    std::hypot(from_game(across.x), from_game(across.z)) / 2});
  }
  double least = 1e9;
  const auto measure = [&](const Point& place, double spread) {
    for (const Disc& disc : road) {
      const double x = place.x - disc.middle.x;
      const double z = place.z - disc.middle.z;
      if (x > 40'000 || x < -40'000 || z > 40'000 || z < -40'000) continue;
      if (spread > 0 || place.y < disc.middle.y + 4 * kMetre)
        least = std::min(least, std::hypot(x, z) - disc.radius - spread);
    }
  };
  for (const Woods::Tree& tree : scenery.woods.trees()) measure(tree.foot, Woods::spread(tree));
  for (const Props::Prop& prop : scenery.props.all()) {
    for (const Props::Face& face : prop.faces) {
      if (face.size < Props::Face::kAlways) continue;
      for (const Props::Packed& corner : face.corners) measure(prop.centre + corner.unpacked(), 0);
    }
  }
  return scenery.woods.trees().size() > 100 && scenery.props.all().size() > 100 ? least : -1;
}

}  // namespace support
