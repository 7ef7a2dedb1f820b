#include "revs/model/car_history.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "revs/model/spline.hpp"
#include "revs/model/trig.hpp"

namespace revs {
namespace {

template <class Value>
void push_front(std::array<Value, 3>& values, Value latest) {
  values = {latest, values[0], values[1]};
}

/// The share of a slide that the camera turns with. It follows most of a small one, so that it
/// answers the steering, and none of a spin.
i32 followed_slip(i32 slip) {
  // It follows three quarters of a slight slide, and half as much of a slide of this angle.
  constexpr i64 kHalfFollowed = kTurn / 14;
  const i64 followed = slip * kHalfFollowed * kHalfFollowed * 3 / 4 /
                       (kHalfFollowed * kHalfFollowed + i64{slip} * slip);
  return static_cast<i32>(followed * (kTurn / 2 - std::abs(slip)) / (kTurn / 2));
}

}  // namespace

// The camera turns part of the way to its goal in each tick. At speed the goal is near the
// direction of travel. At a crawl, or in reverse, it is the way that the car points.
i32 CarHistory::turn_of_camera(const Tick& tick, int heading) const {
  constexpr Fraction kClosedInATick = Fraction::ratio(1, 2);
  constexpr int kFastestTurn = kTurn / 24;  // in a tick
  constexpr i32 kCrawl = 6 * kUnit;         // these two are distances in a tick
  constexpr i32 kRolling = 22 * kUnit;
  const Camera& eye = tick.pose.camera;
  const Vector moved = (eye.position - position_).wrapped();
  const Polar travel = to_polar(moved.x, moved.z);
  const i32 goal = travel.bearing + followed_slip(wrap(eye.yaw - travel.bearing, kTurn));
  const Fraction rolling =
      tick.car.gear == Gear::kReverse
          ? Fraction{}
          : Fraction::ratio(std::clamp(travel.distance, kCrawl, kRolling) - kCrawl,
                            kRolling - kCrawl);
  const i32 error = rolling.between(wrap(eye.yaw - heading, kTurn), wrap(goal - heading, kTurn));
  return std::clamp(kClosedInATick.of(error), -kFastestTurn, kFastestTurn);
}

void CarHistory::record(const Tick& tick, bool cut, Cycles now) {
  const Camera& eye = tick.pose.camera;
  if (!std::exchange(has_begun_, true) || cut) {
    turns_ = lags_ = {};
    smoothed_speeds_.fill(tick.car.speed);
    was_recovered_ = std::exchange(has_crashed_, false);
    placed_time_ = cut ? now : 0;
  } else {
    constexpr int kTicksOfPace = 6;
    const int heading = yaw_ - lags_[0];
    const int next_heading = heading + turn_of_camera(tick, heading);
    push_front(turns_, static_cast<i16>(wrap(eye.yaw - yaw_, kTurn)));
    push_front(lags_, static_cast<i16>(wrap(eye.yaw - next_heading, kTurn)));
    push_front(smoothed_speeds_,
               Speed::of(smoothed_speeds_[0].count +
                         (tick.car.speed.count - smoothed_speeds_[0].count) / kTicksOfPace));
  }
  position_ = eye.position;
  yaw_ = eye.yaw;
  if (finish_time_ == 0 && tick.has_finished()) {
    finish_time_ = now;
    finishing_place_ = tick.place;
  }
}

// A spline lags half a tick behind its samples, so each is first moved on by half of its turn.
// Angles here are measured from the yaw of the last tick but one.
i32 CarHistory::yaw_smoothing(Fraction since_tick) const {
  const Fraction time = std::clamp(since_tick, Fraction{}, kWhole);
  const i32 smooth = spline(turns_[2] / 2 - turns_[1], turns_[1] / 2, turns_[0] * 3 / 2, time);
  return smooth / Fraction::kParts - time.of(i32{turns_[0]});
}

Chase CarHistory::chase(Fraction since_tick) const {
  const Fraction time = std::clamp(since_tick, Fraction{}, kWhole);
  const i32 middle = -lags_[1];
  const i32 older = middle + wrap(-turns_[1] - lags_[2] - middle, kTurn);
  const i32 newer = middle + wrap(turns_[0] - lags_[0] - middle, kTurn);
  const i32 heading = spline(older, middle, newer, time) / Fraction::kParts;
  return {time.of(i32{turns_[0]}) + yaw_smoothing(time) - heading,
          Speed::of(spline(smoothed_speeds_[2].count, smoothed_speeds_[1].count,
                           smoothed_speeds_[0].count, time) /
                    Fraction::kParts)};
}

Moments CarHistory::moments(Cycles now) const {
  const auto since = [now](Cycles time) -> std::optional<i32> {
    if (time == 0) return std::nullopt;
    return static_cast<i32>(
        std::clamp<Cycles>((now - time) / kCyclesInAMillisecond, 0, Moments::kLongAgo));
  };
  return {since(placed_time_).value_or(Moments::kLongAgo),
          was_recovered_,
          std::nullopt,
          since(contact_time_),
          since(finish_time_),
          finishing_place_};
}

}  // namespace revs
