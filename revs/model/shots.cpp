#include "revs/model/shots.hpp"

#include <algorithm>
#include <cstdlib>

#include "revs/model/trig.hpp"

namespace revs {
namespace {

/// The vector from the middle of the road at one segment to the middle at another.
Vector way_between(const Circuit& circuit, int from, int to) {
  const auto middle = [&circuit](int segment) {
    return circuit.position(
        {modulo(segment, circuit.length()) * CarPlace::kSegment, CarPlace::kRoad / 2});
  };
  return (middle(to) - middle(from)).wrapped();
}

/// Nothing tall stands within the barriers, so a view is clear if it stays close to the road, and
/// no crest rises through it.
bool can_see(const Circuit& circuit, int camera, int car) {
  constexpr int kWidestCut = 11 * kGroundMetre;
  constexpr int kHighestCrest = 5 * kGroundMetre;  // heights are drawn at a sixth of this scale
  constexpr int kParts = 4;
  const Vector sight = way_between(circuit, camera, car);
  const i64 length = std::max(to_polar(sight.x, sight.z).distance, 1);
  for (int part = 1; part < kParts; ++part) {
    const Vector road = way_between(circuit, camera, camera + (car - camera) * part / kParts);
    if (std::abs(i64{road.x} * sight.z - i64{road.z} * sight.x) > kWidestCut * length ||
        road.y - sight.y * part / kParts > kHighestCrest)
      return false;
  }
  return true;
}

/// Whether one of the game's signs is near enough to fill the picture, on this side of the road.
bool has_sign(const Circuit& circuit, int segment, bool on_right) {
  constexpr int kSegmentsEachWay = 20;
  constexpr int kTooNear = 6 * kGroundMetre;
  for (const Sign& sign : circuit.signs()) {
    for (int step = -kSegmentsEachWay; step <= kSegmentsEachWay; step += 2) {
      const CarPlace beside = {
          modulo(segment + step, circuit.length()) * CarPlace::kSegment,
          static_cast<i16>(on_right ? -CarPlace::kRoad / 3 : 4 * CarPlace::kRoad / 3)};
      const Vector way = (sign.position - circuit.position(beside)).wrapped();
      if (std::max(std::abs(way.x), std::abs(way.z)) < kTooNear) return true;
    }
  }
  return false;
}

}  // namespace

Shot plan_shot(const Circuit& circuit, i32 along) {
  const int length = circuit.length();
  const int count = std::max(length / Shot::kSegments, 1);
  const int number = modulo(along / CarPlace::kSegment, length) * count / length;
  const int first = number * length / count;
  const int last = (number + 1) * length / count;
  const bool even = number % 2 == 0;
  // Try the camera two thirds, a half and a third of the way along the stretch. Every fourth
  // stretch has a travelling camera anyway.
  for (const int sixths : {4, 3, 2}) {
    const int camera = first + (last - first) * sixths / 6;
    if (number % 4 == 3 || !can_see(circuit, camera, first) || !can_see(circuit, camera, last))
      continue;
    // The inside of a bend is best.
    const Vector behind = way_between(circuit, camera - 4, camera);
    const Vector ahead = way_between(circuit, camera, camera + 4);
    const bool bends_right = i64{ahead.x} * behind.z > i64{ahead.z} * behind.x;
    for (const bool on_right : {bends_right, !bends_right}) {
      if (!has_sign(circuit, camera, on_right)) return {false, camera, on_right, !even};
    }
  }
  return {true, first, even, false};
}

}  // namespace revs
