// The terrain of the remastered view. The game has none, so this invents a coarse grid of heights
// that follows the road nearby and rises into hills further off. Each cell is two triangles. The
// grass beside the road is drawn by road.hpp, and slopes up or down to meet this grid.
#pragma once

#include <vector>

#include "revs/render/remastered/course.hpp"
#include "revs/render/remastered/viewport.hpp"

namespace revs::remastered {

class Land {
 public:
  static constexpr i32 kCell = 56 * kMetre;

  Land() = default;
  /// Begins the land. Call add_row() until has_rows(), and then add_grass() for each side.
  explicit Land(const Course& course);
  /// `hills` is their height, in percent of the usual.
  void add_row(const Course& course, int hills);
  bool has_rows() const {
    return static_cast<int>(heights_.size()) == (rows_ + 1) * (columns_ + 1);
  }
  void add_grass(const Course& course, Side side);
  int columns() const { return columns_; }

  int cell_count() const { return columns_ * rows_; }
  /// The corner of a cell that has the least x and z.
  Point cell_origin(int cell) const { return corner(cell % columns_, cell / columns_); }
  /// The rough distance from a cell's middle to the nearest road.
  i32 cell_gap(int cell) const {
    const int first_corner = cell + cell / columns_;
    return (gaps_[first_corner] + gaps_[first_corner + columns_ + 2]) / 2;
  }

  /// The height of the ground, whether that is the grid or the grass beside the road.
  i32 height(const Course& course, const Point& place) const;
  /// The outer edge of the grass beside the road, at one station.
  struct GrassEdge {
    Point edge;
    i32 drop;  // how far it is above the grid, as beside a road that is high above another
  };
  const GrassEdge& grass_edge(int station, Side side) const { return grass_edges_[station][side]; }

  /// Calls `visit(cell, distance)` for each cell within about `range` that may be in view.
  template <class Visit>
  void for_each_cell(const Viewport& viewport, i32 range, Visit visit) const {
    const Point eye = viewport.camera().eye - origin_;
    const auto within = [](i32 place, int count) {
      return std::clamp(place / kCell, 0, count - 1);
    };
    const int first_column = within(eye.x - range, columns_);
    const int last_column = within(eye.x + range, columns_);
    const Point step = viewport.rotate({kCell, 0, 0});
    for (int row = within(eye.z - range, rows_); row <= within(eye.z + range, rows_); ++row) {
      Point way = Point{first_column * kCell + kCell / 2, 0, row * kCell + kCell / 2} - eye;
      Point seen = viewport.rotate(way);
      for (int column = first_column; column <= last_column;
           ++column, way.x += kCell, seen = seen + step) {
        if (!viewport.may_see(seen, kCell)) continue;
        const i32 distance = ground_distance(way);
        if (distance < range + kCell) visit(row * columns_ + column, distance);
      }
    }
  }
  void draw(const Viewport& viewport) const;

 private:
  void draw_cell(const Viewport& viewport, int cell, i32 distance,
                 const std::array<Viewport::Vertex, 4>& points) const;
  Point corner(int column, int row) const {
    return {origin_.x + column * kCell, heights_[row * (columns_ + 1) + column],
            origin_.z + row * kCell};
  }
  i32 grid_height(const Point& place) const;

  Point origin_;
  int columns_ = 0;
  int rows_ = 0;
  std::vector<i32> heights_;  // at the cells' corners
  std::vector<i32> gaps_;     // from each corner to the nearest road
  std::vector<PerSide<GrassEdge>> grass_edges_;
};

}  // namespace revs::remastered
