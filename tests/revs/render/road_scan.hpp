// Finds cracks in a drawn road, by casting rays at the circuit in floating point.
#pragma once

#include <cmath>

#include "revs/render/enhanced/road.hpp"
#include "tests/support/viewer.hpp"

namespace support {

class RoadScan {
 public:
  RoadScan(const revs::Circuit& circuit, const revs::Camera& camera)
      : circuit_(circuit), camera_(camera) {}

  /// Counts thin runs of grass between two pixels of road, where the road is really unbroken
  /// and no hill is in the way. It looks down every `step`th column.
  int cracks(const Image& image, const revs::Layout& layout, int step) {
    namespace colour = revs::colour;
    const revs::Projection projection(layout, camera_);
    const int top = std::max(projection.row(projection.horizon()), 1);
    const int width = image.width;
    const int end = image.height - kThickest;
    int count = 0;
    for (int x = step / 2; x < width; x += step) {
      const emu::Pixel* pixel = image.pixels.data() + x + static_cast<std::ptrdiff_t>(top) * width;
      for (int y = top; y < end; ++y, pixel += width) {
        if (*pixel != colour::kGreen || pixel[-width] != colour::kBlack) continue;
        int run = 1;
        while (run < kThickest && pixel[static_cast<std::ptrdiff_t>(run) * width] == colour::kGreen)
          ++run;
        if (pixel[static_cast<std::ptrdiff_t>(run) * width] != colour::kBlack) continue;
        // The sides of the road are drawn only to within one of the game's pixels.
        const auto road_at = [&](int aside) {
          return is_road(projection, x + aside, y - 0.5, y + run + 0.5);
        };
        if (!road_at(0) || !road_at(-layout.pixel_width) || !road_at(layout.pixel_width)) continue;
        ++count;
        last = {x, y};
      }
    }
    return count;
  }

  revs::ScreenPoint last{};  ///< In whole pixels.

 private:
  static constexpr int kThickest = 3;

  struct Point {
    double x;
    double y;
    double z;
  };

  void survey(const revs::Projection& projection) {
    road_ = std::make_unique<revs::Road>();
    road_->project(circuit_, projection);
    for (int number = 0; number <= circuit_.length(); ++number) {
      const revs::Segment& segment = circuit_[number];
      const revs::Vector right = projection.from_eye(segment.right);
      for (const revs::Vector& v : {right, right + projection.turn(segment.across)})
        edges_.push_back({1.0 * v.x, 1.0 * v.y, 1.0 * v.z});
    }
  }

  /// Whether a hill may hide this row of the longest stretch that a segment could be drawn in.
  bool may_be_hidden(const revs::Projection& projection, int segment, double row) const {
    for (int step = -8; step <= 8; ++step) {
      const revs::Vector& place = circuit_[revs::modulo(segment + step, circuit_.length())].right;
      const int cover = road_->cover(revs::Projection::sight(projection.from_eye(place)));
      if (projection.row(cover) <= row) return true;
    }
    return false;
  }

  /// Whether one unbroken length of road covers this much of a column, and should be seen: because
  /// nothing hides it, or because what is just below is a crest of the road, and not of the grass.
  bool is_road(const revs::Projection& projection, int x, double top, double bottom) {
    if (edges_.empty()) survey(projection);
    const revs::Layout& layout = projection.layout();
    const double bearing = (x + 0.5 - layout.width / 2.0) / layout.pixel_width * M_PI / 512;
    const double sine = std::sin(bearing);
    const double cosine = std::cos(bearing);
    const double level = projection.y(0) / 16.0;

    // The rows at which the ray has crossed edges, since it last came on to the road.
    std::array<double, 3> latest{};
    double least = 0;
    double most = 0;
    int crossings = 0;
    const auto cross = [&](const Point& a, const Point& b) {
      const double side_a = a.x * cosine - a.z * sine;
      const double side_b = b.x * cosine - b.z * sine;
      if ((side_a < 0) == (side_b < 0)) return false;
      const double part = side_a / (side_a - side_b);
      const double distance =
          (a.x + part * (b.x - a.x)) * sine + (a.z + part * (b.z - a.z)) * cosine;
      if (distance < revs::Projection::kNear || distance > 25000.0 * revs::kUnit) return false;
      const double row = level - 32 * (a.y + part * (b.y - a.y)) / distance * layout.pixel_height;
      if (crossings == 0) least = most = row;
      least = std::min(least, row);
      most = std::max(most, row);
      latest = {latest[1], latest[2], row};
      ++crossings;
      return true;
    };
    bool covered = false;
    bool on_crest = false;
    const Point* edge = edges_.data();
    for (int segment = 0; segment < circuit_.length(); ++segment, edge += 2) {
      if (segment == 0) cross(edge[0], edge[1]);
      cross(edge[0], edge[2]);
      cross(edge[1], edge[3]);
      const bool goes_on = cross(edge[2], edge[3]);
      if (crossings > 1 && least <= top && most >= bottom) {
        if (!may_be_hidden(projection, segment, bottom)) return true;
        covered = true;
      }
      if (goes_on && crossings > 3 && latest[1] < std::min(latest[0], latest[2]))
        on_crest = on_crest || (latest[1] > top && latest[1] < bottom + 1);
      if (!goes_on) crossings = 0;
    }
    return covered && on_crest;
  }

  const revs::Circuit& circuit_;
  revs::Camera camera_;
  std::unique_ptr<revs::Road> road_;
  std::vector<Point> edges_;  // right and left, for each segment
};

}  // namespace support
