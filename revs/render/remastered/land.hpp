// The countryside: a coarse grid of heights, which the road's own grass slopes down or up to meet.
#pragma once

#include <vector>

#include "revs/render/remastered/course.hpp"
#include "revs/render/remastered/stage.hpp"

namespace revs::remastered {

class Land {
 public:
  static constexpr i32 kCell = 56 * kMetre;

  Land(const Course& course, const Theme& theme);

  int cell_count() const { return columns_ * rows_; }
  /// Its corner with the least x and z.
  Point cell_origin(int cell) const { return corner(cell % columns_, cell / columns_); }
  /// Roughly, from its middle to any road.
  i32 cell_gap(int cell) const { return cells_[cell].gap; }

  /// Of the ground, whether that is the grid or the road's grass.
  i32 height(const Course& course, const Point& place) const;
  /// Where the road's grass ends.
  struct Hem {
    Point edge;
    i32 drop;  // to the grid, beside a road that is high above another
  };
  const Hem& hem(int station, Hand hand) const { return hems_[station][hand]; }

  /// Calls `visit(cell, distance)` for each that may be in view.
  template <class Visit>
  void for_each_cell(const Stage& stage, Visit visit) const {
    const Point eye = stage.lens().eye - origin_;
    const auto within = [](i32 place, int count) {
      return std::clamp(place / kCell, 0, count - 1);
    };
    for (int row = within(eye.z - stage.far(), rows_); row <= within(eye.z + stage.far(), rows_);
         ++row) {
      for (int column = within(eye.x - stage.far(), columns_);
           column <= within(eye.x + stage.far(), columns_); ++column) {
        const Point way = Point{column * kCell + kCell / 2, 0, row * kCell + kCell / 2} - eye;
        const i32 distance = range(way);
        if (distance < stage.far() + kCell && stage.sees(stage.turn(way), kCell))
          visit(row * columns_ + column, distance);
      }
    }
  }
  void draw_cell(const Stage& stage, int cell, i32 distance) const;

 private:
  struct Cell {
    std::array<Rgb, 2> colours;  // of its two triangles
    i32 gap;
  };

  Point corner(int column, int row) const {
    return {origin_.x + column * kCell, heights_[row * (columns_ + 1) + column],
            origin_.z + row * kCell};
  }
  i32 grid_height(const Point& place) const;
  void colour_cells(const Theme& theme, const std::vector<i32>& gaps);
  void find_hems(const Course& course);

  Point origin_;
  int columns_;
  int rows_;
  std::vector<i32> heights_;
  std::vector<Cell> cells_;
  std::vector<std::array<Hem, 2>> hems_;
};

}  // namespace revs::remastered
