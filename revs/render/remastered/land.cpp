#include "revs/render/remastered/land.hpp"

#include <utility>

namespace revs::remastered {
namespace {

/// The land extends this far beyond the road on every side.
constexpr i32 kBorder = 560 * kMetre;

/// The roads around a place.
struct NearbyRoads {
  i32 height;  // their mean, with the nearest counting most
  i32 lowest;  // the least height of those that are close by
  i32 gap;     // the distance to the nearest
};

/// The road is measured at every `stride` stations where it is close, and more coarsely elsewhere.
NearbyRoads nearby_roads(const Course& course, const Point& place, int stride) {
  constexpr int kLength = 48;  // in stations, of the lengths that the road is taken in
  constexpr i32 kHalfLength = kLength / 2 * Station::kSpacing;
  constexpr i32 kClose = 70 * kMetre;
  constexpr int kMostLengths = kMaxSegments * Station::kInASegment / kLength + 1;
  const int size = course.size();
  const auto middle_of = [size](int first) { return std::min(first + kLength / 2, size - 1); };
  std::array<i32, kMostLengths> distances;
  NearbyRoads found = {0, INT32_MAX, INT32_MAX};
  for (int first = 0, length = 0; first < size; first += kLength, ++length) {
    distances[length] = ground_distance(place - course[middle_of(first)].centre);
    found.gap = std::min(found.gap, distances[length]);
  }

  i64 sum = 0;
  i64 weights = 0;
  const auto add = [&](i32 height, i32 distance, int stations) {
    // The weight falls with the fourth power of the distance, in rough metres, and levels off
    // within 10.
    const u32 metres = static_cast<u32>(distance) >> 10;
    const u32 root = (1U << 26) / (metres * metres + 100) + 1;
    const i64 weight = static_cast<i64>(u64{root} * root >> 8) * stations + 1;
    sum += weight * height;
    weights += weight;
  };
  const i32 furthest = 3 * found.gap + kHalfLength;  // further roads would hardly count
  for (int first = 0, length = 0; first < size; first += kLength, ++length) {
    if (distances[length] > kClose + kHalfLength) {
      if (distances[length] <= furthest)
        add(course[middle_of(first)].centre.y, distances[length], kLength);
      continue;
    }
    for (int i = first; i < std::min(first + kLength, size); i += stride) {
      const Point& road = course[i].centre;
      const i32 distance = ground_distance(place - road);
      found.gap = std::min(found.gap, distance);
      if (distance < kClose) found.lowest = std::min(found.lowest, road.y);
      add(road.y, distance, stride);
    }
  }
  found.height = static_cast<i32>(sum / std::max<i64>(weights, 1));
  return found;
}

/// Away from the road, blocks of cells share a crop, to look like fields.
Rgb crop_of(const Countryside::Ground& ground, int column, int row, i32 gap) {
  constexpr int kKindsOfField = 7;
  if (gap < 120 * kMetre) return ground.meadow;
  const std::size_t kind = random_below(kKindsOfField, column / 3, (row + column / 3) / 2);
  return kind < ground.crops.size()    ? ground.crops[kind]
         : kind == ground.crops.size() ? ground.lawn[0]
                                       : ground.meadow;
}

}  // namespace

Land::Land(const Course& course)
    : origin_(course.least() - Point{kBorder, 0, kBorder}),
      columns_((course.most().x + kBorder - origin_.x) / kCell),
      rows_((course.most().z + kBorder - origin_.z) / kCell),
      grass_edges_(course.size()) {}

void Land::add_row(const Course& course, int hills) {
  constexpr int kStride = 8;
  const int row = static_cast<int>(heights_.size()) / (columns_ + 1);
  for (int column = 0; column <= columns_; ++column) {
    const Point place = origin_ + Point{column * kCell, 0, row * kCell};
    const NearbyRoads roads = nearby_roads(course, place, kStride);
    // Broad hills have smaller ones on them. They flatten out near a road, where the grid must
    // stay below the asphalt.
    constexpr i32 kBroadHills = 43'520;  // from the lowest ground to the highest
    constexpr i32 kSmallHills = 7'680;
    constexpr i32 kBelowRoad = 400;
    const i32 hill = noise(place, 330 * kMetre, 1).of(kBroadHills) +
                     noise(place, 110 * kMetre, 2).of(kSmallHills) - 6 * kMetre;
    const Fraction remoteness = smoothstep(60 * kMetre, 420 * kMetre, roads.gap);
    heights_.push_back(std::min(roads.height, roads.lowest) - kBelowRoad +
                       remoteness.of(hill * hills / 100));
    gaps_.push_back(roads.gap);
  }
}

// In the open, the grass ends on the grid. Where it meets another road's grass instead, both edges
// must be at the same height, so they take the mean of the nearby roads'.
void Land::add_grass(const Course& course, Side side) {
  constexpr int kStride = 4;
  const auto edge_height = [&](int station) {
    const i32 room = course[station].roadsides[side].room;
    const Point place = course[station].beside(side, room);
    const Fraction open = smoothstep(34 * kMetre, 44 * kMetre, room);
    return open == kWhole
               ? grid_height(place)
               : lerp(nearby_roads(course, place, kStride).height, grid_height(place), open);
  };
  i32 next = edge_height(0);
  i32 last = next;
  for (int i = 0; i < course.size(); ++i) {
    if (i % kStride == 0) last = std::exchange(next, edge_height(i + kStride));
    Point edge = course[i].beside(side, course[i].roadsides[side].room);
    edge.y = lerp(last, next, Fraction::ratio(i % kStride, kStride));
    grass_edges_[i][side] = {edge, edge.y - grid_height(edge)};
  }
}

i32 Land::grid_height(const Point& place) const {
  const i32 x = std::clamp(place.x - origin_.x, 0, columns_ * kCell - 1);
  const i32 z = std::clamp(place.z - origin_.z, 0, rows_ * kCell - 1);
  const auto height = [&](int across, int along) {
    return corner(x / kCell + across, z / kCell + along).y;
  };
  // Interpolate across whichever of the cell's two triangles holds the place.
  const Fraction u = ramp(0, kCell, x % kCell);
  const Fraction v = ramp(0, kCell, z % kCell);
  const i32 side = u > v ? height(1, 0) : height(0, 1);
  return lerp(height(0, 0), side, std::max(u, v)) + lerp(0, height(1, 1) - side, std::min(u, v));
}

i32 Land::height(const Course& course, const Point& place) const {
  const std::optional<Course::Nearest> road = course.nearest(place);
  if (!road) return grid_height(place);
  const Station& station = course[road->station];
  const Side side = dot(place - station.centre, station.right) > 0 ? Side::kRight : Side::kLeft;
  const Station::Roadside& roadside = station.roadsides[side];
  if (road->gap > roadside.room + 2 * kMetre) return grid_height(place);
  return lerp(station.centre.y, grass_edge(road->station, side).edge.y,
              ramp(roadside.barrier, roadside.room + 1, road->gap));
}

// Near the limit of the view the land sinks to the horizon, so that no hill appears suddenly.
void Land::draw(const Viewport& viewport) const {
  const auto seen = [&](const Point& place) {
    Point point = viewport.to_camera(place);
    const i32 distance = point.y > 0 ? viewport.distance_to(place) : 0;
    if (distance > viewport.far() * 3 / 4)
      point.y = lerp(point.y, 0, ramp(viewport.far() * 3 / 4, viewport.far(), distance));
    return viewport.vertex(point);
  };
  std::array<Viewport::Vertex, 4> points{};
  int last_cell = -1;
  for_each_cell(viewport, viewport.far(), [&](int cell, i32 distance) {
    const int column = cell % columns_;
    const int row = cell / columns_;
    // A cell shares two corners with the one before it in its row.
    const bool follows = column > 0 && last_cell == cell - 1;
    last_cell = cell;
    points[0] = follows ? points[1] : seen(corner(column, row));
    points[2] = follows ? points[3] : seen(corner(column, row + 1));
    points[1] = seen(corner(column + 1, row));
    points[3] = seen(corner(column + 1, row + 1));
    if (viewport.clip_to_visible(points[0], points[1], points[2], points[3]))
      draw_cell(viewport, cell, distance, points);
  });
}

void Land::draw_cell(const Viewport& viewport, int cell, i32 distance,
                     const std::array<Viewport::Vertex, 4>& points) const {
  const int column = cell % columns_;
  const int row = cell / columns_;
  const std::array<Point, 4> corners = {corner(column, row), corner(column + 1, row),
                                        corner(column, row + 1), corner(column + 1, row + 1)};
  // Each triangle is lighter or darker as it slopes towards the sun or away.
  const Rgb crop = crop_of(viewport.theme().ground, column, row, cell_gap(cell));
  const auto colour = [&](i32 rise_in_x, i32 rise_in_z) {
    constexpr i32 kRiseForEachPercent = kCell / 90;
    const int darker = dot({rise_in_x, 0, rise_in_z}, viewport.sun()) / kRiseForEachPercent;
    return ground_pixel(
        viewport.hazy(tone(crop, std::max(100 - darker, 0)), viewport.haze(distance)));
  };
  const auto triangle = [&](const Viewport::Vertex& third, i32 rise_in_x, i32 rise_in_z) {
    viewport.quad(points[0], third, points[3], points[3], colour(rise_in_x, rise_in_z));
  };
  triangle(points[1], corners[1].y - corners[0].y, corners[3].y - corners[1].y);
  triangle(points[2], corners[3].y - corners[2].y, corners[2].y - corners[0].y);
  // A cell near a road lies under the grass beside that road, so it is sorted as further off, to be
  // painted first.
  viewport.list().end_group(distance + (cell_gap(cell) < 100 * kMetre ? 2 * kCell : kCell * 3 / 4));
}

}  // namespace revs::remastered
