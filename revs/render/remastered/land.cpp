#include "revs/render/remastered/land.hpp"

#include <utility>

namespace revs::remastered {
namespace {

constexpr i32 kBorder = 560 * kMetre;

struct Surroundings {
  i32 height;  // the roads', with the nearest counting most
  i32 lowest;  // of those close by
  i32 gap;
};

Surroundings surroundings(const Course& course, const Point& place, int stride) {
  i64 sum = 0;
  i64 weights = 0;
  Surroundings found = {0, INT32_MAX, INT32_MAX};
  for (int i = 0; i < course.size(); i += stride) {
    const Point& road = course[i].centre;
    const i32 distance = range(place - road);
    found.gap = std::min(found.gap, distance);
    // Further roads would hardly count.
    if (distance > 4 * found.gap) continue;
    if (distance < 70 * kMetre) found.lowest = std::min(found.lowest, road.y);
    const i64 square = i64{distance >> 10} * (distance >> 10) + 1;
    const i64 weight = (i64{1} << 36) / (square * square + 10'000) + 1;
    sum += weight * road.y;
    weights += weight;
  }
  found.height = static_cast<i32>(sum / weights);
  return found;
}

}  // namespace

Land::Land(const Course& course, const Theme& theme)
    : origin_(course.least() - Point{kBorder, 0, kBorder}),
      columns_((course.most().x + kBorder - origin_.x) / kCell),
      rows_((course.most().z + kBorder - origin_.z) / kCell) {
  std::vector<i32> gaps;
  const int stride = std::max(8, course.size() / 128);
  for (int row = 0; row <= rows_; ++row) {
    for (int column = 0; column <= columns_; ++column) {
      const Point place = origin_ + Point{column * kCell, 0, row * kCell};
      const Surroundings roads = surroundings(course, place, stride);
      const i32 hill =
          noise(place, 330 * kMetre, 1) * 170 + noise(place, 110 * kMetre, 2) * 30 - 6 * kMetre;
      heights_.push_back(std::min(roads.height, roads.lowest) - 400 +
                         hill * theme.hills / 100 * ease(60 * kMetre, 420 * kMetre, roads.gap) /
                             256);
      gaps.push_back(roads.gap);
    }
  }
  colour_cells(theme, gaps);
  find_hems(course);
}

// Away from the road, blocks of cells are fields.
void Land::colour_cells(const Theme& theme, const std::vector<i32>& gaps) {
  const std::array<Rgb, 8> crops = {
      0xD9C25A,     0xB4BF4C,     0x94B946,    theme.lawn[0], tone(theme.meadow, 88),
      theme.meadow, theme.meadow, theme.meadow};
  const Point sun = theme.sun();
  for (int cell = 0; cell < cell_count(); ++cell) {
    const int column = cell % columns_;
    const int row = cell / columns_;
    const i32 gap = (gaps[cell + row] + gaps[cell + row + columns_ + 2]) / 2;
    const Rgb crop = gap > 120 * kMetre
                         ? crops[chance(crops.size(), column / 3, (row + column / 3) / 2)]
                         : theme.meadow;
    const Point first = corner(column, row);
    const Point diagonal = corner(column + 1, row + 1) - first;
    const auto shade = [&](const Point& normal) {
      return tone(crop, 100 + (dot(normal, sun) - sun.y) * 90 / kOne);
    };
    cells_.push_back({{shade(normal_to(diagonal, corner(column + 1, row) - first)),
                       shade(normal_to(corner(column, row + 1) - first, diagonal))},
                      gap});
  }
}

// Where two roads' grass meets, both hems must be at the same height: that of the roads' mean.
void Land::find_hems(const Course& course) {
  constexpr int kStride = 4;
  hems_.resize(course.size());
  for (const Hand hand : kHands) {
    const auto hem_height = [&](int station) {
      const i32 room = course[station].sides[hand].room;
      const Point place = course[station].beside(hand, room);
      const int open = ease(34 * kMetre, 44 * kMetre, room);
      return open == 256
                 ? grid_height(place)
                 : between(surroundings(course, place, kStride).height, grid_height(place), open);
    };
    i32 next = hem_height(0);
    i32 last = next;
    for (int i = 0; i < course.size(); ++i) {
      if (i % kStride == 0) last = std::exchange(next, hem_height(i + kStride));
      Point edge = course[i].beside(hand, course[i].sides[hand].room);
      edge.y = between(last, next, i % kStride * 256 / kStride);
      hems_[i][hand] = {edge, edge.y - grid_height(edge)};
    }
  }
}

i32 Land::grid_height(const Point& place) const {
  const i32 x = std::clamp(place.x - origin_.x, 0, columns_ * kCell - 1);
  const i32 z = std::clamp(place.z - origin_.z, 0, rows_ * kCell - 1);
  const auto height = [&](int across, int along) {
    return corner(x / kCell + across, z / kCell + along).y;
  };
  const int u = ramp(0, kCell, x % kCell);
  const int v = ramp(0, kCell, z % kCell);
  const i32 side = u > v ? height(1, 0) : height(0, 1);
  return between(height(0, 0), side, std::max(u, v)) +
         between(0, height(1, 1) - side, std::min(u, v));
}

i32 Land::height(const Course& course, const Point& place) const {
  const std::optional<Course::Nearest> road = course.nearest(place);
  if (!road) return grid_height(place);
  const Station& station = course[road->station];
  const Hand hand = dot(place - station.centre, station.right) > 0 ? kRight : kLeft;
  const Station::Side& side = station.sides[hand];
  if (road->gap > side.room + 2 * kMetre) return grid_height(place);
  return between(station.centre.y, hem(road->station, hand).edge.y,
                 ramp(side.barrier, side.room + 1, road->gap));
}

// At the limit of the view it sinks to the horizon, so that no hill appears at once.
void Land::draw_cell(const Stage& stage, int cell, i32 distance) const {
  const auto seen = [&](int across, int along) {
    const Point place = corner(cell % columns_ + across, cell / columns_ + along);
    Point point = stage.view(place);
    if (point.y > 0)
      point.y = between(point.y, 0, ramp(stage.far() * 3 / 4, stage.far(), stage.range_to(place)));
    return point;
  };
  const Point first = seen(0, 0);
  const Point last = seen(1, 1);
  const int haze = stage.haze(distance);
  stage.polygon(std::array{first, seen(1, 0), last},
                ground_pixel(stage.hazy(cells_[cell].colours[0], haze)));
  stage.polygon(std::array{first, last, seen(0, 1)},
                ground_pixel(stage.hazy(cells_[cell].colours[1], haze)));
  // Near a road it lies under the road's own grass, which must be painted later.
  stage.list().end_group(distance + (cells_[cell].gap < 100 * kMetre ? 2 * kCell : kCell * 3 / 4));
}

}  // namespace revs::remastered
