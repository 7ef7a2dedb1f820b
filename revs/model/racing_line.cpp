#include "revs/model/racing_line.hpp"

#include <algorithm>
#include <cstdlib>

#include "revs/model/grip.hpp"
#include "revs/model/trig.hpp"

namespace revs {
namespace {

/// The line keeps this far from each edge of the road.
constexpr i32 kFromEdge = 45 * kUnit;
// The percentage of the tyres' grip that Point::speed and Point::easy_speed use in a bend.
constexpr int kGripUsed = 80;
constexpr int kEasyGrip = 56;
// How hard each of them brakes, as the `loss` of speed_before() in one segment.
constexpr int kBraking = 190;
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

/// How sharply a path bends at a segment. `place` gives the path's position at any segment. The
/// bend is measured over several, because the game rounds the road's coordinates to whole units.
template <class Way>
Bend bend_of(Way place, int segment) {
  constexpr int kSpan = 3;
  const Polar in = chord(place(segment - kSpan), place(segment));
  const Polar out = chord(place(segment), place(segment + kSpan));
  return {wrap(out.bearing - in.bearing, kTurn) * 2 * kSegmentLength /
          std::max(in.distance + out.distance, kSegmentLength)};
}

/// Like modulo(), but quicker for a segment that is already within the lap, as most are.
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

/// How far a segment's middle lies to the left of the chord between the segments `stride` before
/// and after it. This is summed from the road's turns and not taken from coordinates, so that it
/// also works in a hairpin.
i32 bulge(Span<const i32> turns, int length, int segment, int stride) {
  i64 sum = 0;
  for (int i = 1 - stride; i < stride; ++i)
    sum += i64{turns[on_lap(segment + i, length)]} * (stride - std::abs(i));
  return static_cast<i32>(sum * kSegmentLength / (2 * kRadian));
}

}  // namespace

RacingLine::RacingLine() = default;

void RacingLine::lay(const Circuit& circuit) {
  for (int step = 0; step < kLayingSteps; ++step) lay_step(circuit, step);
}

// The line is smoothed with a stride of 8 segments, and then of 4, 2 and 1. Smoothing between
// adjacent points alone would take thousands of rounds.
void RacingLine::lay_step(const Circuit& circuit, int step) {
  constexpr int kWidestStride = 8;
  switch (step) {
    case 0:
      length_ = circuit.length();
      left_ = {};
      return find_turns(circuit, turns_);
    case kLayingSteps - 3: return find_speeds(circuit);
    case kLayingSteps - 2: return find_easy_speeds(circuit);
    case kLayingSteps - 1: allow_for_braking(); return time_lap();
    default: return straighten(circuit, kWidestStride >> (step - 1));
  }
}

// Relaxes the line: each point moves across the road until the line bends there as much as it does
// on average at the points `stride` to either side, or until it meets the edge.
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
  // A move makes the line's fourth difference (1, -4, 6, -4, 1) zero at one point, which evens out
  // its bending. `pull` is the road's own share of that difference.
  const auto move = [&](int i, auto place) {
    const auto pair = [&](int gap) { return left_[place(i - gap)] + left_[place(i + gap)]; };
    left_[i] = static_cast<i16>(
        std::clamp((4 * pair(stride) - pair(2 * stride) + pull[i]) / 6, -room[i], room[i]));
  };
  const auto round_lap = [length](int segment) { return modulo(segment, length); };
  for (int round = 0; round < kRounds; ++round) {
    // Only points near the start line have neighbours that wrap round the lap.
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
  // Work backwards round the lap twice, because braking for the first corner may begin before the
  // start line.
  for (int i = 2 * length_ - 1; i >= 0; --i) {
    Point& point = points_[i % length_];
    const Point& next = (*this)[i + 1];
    point.speed = std::min(point.speed, speed_before(next.speed, kBraking));
    point.easy_speed = std::min(point.easy_speed, speed_before(next.easy_speed, kEasyBraking));
    point.corner = point.speed < kSlowedByCorner;
  }
}

// The car is driven round twice, and the second lap is timed. It keeps to the easy speeds, because
// the models' lap times follow those more closely from one circuit to another.
void RacingLine::time_lap() {
  // The square of the speed in whole steps gains this much in a segment at half of the top speed.
  // The gain falls to nothing at the top speed, as drag takes the engine's power.
  constexpr int kPull = 44;
  constexpr Speed kTopSpeed = speed_steps(72);
  // At one step of speed a car covers two units in a tick.
  constexpr int kTicksAtOneStep = kSegmentLength / kUnit / 2;
  constexpr Speed kSlowest = speed_steps(1);
  Speed speed = kSlowest;
  lap_ticks_ = {};
  for (int i = 0; i < 2 * length_; ++i) {
    const int gain = std::min(2 * kPull * (kTopSpeed.count - speed.count) / kTopSpeed.count, kPull);
    speed = std::max(std::min(speed_before(speed, gain), (*this)[i].easy_speed), kSlowest);
    if (i >= length_)
      lap_ticks_ = lap_ticks_ + Fraction::ratio(kTicksAtOneStep * kSpeedStep, speed.count);
  }
}

Hundredths RacingLine::ideal_lap(Cycles tick) const {
  // This is about what the expert robot needs, with no aids.
  constexpr int kPercentOfEasyLap = 86;
  return {static_cast<i32>(lap_ticks_.of(i64{tick} * kPercentOfEasyLap) / emu::kCyclesPerSecond)};
}

Speed RacingLine::speed_at(i32 along) const {
  const int segment = along >> CarPlace::kSegmentBits;
  const Fraction part = {along & (CarPlace::kSegment - 1)};
  return Speed::of(part.between((*this)[segment].speed.count, (*this)[segment + 1].speed.count));
}

}  // namespace revs
