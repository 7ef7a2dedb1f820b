// Converts between a drawing's own coordinates and metres east and north on flat ground.
#pragma once

#include <string>

#include "tools/circuit/read/drawing.hpp"

namespace circuit {

class Ground {
 public:
  Ground() = default;
  /// Degrees are projected onto a plane that touches the Earth near `line`. A drawing with no scale
  /// gets the one that makes `line` the length of a typical lap.
  Ground(Drawing::Units units, const DrawnLine& line);

  Point to_metres(Point drawn) const;
  /// A place as the user's file would give it, for a message.
  std::string describe(Point metres) const;

  Drawing::Units units() const { return units_; }

 private:
  Drawing::Units units_ = Drawing::Units::kMetres;
  Point origin_;
  Point metres_per_unit_{1, 1};
};

}  // namespace circuit
