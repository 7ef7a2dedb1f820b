// Looks for faults in the game's own picture of the road, one tick at a time.
#pragma once

#include <array>
#include <bitset>
#include <cmath>
#include <string>
#include <vector>

#include "revs/game/memory.hpp"
#include "revs/model/artwork.hpp"
#include "revs/model/circuit.hpp"

namespace circuit {

class ViewWatcher {
 public:
  /// `memory` must hold the whole picture that the game drew from `camera`. The car must have moved
  /// only a little since the last call.
  void watch(revs::ConstMemory memory, const revs::Camera& camera, const revs::Circuit& road) {
    views_ = {views_[1], views_[2], read_view(memory)};
    ++ticks_;
    const auto [segment, across] = find_car(camera, road);
    const auto report = [&, segment = segment](const std::string& fault) {
      faults_.push_back(fault + " at segment " + std::to_string(segment));
    };
    if (across < 0 || across > 1) return report("the car is off the road");
    const int way = memory.flag(revs::at::kDirectionFacing) ? -1 : 1;
    if (has_false_grass(memory, across)) return report("false grass");
    if (has_lost_road(camera, road, segment, way)) return report("a lost road");
    if (ticks_ >= static_cast<int>(views_.size()) && has_flashed()) report("a flash");
  }

  int ticks() const { return ticks_; }
  /// This is negative for a car that has gone the wrong way.
  int segments_moved() const { return segments_moved_; }
  const std::vector<std::string>& faults() const { return faults_; }

 private:
  static constexpr int kColumns = revs::CockpitScreen::kColumns;
  static constexpr int kLines = 80;
  /// The green pixels of each of the game's lines, which count upwards.
  using View = std::array<std::bitset<kColumns>, kLines>;

  struct Place {
    int segment;
    double across;  // from the right edge of the road, 0, to the left, 1
  };

  static View read_view(revs::ConstMemory memory) {
    const revs::CockpitScreen screen(&memory[revs::at::kScreen]);
    View view;
    for (int line = 0; line < kLines; ++line) {
      const revs::u8* const row = screen.row(revs::CockpitScreen::kLineZeroRow - line);
      for (int x = 0; x < kColumns; x += 4) {
        // A byte has a bit of each of four pixels in each half, and green has both bits set.
        const int offset = x / 4 * 8;
        const int green = row[offset] & row[offset] >> 4;
        for (int pixel = 0; pixel < 4; ++pixel) {
          if ((green & 8 >> pixel) != 0) view[line].set(x + pixel);
        }
      }
    }
    return view;
  }

  /// This does not trust the game's idea of the car's place, which comes from its drawing. After
  /// the first tick it looks only near the last place, since the road may cross itself.
  Place find_car(const revs::Camera& camera, const revs::Circuit& road) {
    constexpr int kMostSegmentsMoved = 4;
    const int reach = ticks_ == 1 ? road.length() / 2 : kMostSegmentsMoved;
    double least = HUGE_VAL;
    Place place = {};
    for (int step = -reach; step <= reach; ++step) {
      const int segment = revs::modulo(segment_ + step, road.length());
      const revs::Segment& line = road[segment];
      const revs::Vector way = (camera.position - line.right - line.across.scaled(1, 1)).wrapped();
      const double distance = std::hypot(way.x, way.z);
      if (distance >= least) continue;
      least = distance;
      const double left = 1.0 * way.x * line.across.x + 1.0 * way.z * line.across.z;
      place = {segment, 0.5 + left / line.width / line.width};
    }
    if (ticks_ > 1) segments_moved_ += revs::wrap(place.segment - segment_, road.length());
    segment_ = place.segment;
    return place;
  }

  /// The game reads the surface from a screen byte beside each wheel. Near an edge of the road, one
  /// of them may rightly be grass.
  static bool has_false_grass(revs::ConstMemory memory, double across) {
    constexpr int kAllGreen = 0xFF;
    const bool left = memory[revs::at::kLeftSurface] == kAllGreen;
    const bool right = memory[revs::at::kRightSurface] == kAllGreen;
    return std::abs(across - 0.5) < 0.2 ? left || right : left && right;
  }

  /// Whether the picture has green where several points in the middle of the road ahead should be.
  bool has_lost_road(const revs::Camera& camera, const revs::Circuit& road, int segment,
                     int way) const {
    constexpr int kSegmentsAhead = 8;
    constexpr int kLeastPoints = 3;
    int green = 0;
    for (int ahead = 1; ahead <= kSegmentsAhead; ++ahead) {
      const revs::Segment& line = road[revs::modulo(segment + way * ahead, road.length())];
      for (const int eighths : {3, 4, 5})
        green += is_green(camera, line.right + line.across.scaled(eighths, 3)) ? 1 : 0;
    }
    return green >= kLeastPoints;
  }

  /// Projects a point as the game does. The lines on either side must be green too, which allows
  /// for the game's rounding.
  bool is_green(const revs::Camera& camera, const revs::Vector& point) const {
    constexpr int kColumnsInTurn = 1024;
    constexpr int kLinesPerSlope = 32;
    const revs::Vector way = (point - camera.position).wrapped();
    const double turns = std::atan2(way.x, way.z) / (2 * M_PI) - 1.0 * camera.yaw / revs::kTurn;
    const long x = kColumns / 2 + std::lround(std::remainder(turns, 1) * kColumnsInTurn);
    const long line = revs::kLevelLine - camera.pitch / revs::kLine +
                      static_cast<long>(kLinesPerSlope * way.y / std::hypot(way.x, way.z));
    if (x < 0 || x >= kColumns || line < 1 || line >= kLines - 1) return false;
    const View& view = views_[2];
    return view[line - 1][x] && view[line][x] && view[line + 1][x];
  }

  /// Whether much of the last picture turned to or from green for one tick only. Kerbs and signs do
  /// that to a few pixels of a line, and the horizon to a whole line or two as the nose bobs.
  bool has_flashed() const {
    constexpr int kLeastInLine = kColumns / 4;
    constexpr int kLeastInView = 500;
    int in_view = 0;
    for (int line = 0; line < kLines; ++line) {
      const auto changed =
          (views_[1][line] ^ views_[0][line]) & (views_[1][line] ^ views_[2][line]);
      const int in_line = static_cast<int>(changed.count());
      if (in_line >= kLeastInLine) in_view += in_line;
    }
    return in_view >= kLeastInView;
  }

  std::array<View, 3> views_{};  // the newest is last
  int ticks_ = 0;
  int segment_ = 0;
  int segments_moved_ = 0;
  std::vector<std::string> faults_;
};

}  // namespace circuit
