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

/// Whether one of the game's signs would come between a shot's camera and the road, anywhere from
/// the segment `first` to `last`.
bool is_blocked_by_sign(const Circuit& circuit, const Shot& shot, int first, int last) {
  constexpr int kLeastGap = 2 * kGroundMetre;  // from the middle of a sign to a line of sight
  constexpr int kBesideRoad = CarPlace::kRoad / 6;
  const auto point = [&circuit](int segment, int across) {
    return circuit.position(
        {modulo(segment, circuit.length()) * CarPlace::kSegment, static_cast<i16>(across)});
  };
  const Vector eye =
      point(shot.segment, shot.on_right ? -kBesideRoad : CarPlace::kRoad + kBesideRoad);
  for (const Sign& sign : circuit.signs()) {
    const Vector way = (sign.position - eye).wrapped();
    if (std::max(std::abs(way.x), std::abs(way.z)) > (last - first) * kSegmentLength) continue;
    for (int segment = first; segment <= last; segment += 2) {
      const Vector sight = (point(segment, segment / 2 % 2 * CarPlace::kRoad) - eye).wrapped();
      const i64 length = to_polar(sight.x, sight.z).distance;
      const i64 ahead = i64{way.x} * sight.x + i64{way.z} * sight.z;
      const i64 aside = i64{way.x} * sight.z - i64{way.z} * sight.x;
      if (ahead > 0 && ahead < length * length && std::abs(aside) < kLeastGap * length) return true;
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
      const Shot shot = {false, camera, on_right, !even};
      if (!is_blocked_by_sign(circuit, shot, first, last)) return shot;
    }
  }
  return {true, first, even, false};
}

}  // namespace revs
