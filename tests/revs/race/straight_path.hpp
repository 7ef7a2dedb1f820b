#pragma once

#include "revs/model/lap.hpp"

namespace support {

/// Along the x axis, 120 units and one segment to a point.
inline revs::GhostPath straight_path(int points, int first_along = 0) {
  revs::GhostPath path;
  for (int i = 0; i < points; ++i) {
    const int along = first_along + 32 * i;
    path.push_back({{along * 120 / 32 * revs::kUnit, 0, 0}, 0x4000, revs::LapDistance::of(along)});
  }
  return path;
}

}  // namespace support
