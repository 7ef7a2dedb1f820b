#include "revs/drive/driving_aids.hpp"

#include <algorithm>
#include <cstdlib>

#include "revs/drive/stability.hpp"
#include "revs/model/trig.hpp"

namespace revs {
namespace {

/// In this file a stick runs from -kFullStick on the left to kFullStick on the right.
constexpr int kFullStick = 1024;
/// A lamp on the HUD stays lit for this long after its aid acts, so that it can be seen.
constexpr u8 kLampTicks = 4;

void light(u8& lamp, bool acting) { lamp = acting ? kLampTicks : lamp > 0 ? lamp - 1 : 0; }

/// How far ahead the aids look, in the game's whole units. It is about half a second's travel.
int look_ahead(const CarState& car) {
  constexpr int kAtRest = 170;
  constexpr int kPerSpeedStep = 8;
  return kAtRest + kPerSpeedStep * whole_steps(car.speed);
}

int least_wing(const CarState& car) { return std::min(car.front_wing, car.rear_wing); }

/// Whether the car is well onto the grass, or going at more than 45 degrees to the road.
bool is_off_course(const RoadSense& road) {
  constexpr int kOnTheGrass = 20;  // whole units beyond the edge
  return std::abs(road.heading()) > kTurn / 8 || road.across() < -kOnTheGrass ||
         road.across() > road.width() + kOnTheGrass;
}

/// The path for a player who does their own steering. They choose which way to turn, and the aid
/// corrects only how much: the stick's range changes with speed, so nobody could learn it by feel.
/// A centred stick still goes straight on, and full stick is still the tyres' limit, unless that
/// would cut a corner.
Bend trimmed_path(int stick, Bend tightest, const RoadSense& road, int ahead) {
  const int side = stick < 0 ? -1 : 1;
  const Bend asked = {tightest.count * stick / kFullStick};
  // How much more of a turn would keep the car on the road. It is negative if less is needed.
  const int correction =
      std::max(side * road.kept_on_road(asked, ahead).count, 0) - side * asked.count;

  // The weight is the share of that correction to apply, out of kFullStick. Extra turn is applied
  // in full from an eighth of the stick's travel. Less turn fades out over the last sixth of its
  // travel, except in a corner that needs a quarter of the tyres' limit.
  constexpr int kTightenGain = 8;
  constexpr int kLoosenGain = 6;
  constexpr int kCornerGain = 4;
  const int corner = side * road.bend_to(2 * ahead, road.across()).count * kCornerGain *
                     kFullStick / std::max(tightest.count, 1);
  const int weight = correction > 0
                         ? kTightenGain * std::abs(stick)
                         : std::max(kLoosenGain * (kFullStick - std::abs(stick)), corner);
  return {asked.count + side * correction * std::min(weight, kFullStick) / kFullStick};
}

}  // namespace

void DrivingAids::steer(const CarState& car, const WorldView& world, const SeatSettings& settings,
                        Command& command) {
  if (settings.aids == Aids::kOff) *this = {};
  aids_ = settings.aids;
  if (aids_ == Aids::kOff) return;

  const Stability stability(car, world.tick.pose.camera.yaw);
  const Lock range = {std::max(kFullLock.count * settings.steering_range / 100, 1)};
  const int stick = command.steering.value_or(Lock{}).count * kFullStick / range.count;
  const Bend tightest = stability.tightest(range);
  const Bend asked = {tightest.count * stick / kFullStick};
  path_ = asked;
  speed_limit_ = RacingLine::kFlatOut;

  if (!car.held_on_grid) {
    const RoadSense road(world, car);
    const Traffic traffic(world, road, car.speed, offsets_);
    if (aids_ >= Aids::kBraking) limit_speed(car, world, road, traffic);
    if (is_off_course(road)) {
      if (aids_ == Aids::kFull) recover(car, road, stability);
    } else if (aids_ == Aids::kFull) {
      guide(car, road, traffic, stick, tightest);
    } else {
      path_ = trimmed_path(stick, tightest, road, look_ahead(car));
    }
  }
  offsets_ = Traffic::offsets_in(world.tick);
  const i32 most = stability.tightest().count;
  path_.count = std::clamp(path_.count, -most, most);
  // A smaller change than this does not light a lamp.
  const i32 noticeable = tightest.count / 5;
  const bool amends =
      car.speed > speed_steps(1) && std::abs(path_.count - asked.count) > noticeable;
  light(steering_, amends && aids_ == Aids::kFull);
  light(steadying_, stability.tail_slides() || (amends && aids_ != Aids::kFull));
  command.steering = stability.lock_for(path_);
}

// A car that keeps to the racing line can corner faster, so the aid lets it. Returns how far the
// speed may go from the easy one towards the line's own.
Fraction DrivingAids::follow_line(const RoadSense& road, const RacingLine::Point& line) {
  // The error is averaged over about this many ticks. It earns nothing at kLoose, which is about
  // what keeping to the middle of the road gives, and all of kMostEarned at kTidy.
  constexpr int kTicksAveraged = 24;
  constexpr Fraction kLoose = Fraction::ratio(21, 100);
  constexpr Fraction kTidy = Fraction::ratio(9, 100);
  constexpr Fraction kMostEarned = Fraction::ratio(45, 100);
  const int across = road.across() * CarPlace::kRoad / road.width();
  const int error = std::min(std::abs(across - line.across), int{CarPlace::kRoad});
  line_error_ = static_cast<i16>(line_error_ + (error - line_error_) / kTicksAveraged);
  const Fraction mean = std::clamp(Fraction::ratio(line_error_, CarPlace::kRoad), kTidy, kLoose);
  return {kMostEarned.parts * (kLoose - mean).parts / (kLoose - kTidy).parts};
}

void DrivingAids::limit_speed(const CarState& car, const WorldView& world, const RoadSense& road,
                              const Traffic& traffic) {
  // The racing line's speeds are for the usual wings. Cornering speed goes with the square root of
  // the grip, so with less wing take off half of the share of grip that is lost.
  const int segment = road.along() / CarPlace::kSegment;
  const RacingLine::Point& next = world.line[segment + 1];
  const RacingLine::Point& after = world.line[segment + 2];
  const Speed easy = Speed::of(follow_line(road, next)
                                   .between(std::min(next.easy_speed, after.easy_speed).count,
                                            std::min(next.speed, after.speed).count));
  const int usual = tyre_grip(easy);
  const int grip = std::min(tyre_grip(easy, least_wing(car)), usual);
  speed_limit_ = Speed::of(easy.count * (usual + grip) / (2 * usual));

  if (!is_off_course(road)) {
    // A car that has turned in late has a tighter corner to take than the road's own.
    constexpr int kGripUsed = 75;  // percent
    constexpr Speed kSlowest = speed_steps(14);
    const Bend needed = road.kept_on_road({}, 3 * look_ahead(car) / 2);
    const Speed safe = cornering_speed(needed, kGripUsed, speed_limit_, least_wing(car));
    speed_limit_ = std::min(speed_limit_, std::max(safe, kSlowest));
  }
  speed_limit_ = std::min(speed_limit_, traffic.following_speed());
}

// The steering of Aids::kFull. The player's path is kept, as far as it stays on the road and clear
// of other cars.
void DrivingAids::guide(const CarState& car, const RoadSense& road, const Traffic& traffic,
                        int stick, Bend tightest) {
  const int ahead = look_ahead(car);
  const Bend along_road = road.bend_to(ahead, road.across());
  update_reliance(stick, road, road.bend_to(2 * ahead, road.across()), tightest);

  // Full stick aims this many whole units across the road, at the distance that the aid looks
  // ahead.
  constexpr int kReach = 50;
  // The less the player steers, the more the aid follows the road, up to half of its bend.
  const int slack = kFullStick - std::abs(stick);
  path_.count += along_road.count * slack / (2 * kFullStick);
  path_ = road.kept_between(path_, ahead, road.across() - kReach, road.across() + kReach);
  path_ = road.kept_on_road(path_, ahead);

  const int wish = road.across() - stick * kReach / kFullStick;
  const Traffic::Lane lane = traffic.free_lane(wish, reliance_ < kNeutralReliance);
  path_ = road.kept_between(path_, 3 * ahead / 4, lane.right, lane.left);

  // Lower the top speed while the aid is doing the steering, so that steering for oneself is
  // quicker. At the most reliance, the limit is 48 steps, and is then cut by nearly a fifth.
  constexpr int kTopSpeedSteps = 90;
  constexpr int kReliancePerStepLost = 3;
  constexpr int kRelianceToStop = 700;
  const int excess = std::max(reliance_ - kNeutralReliance, 0);
  const int top = std::min<int>(speed_limit_.count,
                                speed_steps(kTopSpeedSteps - excess / kReliancePerStepLost).count);
  speed_limit_ = Speed::of(top - top * excess / kRelianceToStop);
}

// The player's steering counts as helping if it is into the corner, or away from an edge.
void DrivingAids::update_reliance(int stick, const RoadSense& road, Bend ahead, Bend tightest) {
  // The change of reliance in a tick.
  constexpr int kSteersOnStraight = -2;
  constexpr int kHelpsInCorner = -10;
  constexpr int kHindersInCorner = 14;
  constexpr int kDriftsWideInCorner = 5;

  const int to_the_left = road.across() - road.width() / 2;
  // Whether the car is clearly on the other half of the road from a side. Right is positive.
  const auto is_away_from = [&](int side) {
    return (side < 0 ? -1 : 1) * to_the_left > road.width() / 8;
  };
  constexpr int kLeastStick = kFullStick / 64;
  const bool steers = std::abs(stick) > kLeastStick;
  const bool in_corner = std::abs(ahead.count) > tightest.count / 4;
  int change = 0;
  if (!in_corner) {
    if (steers) change = kSteersOnStraight;
  } else if (steers) {
    const bool helps = (stick < 0) == (ahead.count < 0) || is_away_from(stick);
    change = helps ? kHelpsInCorner : kHindersInCorner;
  } else if (is_away_from(ahead.count)) {
    change = kDriftsWideInCorner;
  }
  reliance_ = emu::low_byte(std::clamp(reliance_ + change, 0, 255));
}

// Steers slowly back to the middle third of the road, and stops a car that is spinning or rolling
// backwards. The car can turn round within the road and its verges, so it never needs reverse.
void DrivingAids::recover(const CarState& car, const RoadSense& road, const Stability& stability) {
  const int near_side = std::clamp(road.across(), road.width() / 3, 2 * road.width() / 3);
  path_ = road.bend_to(look_ahead(car) + 2 * RoadSense::kSegment, near_side);
  constexpr int kGripOnGrass = 30;  // percent of the grip on the road
  constexpr int kGripOnRoad = 70;
  constexpr Speed kFastest = speed_steps(30);
  const int grip_used = car.all_on_grass ? kGripOnGrass : kGripOnRoad;
  speed_limit_ = std::min(speed_limit_, cornering_speed(path_, grip_used, kFastest));
  if (stability.spins() || stability.forwards() < -speed_steps(1).count) speed_limit_ = {};
}

void DrivingAids::drive(const CarState& car, const WorldView& world, Command& command) {
  if (aids_ == Aids::kFull && command.gear == Gear::kReverse) command.gear = Gear::kFirst;
  light(braking_, false);
  if (aids_ == Aids::kOff || car.held_on_grid) return;

  const Pedals asked = command.pedals;
  const Pedals slower = slowed(car, asked);
  if (slower.brake() && slower != asked) light(braking_, true);
  command.pedals = Stability(car, world.tick.pose.camera.yaw).eased(slower, path_);
  if (command.pedals.travel < slower.travel * 3 / 4) light(steadying_, true);
}

// Applies the speed limit. The throttle closes as the car nears the limit, so that it settles there
// without braking.
Pedals DrivingAids::slowed(const CarState& car, Pedals pedals) const {
  // The throttle closes over this range of speed.
  constexpr int kBand = speed_steps(3).count;
  // The brake comes on this far above the limit.
  constexpr int kTolerance = kBand / 6;
  // These are in the unit of Pedals::travel.
  constexpr int kLeastBrake = 40;
  constexpr int kLeastThrottle = 20;
  // Each further unit of brake takes this much excess Speed.
  constexpr int kExcessPerBrake = 5;
  const int excess = to_polar(car.velocity[0], car.velocity[1]).distance - speed_limit_.count;
  if (excess > kTolerance) {
    const int brake = std::min(kLeastBrake + excess / kExcessPerBrake, Pedals::kFullBrake);
    return {Pedals::Down::kBrake,
            emu::low_byte(std::max<int>(brake, pedals.brake() ? pedals.travel : 0))};
  }
  const int throttle = kLeastThrottle + (kTolerance - excess) * Pedals::kFullThrottle / kBand;
  if (pedals.throttle()) pedals.travel = emu::low_byte(std::min<int>(pedals.travel, throttle));
  return pedals;
}

}  // namespace revs
