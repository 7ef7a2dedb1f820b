// A 3D model made of flat, convex faces, as used for the parts of a car and of a tree. Faces that
// turn away from the eye are skipped, and the rest are painted in the order in which they were
// added.
#pragma once

#include <vector>

#include "revs/render/remastered/space.hpp"

namespace revs::remastered {

struct Mesh {
  static constexpr std::size_t kMostVertices = 128;

  struct Face {
    Point normal;
    i32 offset;  // of its plane from the origin, along the normal
    u16 first;   // the index in `corners` of the first of its `count`
    u8 count;
    u8 material;
  };

  /// Adds a face, which is visible only from the side towards which `outwards` points.
  void add(Span<const Point> points, int material, const Point& outwards);
  void add(std::initializer_list<Point> points, int material, const Point& outwards) {
    add({points.begin(), points.size()}, material, outwards);
  }
  /// Adds a face that is visible from both sides.
  void add_two_sided(std::initializer_list<Point> points, int material);

  std::vector<Point> vertices;
  std::vector<u8> corners;  // indices in `vertices`
  std::vector<Face> faces;
};

}  // namespace revs::remastered
