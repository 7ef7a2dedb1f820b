#include "revs/drive/rival_driver.hpp"

#include <algorithm>
#include <cstdlib>

#include "revs/model/scramble.hpp"

namespace revs {
namespace {

using Role = RaceCar::Role;

/// The middle of a car keeps this far from the edge of the road.
constexpr i32 kFromEdge = 26 * kUnit;
/// Between the middles of cars that are side by side. A person is given more, as they may wander.
constexpr i32 kRoom = 56 * kUnit;
constexpr i32 kRoomForPerson = 66 * kUnit;
/// Between the middles of cars that are one behind the other.
constexpr i32 kGapInLine = 135 * kUnit;
/// Speed lost in a tick: when it is planned, and the most that looks natural.
constexpr i32 kGentleBraking = 37;
constexpr i32 kFirmBraking = 90;

/// The distance by which a car closes on another, while it brakes to that car's speed.
i32 closing_distance(i32 closing_speed, i32 braking) {
  return closing_speed * closing_speed / (2 * braking);
}

/// The greatest closing speed that gentle braking can lose within a distance.
i32 closing_speed_for(i32 distance) {
  i32 speed = 0;
  for (i32 step = 0x1000; step > 0; step /= 2) {
    if (closing_distance(speed + step, kGentleBraking) <= distance) speed += step;
  }
  return speed;
}

}  // namespace

RivalDriver::RivalDriver(int driver, const Bodies& bodies, const RivalView& view,
                         RivalIntent& intent)
    : driver_(driver), own_(bodies[driver]), view_(view), intent_(intent) {
  constexpr i32 kSeenAhead = 35 * kSegmentLength;
  constexpr i32 kSeenBehind = 22 * kSegmentLength;
  // A car that is not a rival is expected to go on sliding for this long, but no faster than this.
  constexpr int kTicksOfSweep = 4;
  constexpr i32 kFastestSweep = 25 * kUnit;
  for (const Body& other : bodies) {
    const i32 lead = wrap(other.along - own_.along, view.lap_length);
    if (&other == &own_ || other.role == Role::kAbsent || lead > kSeenAhead || lead < -kSeenBehind)
      continue;
    const bool is_person = other.role == Role::kOwnPlayer || other.role == Role::kOtherPlayer;
    const i32 slide = other.role == Role::kRival
                          ? 0
                          : std::clamp(other.sideways_speed, -kFastestSweep, kFastestSweep);
    const i32 end = other.across + kTicksOfSweep * slide;
    neighbours_.push_back({&other, lead, std::min(other.across, end), std::max(other.across, end),
                           is_person ? kRoomForPerson : kRoom, is_person});
  }
}

i32 RivalDriver::steer(i32 free_speed) {
  find_free_road();
  const i32 lane = choose_lane(preferred_line(), free_speed);
  intent_.lane = static_cast<i16>(lane);
  return move_towards(lane);
}

// A rival never moves towards a car alongside, or into the path of one that could not slow in time.
void RivalDriver::find_free_road() {
  constexpr i32 kNoseToTail = Body::kLength + 15 * kUnit;
  constexpr int kTicksToReact = 2;
  constexpr int kTicksToDrawLevel = 4;
  constexpr i32 kPersonsBraking = 30;
  constexpr i32 kRivalsBraking = 60;
  rightmost_ = kFromEdge;
  leftmost_ = view_.road_width - kFromEdge;
  for (const Neighbour& other : neighbours_) {
    const i32 distance = std::abs(other.lead);
    const i32 closing = std::max((own_.speed - other.body->speed) * (other.lead > 0 ? 1 : -1), 0);
    const i32 reach = kNoseToTail + kTicksToReact * closing +
                      closing_distance(closing, other.is_person ? kPersonsBraking : kRivalsBraking);
    const bool is_in_line = std::abs(other.body->across - own_.across) < Body::kWidth;
    if (distance >= reach || (is_in_line && distance >= Body::kLength)) continue;
    // It makes room for a car that is about to be level, and only holds its line for any other.
    const bool makes_room = distance < kNoseToTail + kTicksToDrawLevel * closing;
    if (other.body->across > own_.across) {
      const i32 limit = other.right - other.room;
      leftmost_ = std::min(leftmost_, makes_room ? limit : std::max(limit, own_.across));
    } else {
      const i32 limit = other.left + other.room;
      rightmost_ = std::max(rightmost_, makes_room ? limit : std::min(limit, own_.across));
    }
  }
  if (rightmost_ > leftmost_) {
    rightmost_ = leftmost_ =
        std::max(std::min((rightmost_ + leftmost_) / 2, view_.road_width - kFromEdge), kFromEdge);
  }
}

// About one driver in four makes a mistake in a race of three laps. It lasts a second and a half.
bool RivalDriver::is_making_mistake() const {
  constexpr int kHundredthsLong = 150;
  constexpr u32 kOdds = 300;
  const auto moment = static_cast<u32>(view_.clock.count / kHundredthsLong);
  return view_.line[view_.segment].corner &&
         scramble(view_.seed + moment * kDrivers + driver_) % kOdds == 0;
}

i32 RivalDriver::preferred_line() {
  constexpr Hundredths kHoldsGridLane = {400};
  constexpr int kSegmentsAhead = 2;
  // Every third driver defends, by taking the line that it would have later, which is the inside
  // of a corner that is coming. It keeps that up for a while, so as not to weave.
  constexpr int kDefendersAhead = 12;
  constexpr u8 kTicksOfDefence = 40;
  constexpr i32 kThreatening = 3 * Body::kLength;
  if (view_.clock < kHoldsGridLane) return own_.across;

  const auto threatens = [this](const Neighbour& other) {
    return other.lead < -Body::kLength && other.lead > -kThreatening &&
           other.body->speed > own_.speed;
  };
  u8& defending = intent_.ticks_defending;
  if (defending > 0) --defending;
  if (driver_ % 3 == 1 && std::any_of(neighbours_.begin(), neighbours_.end(), threatens))
    defending = kTicksOfDefence;

  const int segment = view_.segment + (defending > 0 ? kDefendersAhead : kSegmentsAhead);
  const i32 line = view_.line[segment].across * view_.road_width / CarPlace::kRoad;
  // A driver who has braked too late runs wide, to the other side of the road.
  return is_making_mistake() ? view_.road_width - line : line;
}

// With slower cars ahead, it takes the cheapest of a few lanes: those that it has or wants, and one
// to each side of each of those cars.
i32 RivalDriver::choose_lane(i32 preferred, i32 free_speed) const {
  constexpr i32 kPullsOutAt = 260 * kUnit;
  constexpr int kTicksToPullOut = 15;
  // A lane behind a slower car costs kBlockedCost plus twice the sideways overlap, scaled down as
  // that car gets further ahead.
  constexpr i32 kBlockedCost = 150 * kUnit;
  constexpr i32 kFullCostAt = 200 * kUnit;
  constexpr i32 kCostFalloff = 400 * kUnit;
  List<const Neighbour*, kDrivers> slower;
  for (const Neighbour& other : neighbours_) {
    const i32 closing = free_speed - other.body->speed;
    if (other.lead > 0 && closing > kUnit / 2 &&
        other.lead <
            kPullsOutAt + kTicksToPullOut * closing + closing_distance(closing, kGentleBraking))
      slower.push_back(&other);
  }
  const auto allowed = [this](i32 lane) { return std::clamp(lane, rightmost_, leftmost_); };
  if (slower.empty()) return allowed(preferred);

  const auto cost_of = [&](i32 lane) {
    // Half of the weight is on the lane that it has chosen, so that it does not dither.
    i32 cost = (3 * std::abs(lane - preferred) + 5 * std::abs(lane - intent_.lane) +
                2 * std::abs(lane - own_.across)) /
               10;
    for (const Neighbour* other : slower) {
      const i32 overlap = other->room - other->distance_from(lane);
      if (overlap > kUnit)
        cost += (kBlockedCost + 2 * overlap) * (kFullCostAt + kCostFalloff) /
                (other->lead + kCostFalloff);
    }
    return cost;
  };
  i32 best = allowed(preferred);
  i32 least = cost_of(best);
  const auto consider = [&](i32 lane) {
    const i32 cost = cost_of(allowed(lane));
    if (cost < least) best = allowed(lane);
    least = std::min(least, cost);
  };
  consider(intent_.lane);
  consider(own_.across);
  for (const Neighbour* other : slower) {
    consider(other->right - other->room - 2 * kUnit);
    consider(other->left + other->room + 2 * kUnit);
  }
  return best;
}

// A car changes its sideways speed only a little in each tick, unless it must get out of the way.
i32 RivalDriver::move_towards(i32 lane) const {
  constexpr i32 kSlideAtRest = 2 * kUnit;
  constexpr int kForwardPerSideways = 15;
  constexpr i32 kSlideChange = 40;
  constexpr i32 kSwerve = 4 * kUnit;
  const i32 fastest = kSlideAtRest + own_.speed / kForwardPerSideways;
  // It slides no faster than it could stop sliding by the time that it reaches the lane.
  // kSlideChange is close to kGentleBraking, so the same rule serves.
  const i32 to_go = std::abs(lane - own_.across);
  const i32 wanted =
      std::min(to_go / 2, closing_speed_for(to_go / 2)) * (lane < own_.across ? -1 : 1);
  const i32 slide =
      std::clamp(wanted, own_.sideways_speed - kSlideChange, own_.sideways_speed + kSlideChange);
  i32 across = own_.across + std::clamp(slide, -fastest, fastest);
  if (across < rightmost_ || across > leftmost_) {
    const i32 escape = std::clamp(across, rightmost_, leftmost_) - own_.across;
    across = own_.across + std::clamp(escape, -fastest - kSwerve, fastest + kSwerve);
  }
  // A car that is squeezed from both sides must not be pushed into either.
  for (const Neighbour& other : neighbours_) {
    const i32 nearest =
        std::min(Body::kWidth + 2 * kUnit, std::abs(own_.across - other.body->across));
    if (other.body->role == Role::kRival && std::abs(other.lead) < Body::kLength + 10 * kUnit &&
        std::abs(across - other.body->across) < nearest)
      return own_.across;
  }
  return across;
}

i32 RivalDriver::choose_speed(i32 free_speed) const {
  constexpr i32 kLostInMistake = 25;
  constexpr i32 kSlowestInMistake = 50 * kUnit;
  i32 speed = free_speed;
  if (is_making_mistake() && own_.speed > kSlowestInMistake)
    speed = std::min(speed, own_.speed - kLostInMistake);
  for (const Neighbour& other : neighbours_) {
    const bool is_in_the_way = other.distance_from(own_.across) < other.room - 8 * kUnit;
    const bool is_alongside = other.lead < 3 * Body::kLength / 4 &&
                              std::abs(other.body->across - own_.across) >= Body::kWidth;
    if (other.lead > 0 && is_in_the_way && !is_alongside)
      speed = std::min(speed, speed_behind(other));
  }
  return std::max(speed, 0);
}

// It aims to settle gently at the following gap. If that is too late it brakes firmly, and as a
// last resort as hard as it must, to keep out of the other car.
i32 RivalDriver::speed_behind(const Neighbour& other) const {
  constexpr int kTicksPerExtraGap = 4;  // a person is given a quarter of a tick's travel more
  constexpr int kTicksToSettle = 3;
  constexpr int kTicksToDropBack = 6;
  constexpr int kTicksOfRollingBack = 12;  // allowed for a car that is going the wrong way
  const i32 its_speed = other.body->speed;
  const i32 forwards = std::max(its_speed, 0);
  const i32 gap = other.lead - kGapInLine - (other.is_person ? forwards / kTicksPerExtraGap : 0) +
                  kTicksOfRollingBack * std::min(its_speed, 0);
  const i32 gentle = forwards + (gap > 0 ? std::min(closing_speed_for(gap), gap / kTicksToSettle)
                                         : gap / kTicksToDropBack);
  const i32 firm = own_.speed - kFirmBraking;
  const bool overlaps_in_length = other.lead < Body::kLength;
  const bool would_only_graze = std::abs(other.body->across - own_.across) > 3 * Body::kWidth / 4;
  const bool contact_is_unavoidable =
      other.lead <= Body::kLength / 2 || (overlaps_in_length && would_only_graze);
  const i32 last_resort = contact_is_unavoidable ? firm : its_speed + other.lead - Body::kLength;
  return std::min(std::max(gentle, firm), last_resort);
}

}  // namespace revs
