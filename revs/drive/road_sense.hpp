// Where a car is on the road, and the paths that lead on from there.
#pragma once

#include "revs/model/grip.hpp"
#include "revs/model/racing_line.hpp"

namespace revs {

/// All that an aid knows of the world.
struct Situation {
  const Circuit& circuit;
  const RacingLine& line;
  const Tick& tick;
  bool two_players;  // who meet even in practice
};

/// Distances are in the game's whole units, and those across the road are from its right edge.
class RoadSense {
 public:
  static constexpr int kSegment = kSegmentLength / kUnit;

  RoadSense(const Situation& world, const CarState& car);

  /// As in a CarPlace.
  i32 along() const { return along_; }
  /// Unlike the game's own figure, this goes on beyond the edges.
  int across() const { return across_; }
  int width() const { return width_; }
  /// How far to the right of the road's direction the car is going, in kTurn.
  int heading() const { return heading_; }

  /// The arc from the car to a place further on. One that is behind it gets the tightest.
  Bend bend_to(int ahead, int across) const;
  /// The path nearest to this one that keeps to the road for the next `ahead` or so.
  Bend kept_on_road(Bend path, int ahead) const;
  /// The same for one distance, and a lane of the road.
  Bend kept_between(Bend path, int ahead, int right, int left) const;

 private:
  const Circuit& circuit_;
  Vector position_;
  int course_;
  i32 along_;
  int across_;
  int width_;
  int heading_;
};

/// How near to the edge of the road the aids let the middle of a car go.
constexpr int kEdgeRoom = 36;

}  // namespace revs
