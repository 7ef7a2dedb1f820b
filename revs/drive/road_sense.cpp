#include "revs/drive/road_sense.hpp"

#include <algorithm>
#include <cstdlib>

#include "revs/model/trig.hpp"

namespace revs {
namespace {

/// How far a point is past the line at which a segment begins.
i32 past(const Circuit& circuit, int number, const Vector& point) {
  const Segment& segment = circuit[modulo(number, circuit.length())];
  const Vector way = (point - segment.right).wrapped();
  return static_cast<i32>((i64{way.x} * segment.across.z - i64{way.z} * segment.across.x) /
                          segment.width);
}

/// Finds the CarPlace::along of a point. The game's own figure, `guess`, is only a starting place,
/// because it is a tick old and is coarse on the grass.
i32 find_along(const Circuit& circuit, i32 guess, const Vector& point) {
  constexpr int kMostSteps = 6;
  int number = guess / CarPlace::kSegment;
  for (int step = 0; step < kMostSteps && past(circuit, number, point) < 0; ++step) --number;
  for (int step = 0; step < kMostSteps && past(circuit, number + 1, point) >= 0; ++step) ++number;
  const i64 from = past(circuit, number, point);
  const i64 length = std::max<i64>(from - past(circuit, number + 1, point), 1);
  const auto part = static_cast<i32>(
      std::clamp<i64>(from * CarPlace::kSegment / length, 0, CarPlace::kSegment - 1));
  return modulo(number, circuit.length()) * CarPlace::kSegment + part;
}

/// The direction in which the car is going. That is its velocity's, because a sliding car points
/// another way. At a crawl or in a spin the velocity is no guide, so the yaw is used.
int course_of(const CarState& car, int yaw) {
  const int course = to_polar(car.velocity[0], car.velocity[1]).bearing;
  constexpr Speed kCrawling = speed_steps(8);
  const bool rolls_on = car.speed > kCrawling && std::abs(wrap(course - yaw, kTurn)) < kTurn / 4;
  return rolls_on ? course + car.yaw_rate / 2 : yaw;
}

}  // namespace

RoadSense::RoadSense(const WorldView& world, const CarState& car)
    : circuit_(world.circuit),
      position_(world.tick.pose.camera.position),
      course_(course_of(car, world.tick.pose.camera.yaw)),
      along_(find_along(circuit_, world.tick.pose.cars[world.tick.backdrop.player % kDrivers].along,
                        position_)) {
  const Segment& segment = circuit_[along_ / CarPlace::kSegment];
  const Vector way = (position_ - circuit_.position({along_, 0})).wrapped();
  across_ = static_cast<int>((i64{way.x} * segment.across.x + i64{way.z} * segment.across.z) /
                             segment.width / kUnit);
  width_ = std::max(segment.width / kUnit, 2 * kEdgeRoom);
  const Vector road = circuit_.direction({along_, CarPlace::kRoad / 2});
  heading_ = wrap(course_ - to_polar(road.x, road.z).bearing, kTurn);
}

Bend RoadSense::bend_to(int ahead, int across) const {
  const int share = std::clamp(across, -2 * width_, 3 * width_) * CarPlace::kRoad / width_;
  const Vector place =
      circuit_.position({along_ + ahead * CarPlace::kSegment / kSegment, static_cast<i16>(share)});
  const Vector way = (place - position_).wrapped();
  const Polar polar = to_polar(way.x, way.z);
  const int angle = wrap(polar.bearing - course_, kTurn);
  constexpr i32 kTightest = 12'000;
  if (std::abs(angle) > kTurn / 4) return {angle < 0 ? -kTightest : kTightest};
  // An arc's curvature is twice the sine of that angle, over the chord.
  constexpr int kTwoRadians = 20'861;  // in the unit of kTurn
  const i32 turn = sine(angle) * kTwoRadians >> kSineBits;
  return {std::clamp(turn * kSegmentLength / std::max(polar.distance, 1), -kTightest, kTightest)};
}

Bend RoadSense::kept_between(Bend path, int ahead, int right, int left) const {
  return std::min(std::max(path, bend_to(ahead, left)), bend_to(ahead, right));
}

// The nearest distance is checked last, so that it wins if the limits conflict.
Bend RoadSense::kept_on_road(Bend path, int ahead) const {
  for (const int quarters : {7, 5, 4, 3})
    path = kept_between(path, ahead * quarters / 4, kEdgeRoom, width_ - kEdgeRoom);
  return path;
}

}  // namespace revs
