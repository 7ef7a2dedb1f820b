#include "revs/model/shots.hpp"

#include <algorithm>
#include <cstdlib>

#include "revs/model/trig.hpp"

namespace revs {
namespace {

/// From the middle of the road at one segment to that at another.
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

}  // namespace

Shot plan_shot(const Circuit& circuit, i32 along) {
  const int length = circuit.length();
  const int count = std::max(length / Shot::kSegments, 1);
  const int number = modulo(along / CarPlace::kSegment, length) * count / length;
  const int first = number * length / count;
  const int last = (number + 1) * length / count;
  const bool even = number % 2 == 0;
  for (const int sixths : {4, 3, 2}) {
    const int camera = first + (last - first) * sixths / 6;
    if (number % 4 == 3 || !can_see(circuit, camera, first) || !can_see(circuit, camera, last))
      continue;
    // On the inside of a bend.
    const Vector behind = way_between(circuit, camera - 4, camera);
    const Vector ahead = way_between(circuit, camera, camera + 4);
    return {false, camera, i64{ahead.x} * behind.z > i64{ahead.z} * behind.x, !even};
  }
  return {true, first, even, false};
}

}  // namespace revs
