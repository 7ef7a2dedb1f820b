#include "revs/drive/copilot.hpp"

#include <algorithm>
#include <cstdlib>

#include "revs/drive/stability.hpp"
#include "revs/model/trig.hpp"

namespace revs {
namespace {

constexpr int kFullStick = 1024;
/// Long enough to be seen.
constexpr u8 kLampTicks = 4;

void light(u8& lamp, bool acting) { lamp = acting ? kLampTicks : lamp > 0 ? lamp - 1 : 0; }

/// About half a second's travel.
int look_ahead(const CarState& car) { return 170 + 8 * whole_steps(car.speed); }

int least_wing(const CarState& car) { return std::min(car.front_wing, car.rear_wing); }

bool is_lost(const RoadSense& road) {
  constexpr int kOnTheGrass = 20;
  return std::abs(road.heading()) > kTurn / 8 || road.across() < -kOnTheGrass ||
         road.across() > road.width() + kOnTheGrass;
}

/// The player chooses which way to turn, and is helped only to judge how much: as the range follows
/// the speed, nobody can know it by feel. No stick is still straight on, and all of it is still the
/// tyres' limit, unless that would cut a corner.
Bend measured(int stick, Bend tightest, const RoadSense& road, int ahead) {
  const int side = stick < 0 ? -1 : 1;
  const Bend asked = {tightest.count * stick / kFullStick};
  const int more = std::max(side * road.kept_on_road(asked, ahead).count, 0) - side * asked.count;
  const int corner = side * road.bend_to(2 * ahead, road.across()).count * 4 * kFullStick /
                     std::max(tightest.count, 1);
  const int say =
      more > 0 ? 8 * std::abs(stick) : std::max(6 * (kFullStick - std::abs(stick)), corner);
  return {asked.count + side * more * std::min(say, kFullStick) / kFullStick};
}

}  // namespace

void Copilot::steer(const CarState& car, const Situation& world, const SeatSettings& settings,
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
  most_speed_ = RacingLine::kFlatOut;

  if (!car.held_on_grid) {
    const RoadSense road(world, car);
    const Traffic traffic(world, road, car.speed, lines_);
    if (aids_ >= Aids::kBraking) watch_speed(car, world, road, traffic);
    if (is_lost(road)) {
      if (aids_ == Aids::kFull) recover(car, road, stability);
    } else if (aids_ == Aids::kFull) {
      guide(car, road, traffic, stick, tightest);
    } else {
      path_ = measured(stick, tightest, road, look_ahead(car));
    }
  }
  lines_ = Traffic::lines_in(world.tick);
  const i32 most = stability.tightest().count;
  path_.count = std::clamp(path_.count, -most, most);
  const bool amends =
      car.speed > speed_steps(1) && std::abs(path_.count - asked.count) > tightest.count / 5;
  light(steering_, amends && aids_ == Aids::kFull);
  light(steadying_, stability.tail_slides() || (amends && aids_ != Aids::kFull));
  command.steering = stability.lock_for(path_);
}

void Copilot::watch_speed(const CarState& car, const Situation& world, const RoadSense& road,
                          const Traffic& traffic) {
  // The line's speeds are for the usual wings, and go with the root of the grip.
  const int segment = road.along() / CarPlace::kSegment;
  const Speed easy =
      std::min(world.line[segment + 1].easy_speed, world.line[segment + 2].easy_speed);
  const int usual = tyre_grip(easy);
  const int grip = std::min(tyre_grip(easy, least_wing(car)), usual);
  most_speed_ = Speed::of(easy.count * (usual + grip) / (2 * usual));

  if (!is_lost(road)) {
    // A car that has turned in late has a tighter corner to take than the road's own.
    constexpr int kGripUsed = 75;
    constexpr Speed kSlowest = speed_steps(14);
    const Bend needed = road.kept_on_road({}, 3 * look_ahead(car) / 2);
    const Speed safe = cornering_speed(needed, kGripUsed, most_speed_, least_wing(car));
    most_speed_ = std::min(most_speed_, std::max(safe, kSlowest));
  }
  most_speed_ = std::min(most_speed_, traffic.following_speed());
}

// The player's path stands, as far as it keeps to the road and clear of other cars.
void Copilot::guide(const CarState& car, const RoadSense& road, const Traffic& traffic, int stick,
                    Bend tightest) {
  const int ahead = look_ahead(car);
  const Bend along_road = road.bend_to(ahead, road.across());
  note_effort(stick, road, road.bend_to(2 * ahead, road.across()), tightest);

  // How far across the road full stick aims, within the distance that the aid looks ahead.
  constexpr int kReach = 50;
  const int slack = kFullStick - std::abs(stick);
  path_.count += along_road.count * slack / (2 * kFullStick);
  path_ = road.kept_between(path_, ahead, road.across() - kReach, road.across() + kReach);
  path_ = road.kept_on_road(path_, ahead);

  const int wish = road.across() - stick * kReach / kFullStick;
  const Traffic::Lane lane = traffic.free_lane(wish, carried_ < kCarried);
  path_ = road.kept_between(path_, 3 * ahead / 4, lane.right, lane.left);

  // A passenger goes at a passenger's pace.
  const int idle = std::max(carried_ - kCarried, 0);
  const int top = std::min<int>(most_speed_.count, speed_steps(90 - idle / 3).count);
  most_speed_ = Speed::of(top - top * idle / 1024);
}

// Steering helps if it is into the corner, or away from an edge.
void Copilot::note_effort(int stick, const RoadSense& road, Bend ahead, Bend tightest) {
  const int to_the_left = road.across() - road.width() / 2;
  const auto is_away_from = [&](int side) {
    return (side < 0 ? -1 : 1) * to_the_left > road.width() / 8;
  };
  const bool steers = std::abs(stick) > kFullStick / 64;
  int change = steers ? -2 : 0;
  if (std::abs(ahead.count) > tightest.count / 4) {
    const bool helps = (stick < 0) == (ahead.count < 0) || is_away_from(stick);
    change = steers ? (helps ? -10 : 14) : is_away_from(ahead.count) ? 5 : 0;
  }
  carried_ = emu::low_byte(std::clamp(carried_ + change, 0, 255));
}

// The car can turn round within the road and its verges, so it never needs reverse.
void Copilot::recover(const CarState& car, const RoadSense& road, const Stability& stability) {
  const int near_side = std::clamp(road.across(), road.width() / 3, 2 * road.width() / 3);
  path_ = road.bend_to(look_ahead(car) + 2 * RoadSense::kSegment, near_side);
  const int grip_used = car.all_on_grass ? 30 : 70;
  most_speed_ = std::min(most_speed_, cornering_speed(path_, grip_used, speed_steps(30)));
  if (stability.spins() || stability.forwards() < -speed_steps(1).count) most_speed_ = {};
}

void Copilot::drive(const CarState& car, const Situation& world, Command& command) {
  if (aids_ == Aids::kFull && command.gear == Gear::kReverse) command.gear = Gear::kFirst;
  light(braking_, false);
  if (aids_ == Aids::kOff || car.stopping || car.held_on_grid) return;

  const Pedals asked = command.pedals;
  const Pedals slower = slowed(car, asked);
  if (slower.brake() && slower != asked) light(braking_, true);
  command.pedals = Stability(car, world.tick.pose.camera.yaw).eased(slower, path_);
  if (command.pedals.travel < slower.travel * 3 / 4) light(steadying_, true);
}

// The throttle closes as the car nears its speed, so that it settles there without braking.
Pedals Copilot::slowed(const CarState& car, Pedals pedals) const {
  constexpr int kBand = speed_steps(3).count;
  const int excess = to_polar(car.velocity[0], car.velocity[1]).distance - most_speed_.count;
  if (excess > kBand / 6) {
    const int brake = std::min(40 + excess / 5, Pedals::kFullBrake);
    return {Pedals::Down::kBrake,
            emu::low_byte(std::max<int>(brake, pedals.brake() ? pedals.travel : 0))};
  }
  const int throttle = 20 + (kBand / 6 - excess) * Pedals::kFullThrottle / kBand;
  if (pedals.throttle()) pedals.travel = emu::low_byte(std::min<int>(pedals.travel, throttle));
  return pedals;
}

}  // namespace revs
