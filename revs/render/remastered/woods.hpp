// The trees of the remastered view. They are planted by rule wherever they are clear of every road
// and building, and stored by the cell of the Land that they stand in. tree_models.hpp has their
// shapes.
#pragma once

#include <vector>

#include "revs/render/remastered/land.hpp"
#include "revs/render/remastered/site_map.hpp"
#include "revs/render/remastered/tree_models.hpp"

namespace revs::remastered {

class Woods {
 public:
  struct Tree {
    Point foot;
    i32 height;
    u8 foliage;  // an index into the palette
    u8 model;
    u8 reach;           // how far off it shows, in parts of a Fraction of the viewport's far()
    bool shades_grass;  // it is near enough to the road to be given a shadow
  };

  /// The palette has the theme's leaves and then its needles, each in this many tones.
  static constexpr int kTones = 3;
  static constexpr int kKindsOfLeaf = std::tuple_size_v<decltype(Countryside::Trees::leaves)>;

  /// Plants the next cell of the land, and returns how many of its plots had to be looked into.
  int plant_cell(const Course& course, const Land& land, const SiteMap& sites, const Theme& theme);
  bool is_planted(const Land& land) const {
    return static_cast<int>(first_.size()) > land.cell_count();
  }

  Span<const Tree> trees() const { return trees_; }
  /// How far a tree's branches reach from its trunk.
  static constexpr i32 spread(const Tree& tree) { return tree.height * 58 / 100; }

  /// Flattens and lights the models for a camera. Call this before draw_cell().
  void turn_to(const Viewport& viewport);
  /// Tells the viewport what the trees of a cell hide.
  void cover_with_cell(const Viewport& viewport, int cell) const;
  void draw_cell(const Viewport& viewport, int cell, i32 distance) const;

 private:
  void draw(const Viewport& viewport, const Tree& tree, const Point& foot, i32 distance) const;

  struct Foliage {
    Rgb shade;
    Rgb light;  // in full sun
  };

  std::array<Foliage, std::size_t{kKindsOfLeaf + 1} * kTones> palette_{};
  TreeModels models_;
  std::array<FlatTree, TreeModels::kCount> flat_{};
  std::vector<Tree> trees_;       // by cell, and within a cell with the greatest reach first
  std::vector<u32> first_ = {0};  // the index in trees_ of each cell's first, and then their end
};

}  // namespace revs::remastered
