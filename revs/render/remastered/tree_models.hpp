// The few trees of which every wood is made. Each is flattened once for a camera, and then drawn
// many times over at different sizes.
#pragma once

#include <array>

#include "revs/render/remastered/mesh.hpp"
#include "revs/render/remastered/stage.hpp"

namespace revs::remastered {

/// A tree is this high in its own terms.
constexpr int kTreeBits = 10;

/// As it looks from one direction. x is to the right of its foot, and y above it.
struct FlatTree {
  struct Outline {
    std::array<ScreenPoint, 8> corners;
    u8 count;
    int sunshine;  // in 256ths
  };

  Outline crown;      // from afar
  Outline highlight;  // its sunny part
  std::size_t facet_count;
  std::array<Outline, 44> facets;  // from close to, the furthest first
};

class TreeModels {
 public:
  static constexpr int kBroadleaves = 3;
  static constexpr int kCount = kBroadleaves + 1;  // and a pine

  TreeModels();
  void flatten(const Stage& stage, std::array<FlatTree, kCount>& trees) const;

 private:
  struct Clump {
    Mesh mesh;
    Point middle;
  };

  std::array<std::array<Clump, 3>, kCount> clumps_;
};

}  // namespace revs::remastered
