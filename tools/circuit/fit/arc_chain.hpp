// A closed chain of arcs along a road's right edge, which can be relaxed onto a centre line.
#pragma once

#include <vector>

#include "revs/circuit/track_plan.hpp"
#include "tools/circuit/loop.hpp"

namespace circuit {

constexpr double kMetresInUnit = 0.038;
constexpr double kSegmentMetres = revs::kPlanSegment * kMetresInUnit;
constexpr double kRadiansInPlanAngle = 2 * kPi / revs::kPlanTurn;

struct Arc {
  static constexpr double kFewestSegments = 2;

  Point start;
  double heading = 0;   ///< At the start, in radians anticlockwise from east.
  double segments = 0;  ///< Until it is `whole`, this may have a fraction.
  double turn = 0;      ///< Over the whole arc, in radians to the left.
  bool straight = false;
  bool whole = false;

  /// The point that is `inset` metres left of the edge, at a share of the way along the arc.
  Point at(double share, double inset = 0) const;
  double curvature() const { return turn / (segments * kSegmentMetres); }
};

struct RoadLimits {
  double half_width;  ///< In metres.
  double most_left;   ///< The sharpest turn, in radians for each segment.
  double most_right;
};

class ArcChain {
 public:
  /// Begins as many short arcs near `line`, whose points must be evenly spaced.
  ArcChain(Loop line, const RoadLimits& limits);

  /// Takes steps towards the road that is nearest the line without bending more than it must. The
  /// arcs meet at tangents, keep to the limits, and stay straight or whole once they are marked so.
  void relax(int steps);

  /// The caller may merge arcs, mark them and round their lengths, and then relax the chain again.
  std::vector<Arc>& arcs() { return arcs_; }

 private:
  class Step;

  Loop line_;
  double spacing_;
  RoadLimits limits_;
  std::vector<Arc> arcs_;
  /// The limits are enforced gently at first, so that a hairpin opens out and does not buckle.
  double limit_weight_ = 20;
};

}  // namespace circuit
