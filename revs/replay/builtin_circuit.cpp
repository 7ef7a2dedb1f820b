#include "revs/replay/builtin_circuit.hpp"

#include <array>
#include <cstdlib>
#include <vector>

#include "revs/model/trig.hpp"

namespace revs {
namespace {

constexpr i32 kDrawnMetreUp = 6 * kGroundMetre;  // as the remastered view draws heights
constexpr i32 kHalfWidth = 11 * kGroundMetre / 2;

/// The control points of the B-spline that the road follows, clockwise and in metres. The start
/// line is near the first.
constexpr std::array<Vector, 22> kControlPoints = {{
    {0, 0, 0},      {0, 0, 130},    {0, 1, 260},    {10, 3, 350},   {110, 5, 370}, {170, 7, 300},
    {250, 9, 290},  {330, 12, 380}, {440, 13, 400}, {490, 12, 320}, {430, 9, 230}, {400, 6, 120},
    {440, 3, 10},   {420, 1, -90},  {320, 0, -100}, {260, 0, -30},  {190, 1, -90}, {200, 2, -220},
    {130, 2, -330}, {20, 1, -340},  {0, 0, -250},   {0, 0, -130},
}};

constexpr int kStepsPerPoint = 1024;

Vector on_spline(int step) {
  const i64 t = step % kStepsPerPoint;
  const i64 u = kStepsPerPoint - t;
  const i64 whole = i64{kStepsPerPoint} * kStepsPerPoint * kStepsPerPoint;
  const std::array<i64, 4> weights = {
      u * u * u, 3 * t * t * t - 6 * t * t * kStepsPerPoint + 4 * whole,
      3 * u * u * u - 6 * u * u * kStepsPerPoint + 4 * whole, t * t * t};
  std::array<i64, 3> sum{};
  for (std::size_t i = 0; i < weights.size(); ++i) {
    const Vector& point = kControlPoints[(step / kStepsPerPoint + i + kControlPoints.size() - 1) %
                                         kControlPoints.size()];
    sum = {sum[0] + point.x * weights[i], sum[1] + point.y * weights[i],
           sum[2] + point.z * weights[i]};
  }
  const auto scaled = [&](i64 value, i32 unit) {
    return static_cast<i32>(value * unit / (6 * whole));
  };
  return {scaled(sum[0], kGroundMetre), scaled(sum[1], kDrawnMetreUp),
          scaled(sum[2], kGroundMetre)};
}

Polar way(const Vector& from, const Vector& to) { return to_polar(to.x - from.x, to.z - from.z); }

}  // namespace

void lay_builtin_circuit(Circuit& circuit) {
  std::vector<Vector> middle = {on_spline(0)};
  for (int step = 1; step < kStepsPerPoint * static_cast<int>(kControlPoints.size()); ++step) {
    const Vector point = on_spline(step);
    if (way(middle.back(), point).distance >= kSegmentLength - kUnit) middle.push_back(point);
  }
  if (way(middle.back(), middle.front()).distance < kSegmentLength / 2) middle.pop_back();

  const auto length = static_cast<int>(middle.size());
  const auto bearing = [&](int segment) {
    return way(middle[modulo(segment - 1, length)], middle[modulo(segment + 1, length)]).bearing;
  };
  circuit.identify(CircuitId::kNone, 0);
  circuit.clear(length);
  for (int segment = 0; segment < length; ++segment) {
    const Vector right =
        Vector{cosine(bearing(segment)), 0, -sine(bearing(segment))}.scaled(kHalfWidth, kSineBits);
    // A kerb on the inside of each bend, in the game's own flags.
    constexpr u8 kRightKerb = 4;
    constexpr u8 kLeftKerb = 2;
    constexpr int kBend = kTurn / 20;
    const int turn = wrap(bearing(segment + 3) - bearing(segment - 3), kTurn);
    const u8 flags = turn > kBend ? kRightKerb : turn < -kBend ? kLeftKerb : 0;
    circuit.set_segment(segment, middle[segment] + right, middle[segment] - right, flags);
  }
}

}  // namespace revs
