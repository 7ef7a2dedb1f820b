// Trees, planted by rule wherever they are clear of every road and building.
#pragma once

#include <vector>

#include "revs/render/remastered/land.hpp"
#include "revs/render/remastered/props.hpp"
#include "revs/render/remastered/tree_models.hpp"

namespace revs::remastered {

class Woods {
 public:
  struct Tree {
    Point foot;
    i32 height;
    Rgb shade;
    Rgb light;
    u8 model;
    u8 reach;  // it is seen from this many 256ths of the view's distance
    bool shades_grass;
  };

  Woods(const Course& course, const Land& land, const Props& props, const Theme& theme);

  Span<const Tree> trees() const { return trees_; }
  /// Its branches reach this far from its trunk.
  static constexpr i32 spread(const Tree& tree) { return tree.height * 48 / 100; }

  /// Before any cell is drawn for a camera; its mirrors need not.
  void face(const Stage& stage) { models_.flatten(stage, flat_); }
  void draw_cell(const Stage& stage, int cell, i32 distance) const;

 private:
  void draw(const Stage& stage, const Tree& tree, const Point& foot, i32 distance) const;

  TreeModels models_;
  std::array<FlatTree, TreeModels::kCount> flat_{};
  std::vector<Tree> trees_;  // by cell, and within one by reach
  std::vector<u32> first_;   // for each cell
};

}  // namespace revs::remastered
