// The four models of which every wood (woods.hpp) is made. There are too many trees to project each
// in 3D. Instead each model is flattened to 2D once for a picture, as the camera sees it, and then
// drawn many times over at different sizes.
#pragma once

#include <array>

#include "revs/render/remastered/mesh.hpp"
#include "revs/render/remastered/viewport.hpp"

namespace revs::remastered {

/// A model's height is two to the power of this, in its own units.
constexpr int kTreeBits = 10;

/// A tree as it looks from one direction, in the model's units: x to the right of its foot, and y
/// above it.
struct FlatTree {
  struct Outline {
    std::array<ScreenPoint, 8> corners;
    u8 count;
    Fraction sunshine;
    ScreenBox box{};  // around the corners
  };

  static constexpr Outline kTrunk = {
      {{{-26, -60}, {26, -60}, {22, 300}, {-22, 300}}}, 4, {}, {{-26, -60}, {26, 300}}};

  Outline crown;                   // a distant tree is drawn as this one outline
  Outline highlight;               // and its sunny part
  ScreenBox bounds;                // of all of it
  std::array<ScreenBox, 4> cores;  // rectangles that are wholly inside its leaves
  std::size_t facet_count;
  std::array<Outline, 44> facets;  // a near tree is drawn as these, the furthest first
};

class TreeModels {
 public:
  static constexpr int kBroadleaves = 3;
  static constexpr int kCount = kBroadleaves + 1;  // and a pine

  TreeModels();
  void flatten(const Viewport& viewport, std::array<FlatTree, kCount>& trees) const;

 private:
  /// A ball of leaves, or one tier of a pine.
  struct Clump {
    Mesh mesh;
    Point middle;
    i32 radius;
  };

  std::array<std::array<Clump, 3>, kCount> clumps_;
};

}  // namespace revs::remastered
