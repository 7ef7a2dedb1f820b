// Records which ground is built on, so that landmarks and trees keep off it. It is needed only
// while a circuit's scenery is being made.
#pragma once

#include <algorithm>
#include <vector>

#include "revs/render/remastered/course.hpp"

namespace revs::remastered {

class SiteMap {
 public:
  explicit SiteMap(const Course& course)
      : origin_(course.least() - Point{kBorder, 0, kBorder}),
        columns_((course.most().x + kBorder - origin_.x) / kSquare),
        rows_((course.most().z + kBorder - origin_.z) / kSquare),
        taken_(static_cast<std::size_t>(columns_) * rows_) {}

  void take(const Point& centre, i32 radius) {
    for_each_square(centre, radius, [this](std::size_t square) { taken_[square] = true; });
  }

  bool is_free(const Point& centre, i32 radius) const {
    bool free = true;
    for_each_square(centre, radius, [&](std::size_t square) { free = free && !taken_[square]; });
    return free;
  }

 private:
  static constexpr i32 kSquare = 8192;
  /// Nothing is built further than this beyond the road.
  static constexpr i32 kBorder = 160 * kMetre;

  /// Visits each square whose middle is within half a square of a circle.
  template <class Visit>
  void for_each_square(const Point& centre, i32 radius, Visit visit) const {
    const Point at = centre - origin_;
    const int last_row = std::min((at.z + radius) / kSquare, rows_ - 1);
    const int last_column = std::min((at.x + radius) / kSquare, columns_ - 1);
    for (int row = std::max(at.z - radius, 0) / kSquare; row <= last_row; ++row) {
      for (int column = std::max(at.x - radius, 0) / kSquare; column <= last_column; ++column) {
        const Point middle = {column * kSquare + kSquare / 2, 0, row * kSquare + kSquare / 2};
        if (ground_distance(middle - at) < radius + kSquare / 2)
          visit(static_cast<std::size_t>(row) * columns_ + column);
      }
    }
  }

  Point origin_;
  int columns_;
  int rows_;
  std::vector<bool> taken_;
};

}  // namespace revs::remastered
