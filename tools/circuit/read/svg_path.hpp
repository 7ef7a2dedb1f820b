// The two small languages inside an SVG's attributes: path data and transforms (SVG 1.1, sections
// 8.3 and 7.6). Both functions throw Refusal, naming the character at fault.
#pragma once

#include <string_view>
#include <vector>

#include "tools/circuit/point.hpp"

namespace circuit {

/// An affine map: where the two axes and the origin go.
struct Transform {
  Point x_axis{1, 0};
  Point y_axis{0, 1};
  Point origin;

  Point operator()(Point p) const { return origin + p.real() * x_axis + p.imag() * y_axis; }
  /// The map that applies `inner` first, and then this.
  Transform operator*(const Transform& inner) const {
    return {(*this)(inner.x_axis) - origin, (*this)(inner.y_axis) - origin, (*this)(inner.origin)};
  }
};

Transform parse_transform(std::string_view text);

/// Returns each subpath as a row of points, with curves cut into short lines.
std::vector<std::vector<Point>> flatten_path(std::string_view data);

}  // namespace circuit
