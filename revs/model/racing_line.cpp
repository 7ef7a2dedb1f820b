#include "revs/model/racing_line.hpp"

#include <algorithm>
#include <cstdlib>

#include "revs/model/grip.hpp"
#include "revs/model/trig.hpp"

namespace revs {
namespace {

constexpr i32 kFromEdge = 45 * kUnit;
constexpr int kGripUsed = 80;  // percent
constexpr int kBraking = 190;  // for speed_before(), in a segment
constexpr int kEasyGrip = 56;
constexpr int kEasyBraking = 140;
/// The car reaches this on most straights, so a bend that allows more is no corner.
constexpr Speed kSlowedByCorner = speed_steps(72);

Polar chord(const Vector& from, const Vector& to) {
  const Vector way = (to - from).wrapped();
  return to_polar(way.x, way.z);
}

Vector middle(const Circuit& circuit, int segment) {
  const Segment& line = circuit[modulo(segment, circuit.length())];
  return line.right + line.across.scaled(1, 1);
}

/// Over several segments, as the game's road is laid in whole units.
template <class Way>
Bend bend_of(Way place, int segment) {
  constexpr int kSpan = 3;
  const Polar in = chord(place(segment - kSpan), place(segment));
  const Polar out = chord(place(segment), place(segment + kSpan));
  return {wrap(out.bearing - in.bearing, kTurn) * 2 * kSegmentLength /
          std::max(in.distance + out.distance, kSegmentLength)};
}

/// How far a segment's middle lies to the left of half way between those `stride` to each side, as
/// if the road were unrolled: so it is right for a hairpin too.
i32 bulge(const Circuit& circuit, int segment, int stride) {
  i64 sum = 0;
  int heading =
      chord(middle(circuit, segment - stride), middle(circuit, segment - stride + 1)).bearing;
  for (int i = 1 - stride; i < stride; ++i) {
    const Polar next = chord(middle(circuit, segment + i), middle(circuit, segment + i + 1));
    sum += i64{wrap(next.bearing - heading, kTurn)} * (stride - std::abs(i));
    heading = next.bearing;
  }
  constexpr int kRadian = 10'430;
  return static_cast<i32>(sum * kSegmentLength / (2 * kRadian));
}

}  // namespace

void RacingLine::lay(const Circuit& circuit) {
  length_ = circuit.length();
  find_way(circuit);
  find_speeds(circuit);
}

// Each point moves until it bends as much as its neighbours do on average, or meets the edge.
// Distant neighbours come first, as near ones alone would take thousands of rounds.
void RacingLine::find_way(const Circuit& circuit) {
  constexpr int kRounds = 24;
  std::array<i16, kMaxSegments> left{};  // of the middle
  std::array<i32, kMaxSegments> pull{};
  for (int stride = 8; stride >= 1; stride /= 2) {
    const auto round_lap = [this](int segment) { return modulo(segment, length_); };
    std::array<i32, kMaxSegments> bulges{};
    for (int i = 0; i < length_; ++i) bulges[i] = bulge(circuit, i, stride);
    for (int i = 0; i < length_; ++i)
      pull[i] = 2 * (bulges[round_lap(i - stride)] + bulges[round_lap(i + stride)]) - 4 * bulges[i];
    for (int round = 0; round < kRounds; ++round) {
      for (int i = 0; i < length_; ++i) {
        const auto pair = [&](int gap) {
          return left[round_lap(i - gap)] + left[round_lap(i + gap)];
        };
        const i32 room = std::clamp(circuit[i].width / 2 - kFromEdge, 0, 0x7FFF);
        left[i] = static_cast<i16>(
            std::clamp((4 * pair(stride) - pair(2 * stride) + pull[i]) / 6, -room, room));
      }
    }
  }
  for (int i = 0; i < length_; ++i) {
    points_[i].across = static_cast<i16>(CarPlace::kRoad / 2 +
                                         left[i] * CarPlace::kRoad / std::max(circuit[i].width, 1));
  }
}

void RacingLine::find_speeds(const Circuit& circuit) {
  const auto on_line = [&](int segment) {
    return circuit.position({segment * CarPlace::kSegment, (*this)[segment].across});
  };
  const auto in_middle = [&](int segment) { return middle(circuit, segment); };
  for (int i = 0; i < length_; ++i) {
    points_[i].speed = cornering_speed(bend_of(on_line, i), kGripUsed, kFlatOut);
    points_[i].easy_speed = cornering_speed(bend_of(in_middle, i), kEasyGrip, points_[i].speed);
  }
  // Twice round, as the first corner may be braked for before the line.
  for (int i = 2 * length_ - 1; i >= 0; --i) {
    Point& point = points_[i % length_];
    const Point& next = (*this)[i + 1];
    point.speed = std::min(point.speed, speed_before(next.speed, kBraking));
    point.easy_speed = std::min(point.easy_speed, speed_before(next.easy_speed, kEasyBraking));
    point.corner = point.speed < kSlowedByCorner;
  }
}

Speed RacingLine::speed_at(i32 along) const {
  const int from = (*this)[along >> 8].speed.count;
  const int to = (*this)[(along >> 8) + 1].speed.count;
  return Speed::of(from + (to - from) * (along & 0xFF) / CarPlace::kSegment);
}

}  // namespace revs
