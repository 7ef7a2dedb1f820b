// The road that a track file really holds, in metres, and its corners.
#pragma once

#include <string>
#include <vector>

#include "revs/circuit/track_plan.hpp"
#include "tools/circuit/loop.hpp"

namespace circuit {

struct Corner {
  int apex;        ///< The segment by which half of the turn is done.
  double degrees;  ///< Positive to the left.
  double radius;   ///< The least, at the road's centre, in metres.
};

struct Road {
  /// Refuses anything but a whole track file from the project's own writer.
  explicit Road(revs::Bytes file);

  /// Bends that turn at least 20 degrees one way, at a radius under 450 m, in order from the start.
  std::vector<Corner> corners() const;
  /// Such as "5.79 km, clockwise, 11 corners (7 right, 4 left), 12.2 m wide".
  std::string summary() const;

  std::string name;
  Loop centre;  ///< A point for each segment, from the start line on.
  std::vector<double> heights;
  double width = 0;
};

Point metres_of(const revs::Vector& point);

/// Refuses a file that is not an intact track, whoever made it.
void check_track_file(revs::Bytes file);

}  // namespace circuit
