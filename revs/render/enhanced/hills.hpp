// Works out what hills hide in the enhanced view. The game has no terrain, only the heights of its
// road. So Road (road.hpp) reports each crest of the road, and this takes it as the top of a broad
// hill, which hides whatever is further away and lower in the view.
#pragma once

#include <array>
#include <cstdlib>

#include "revs/render/enhanced/projection.hpp"

namespace revs {

class Hills {
 public:
  static constexpr i32 kNothingHidden = -0x200000;

  void clear(i32 horizon) {
    count_ = 0;
    skyline_ = std::min(horizon, 0);
  }

  /// Adds a crest, given the road's two edges there. When the list is full, the nearest are kept.
  void add(const Sighting& right, const Sighting& left) {
    const Crest crest = {(right.bearing + left.bearing) / 2,
                         std::abs(right.bearing - left.bearing) / 2,
                         std::max(right.distance, left.distance),
                         std::min(right.elevation, left.elevation), Outline::lowest(right, left)};
    if (count_ < crests_.size()) {
      crests_[count_++] = crest;
      return;
    }
    const auto nearer = [](const Crest& a, const Crest& b) { return a.distance < b.distance; };
    Crest& furthest = *std::max_element(crests_.begin(), crests_.end(), nearer);
    if (nearer(crest, furthest)) furthest = crest;
  }

  /// The elevation below which something at this bearing and distance cannot be seen.
  i32 cover(const Sighting& thing) const {
    return highest_before(thing, [](const Crest& crest) { return crest.elevation; });
  }

  /// The same for a stretch of road that spans these bearings. In this projection a crest's
  /// straight edge sags in the middle, and the road that is seen over it must come down to meet it
  /// there.
  i32 cover(const Sighting& road, i32 leftmost, i32 rightmost) const {
    return highest_before(road, [&](const Crest& crest) {
      const bool over = leftmost < crest.bearing + crest.half_width &&
                        rightmost > crest.bearing - crest.half_width;
      return over ? crest.sag : crest.elevation;
    });
  }

  /// The elevation below which the level grass round the driver hides a thing. It is for other
  /// parts of the circuit, which are hidden if they lie more than about a metre below that grass.
  i32 grass_cover(const Sighting& thing) const {
    constexpr i32 kDepth = 3 * kEyeHeight;
    return skyline_ - kLine - kDepth * kElevationScale / std::max(thing.distance, 64 * kUnit);
  }

 private:
  /// The bearing over which a hill's side falls by one unit of elevation. That is a slope of one
  /// line in 32 of the game's pixels.
  static constexpr int kFlank = 32 * kBearingOfAPixel / kLine;

  struct Crest {
    i32 bearing;
    i32 half_width;
    i32 distance;
    i32 elevation;  // of its lower end
    i32 sag;        // the elevation of its lowest point
  };

  template <class Top>
  i32 highest_before(const Sighting& thing, Top top_of) const {
    i32 highest = kNothingHidden;
    for (std::size_t i = 0; i < count_; ++i) {
      const Crest& crest = crests_[i];
      if (crest.distance >= thing.distance) continue;
      const i32 aside = std::max(0, std::abs(thing.bearing - crest.bearing) - crest.half_width);
      highest = std::max(highest, top_of(crest) - aside / kFlank);
    }
    return highest;
  }

  i32 skyline_ = 0;
  std::size_t count_ = 0;
  std::array<Crest, 8> crests_{};
};

}  // namespace revs
