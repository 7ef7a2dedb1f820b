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

/// Round the lap, for a number that is seldom off it.
int on_lap(int segment, int length) {
  return segment >= 0 && segment < length ? segment : modulo(segment, length);
}

void find_turns(const Circuit& circuit, Span<i32> turns) {
  int heading = chord(middle(circuit, -1), middle(circuit, 0)).bearing;
  for (int i = 0; i < circuit.length(); ++i) {
    const int next = chord(middle(circuit, i), middle(circuit, i + 1)).bearing;
    turns[i] = wrap(next - heading, kTurn);
    heading = next;
  }
}

/// How far a segment's middle lies to the left of half way between those `stride` to each side, as
/// if the road were unrolled: so it is right for a hairpin too.
i32 bulge(Span<const i32> turns, int length, int segment, int stride) {
  i64 sum = 0;
  for (int i = 1 - stride; i < stride; ++i)
    sum += i64{turns[on_lap(segment + i, length)]} * (stride - std::abs(i));
  constexpr int kRadian = 10'430;
  return static_cast<i32>(sum * kSegmentLength / (2 * kRadian));
}

}  // namespace

RacingLine::RacingLine() = default;

void RacingLine::lay(const Circuit& circuit) {
  for (int stage = 0; stage < kStages; ++stage) lay_stage(circuit, stage);
}

// Distant neighbours come first, as near ones alone would take thousands of rounds.
void RacingLine::lay_stage(const Circuit& circuit, int stage) {
  switch (stage) {
    case 0:
      length_ = circuit.length();
      left_ = {};
      return find_turns(circuit, turns_);
    case kStages - 3: return find_speeds(circuit);
    case kStages - 2: return find_easy_speeds(circuit);
    case kStages - 1: return allow_for_braking();
    default: return straighten(circuit, 16 >> stage);
  }
}

// Each point moves until it bends as much as its neighbours do on average, or meets the edge.
void RacingLine::straighten(const Circuit& circuit, int stride) {
  constexpr int kRounds = 24;
  const int length = length_;
  std::array<i32, kMaxSegments> bulges{};
  std::array<i32, kMaxSegments> pull{};
  std::array<i32, kMaxSegments> room{};
  for (int i = 0; i < length; ++i) bulges[i] = bulge(turns_, length, i, stride);
  for (int i = 0; i < length; ++i) {
    pull[i] = 2 * (bulges[on_lap(i - stride, length)] + bulges[on_lap(i + stride, length)]) -
              4 * bulges[i];
    room[i] = std::clamp(circuit[i].width / 2 - kFromEdge, 0, 0x7FFF);
  }
  const auto move = [&](int i, auto place) {
    const auto pair = [&](int gap) { return left_[place(i - gap)] + left_[place(i + gap)]; };
    left_[i] = static_cast<i16>(
        std::clamp((4 * pair(stride) - pair(2 * stride) + pull[i]) / 6, -room[i], room[i]));
  };
  const auto round_lap = [length](int segment) { return modulo(segment, length); };
  for (int round = 0; round < kRounds; ++round) {
    // Only those near the line have neighbours beyond it.
    int i = 0;
    for (; i < std::min(2 * stride, length); ++i) move(i, round_lap);
    for (; i < length - 2 * stride; ++i) move(i, [](int segment) { return segment; });
    for (; i < length; ++i) move(i, round_lap);
  }
  for (int i = 0; i < length; ++i) {
    points_[i].across = static_cast<i16>(CarPlace::kRoad / 2 + left_[i] * CarPlace::kRoad /
                                                                   std::max(circuit[i].width, 1));
  }
}

void RacingLine::find_speeds(const Circuit& circuit) {
  const auto on_line = [&](int segment) {
    return circuit.position({segment * CarPlace::kSegment, (*this)[segment].across});
  };
  for (int i = 0; i < length_; ++i)
    points_[i].speed = cornering_speed(bend_of(on_line, i), kGripUsed, kFlatOut);
}

void RacingLine::find_easy_speeds(const Circuit& circuit) {
  const auto in_middle = [&](int segment) { return middle(circuit, segment); };
  for (int i = 0; i < length_; ++i)
    points_[i].easy_speed = cornering_speed(bend_of(in_middle, i), kEasyGrip, points_[i].speed);
}

void RacingLine::allow_for_braking() {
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
