#include "revs/replay/demonstration.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "revs/circuit/made_tracks.hpp"
#include "revs/model/trig.hpp"

namespace revs {
namespace {

constexpr Cycles kCyclesPerMicrosecond = emu::kCyclesPerSecond / 1'000'000;
constexpr Cycles kTickLength = 187'200;

// The least and the most time that a car takes over a segment, in microseconds.
constexpr i32 kFlatOut = 75'000;
constexpr i32 kSlowest = 200'000;

/// The microseconds that a segment takes for each unit of yaw by which the road turns around it.
constexpr i32 kSlowingInBends = 14;
/// The furthest that the line goes from the middle of the road, as a CarPlace::across.
constexpr i32 kDeepestApex = 700;
/// The time between one pair of cars and the next, in microseconds.
constexpr i64 kInterval = 800'000;

i32 bearing(const Circuit& circuit, int segment) {
  const Vector way = circuit.direction(
      {modulo(segment, circuit.length()) * CarPlace::kSegment, CarPlace::kRoad / 2});
  return to_polar(way.x, way.z).bearing;
}

/// Averages each value with its neighbours round the lap.
void blur(std::vector<i32>& values, int rounds) {
  const std::size_t size = values.size();
  while (rounds-- > 0) {
    const i32 first = values.front();
    i32 before = values.back();
    for (std::size_t i = 0; i < size; ++i) {
      const i32 after = i + 1 < size ? values[i + 1] : first;
      before = std::exchange(values[i], (before + values[i] + after) / 3);
    }
  }
}

}  // namespace

// The menus plan a lap for their map in any view, and a frame must not allocate for that.
Demonstration::Demonstration() {
  times_.reserve(kMaxSegments + 1);
  line_.reserve(kMaxSegments);
}

void Demonstration::plan_lap(const Circuit& circuit) {
  planned_for_ = circuit.checksum();
  const int length = circuit.length();
  std::vector<i32>& pace = times_;  // of each segment, until they are summed
  pace.resize(length);
  line_.resize(length);
  for (int segment = 0; segment < length; ++segment) {
    const i32 turn = wrap(bearing(circuit, segment + 4) - bearing(circuit, segment - 4), kTurn);
    pace[segment] = std::min(kFlatOut + kSlowingInBends * std::abs(turn), kSlowest);
    line_[segment] = CarPlace::kRoad / 2 - std::clamp(turn / 8, -kDeepestApex, kDeepestApex);
  }

  constexpr int kPaceBlurRounds = 40;
  constexpr int kLineBlurRounds = 30;
  blur(pace, kPaceBlurRounds);
  blur(line_, kLineBlurRounds);

  times_.insert(times_.begin(), 0);
  std::partial_sum(times_.begin(), times_.end(), times_.begin());
}

// The cars run in pairs, side by side, and each gains on its partner and then falls back.
CarPlace Demonstration::place(int driver, Cycles now) const {
  const i64 time = now / kCyclesPerMicrosecond;
  const int side = driver % 2 == 0 ? 1 : -1;
  const int pair = driver / 2;
  // Each pair has its own period, phase and spacing, so that no two pairs move alike.
  const int microseconds_per_angle = 150 + 17 * pair;
  const int phase = 9000 * pair;
  const int from_line = 520 + pair % 3 * 90;
  constexpr int kSwingScale = 5;  // microseconds for each unit of sine(), or 0.16 s each way
  const i64 swing = side *
                    i64{sine(static_cast<int>(time / microseconds_per_angle % kTurn) + phase)} *
                    kSwingScale;
  const i64 lap = times_.back();
  const auto round = static_cast<i32>(((time - pair * kInterval + swing) % lap + lap) % lap);
  const auto segment = std::upper_bound(times_.begin(), times_.end(), round) - times_.begin() - 1;
  const i32 part =
      (round - times_[segment]) * CarPlace::kSegment / (times_[segment + 1] - times_[segment]);
  const i32 from = line_[segment];
  const i32 line = from + (line_[(segment + 1) % line_.size()] - from) * part / CarPlace::kSegment;
  return {static_cast<i32>(segment) * CarPlace::kSegment + part,
          static_cast<i16>(line + side * from_line)};
}

Scene Demonstration::scene(const Venue* venue, Cycles now) {
  if (!venue && !own_circuit_) lay_showcase_circuit(*(own_circuit_ = std::make_unique<Circuit>()));
  const Circuit& circuit = venue ? venue->circuit : *own_circuit_;
  if (planned_for_ != circuit.checksum()) plan_lap(circuit);
  Scene scene = {circuit, venue ? venue->artwork : artwork_, tick_, now, kTickLength};
  const int lap = circuit.lap_length();
  for (int i = 0; i < kDrivers; ++i) {
    // The cameras follow the second pair, which has cars ahead of it and behind.
    const int runner = (i + 2) % kDrivers;
    const CarPlace at = place(runner, now);
    const CarPlace next = place(runner, now + kTickLength);
    // A step of speed is two units a tick.
    const int speed = wrap(next.along - at.along, lap) * (kSegmentLength / kUnit) / 2;
    const int driver = (runner * 7 + 5) % kDrivers;  // shuffled, to mix the cars' colours
    scene.add({CarKind::kRival, driver, at, next.across - at.across, Speed::of(speed)});
  }
  return scene;
}

}  // namespace revs
