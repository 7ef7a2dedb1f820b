// The driving aids' picture of the road: where the car is on it, and which paths from there stay on
// it. A path is an arc from the car, given by its Bend. traffic.hpp does the same for the other
// cars.
#pragma once

#include "revs/model/grip.hpp"
#include "revs/model/racing_line.hpp"

namespace revs {

/// Everything outside the player's own car that the aids may look at.
struct WorldView {
  const Circuit& circuit;
  const RacingLine& line;
  const Tick& tick;
  bool two_players;  // if so, there is another car even in practice
};

/// Distances are in the game's whole units, and those across the road are from its right edge.
class RoadSense {
 public:
  static constexpr int kSegment = kSegmentLength / kUnit;

  RoadSense(const WorldView& world, const CarState& car);

  /// The car's distance round the lap, as a CarPlace::along.
  i32 along() const { return along_; }
  /// The car's distance from the right edge. Unlike the game's own figure, it is also right beyond
  /// the edges.
  int across() const { return across_; }
  int width() const { return width_; }
  /// How far to the right of the road's direction the car is going, in kTurn.
  int heading() const { return heading_; }

  /// The arc from the car to a point `ahead` along the road and `across` it. If the point is behind
  /// the car, the result is the tightest turn towards it.
  Bend bend_to(int ahead, int across) const;
  /// The path nearest to `path` that stays on the road, checked at several distances around
  /// `ahead`.
  Bend kept_on_road(Bend path, int ahead) const;
  /// The path nearest to `path` that is between `right` and `left` when it has gone `ahead`.
  Bend kept_between(Bend path, int ahead, int right, int left) const;

 private:
  const Circuit& circuit_;
  Vector position_;
  int course_;  // the direction in which the car is moving
  i32 along_;
  int across_;
  int width_;
  int heading_;
};

/// How near to the edge of the road the aids let the middle of a car go.
constexpr int kEdgeRoom = 36;

}  // namespace revs
