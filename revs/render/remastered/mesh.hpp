// A solid made of flat, convex faces, which are painted in their order if they face the eye.
#pragma once

#include <vector>

#include "revs/render/remastered/space.hpp"

namespace revs::remastered {

struct Mesh {
  static constexpr std::size_t kMostVertices = 128;

  struct Face {
    Point normal;
    i32 offset;  // of its plane from the origin, along the normal
    u16 first;   // in `corners`
    u8 count;
    u8 material;
  };

  /// It is seen from the side towards which `outwards` points.
  void add(Span<const Point> points, int material, const Point& outwards);
  void add(std::initializer_list<Point> points, int material, const Point& outwards) {
    add({points.begin(), points.size()}, material, outwards);
  }
  /// A thin plate, seen from both sides.
  void add_plate(std::initializer_list<Point> points, int material);

  std::vector<Point> vertices;
  std::vector<u8> corners;  // places in `vertices`
  std::vector<Face> faces;
};

}  // namespace revs::remastered
