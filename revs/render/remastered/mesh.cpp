#include "revs/render/remastered/mesh.hpp"

namespace revs::remastered {
namespace {

Point normal_of(Span<const Point> points) {
  // This crosses two diagonals, or two sides of a triangle.
  const std::size_t count = points.size();
  return normal_to(points[count / 2] - points[0], points[count * 3 / 4] - points[count / 4]);
}

}  // namespace

void Mesh::add(Span<const Point> points, int material, const Point& outwards) {
  Point normal = normal_of(points);
  if (dot(direction_of(outwards), normal) < 0) normal = Point{} - normal;
  i32 offset = 0;
  const auto first = static_cast<u16>(corners.size());
  for (const Point& point : points) {
    const auto same = [&point](const Point& v) {
      return v.x == point.x && v.y == point.y && v.z == point.z;
    };
    const auto found = std::find_if(vertices.begin(), vertices.end(), same);
    corners.push_back(static_cast<u8>(found - vertices.begin()));
    if (found == vertices.end()) vertices.push_back(point);
    offset += dot(point, normal);
  }
  faces.push_back({normal, offset / static_cast<i32>(points.size()), first,
                   static_cast<u8>(points.size()), static_cast<u8>(material)});
}

void Mesh::add_two_sided(std::initializer_list<Point> points, int material) {
  const Point normal = normal_of({points.begin(), points.size()});
  add(points, material, normal);
  add(points, material, Point{} - normal);
}

}  // namespace revs::remastered
