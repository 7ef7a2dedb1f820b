#include "revs/drive/traffic.hpp"

#include <algorithm>
#include <cstdlib>

#include "revs/model/fraction.hpp"
#include "revs/model/trig.hpp"

namespace revs {
namespace {

// Distances in the game's whole units. The game finds contact at 37, and a car is about 90 long.
constexpr int kInTheWay = 48;     // a car that is nearer than this, sideways, might be hit
constexpr int kPassingRoom = 66;  // the sideways gap to aim for
constexpr int kCarLength = 110;   // with a margin
constexpr int kFollowingGap = 130;
constexpr int kFurthestSeen = 40 * RoadSense::kSegment;

/// The player's car starts to move over this many ticks before it would catch another.
constexpr int kTicksToPullOut = 18;
/// Positions are predicted this many ticks ahead, to see who will be alongside or in the way.
constexpr int kTicksOfForesight = 4;
// A rival's sideways movement is assumed to last until it is passed, but within these limits.
constexpr int kLeastTicksOfSweep = 3;
constexpr int kTicksOfSweep = 10;
constexpr int kFastestSweep = 24;  // of CarPlace::across_byte(), in a tick
/// A car that has fewer steps of speed than this counts as stopped.
constexpr int kStopped = 8;

/// The distance that a car covers at a speed in whole steps. Each step is two units in a tick.
constexpr int covered(int speed, int ticks) { return 2 * speed * ticks; }

}  // namespace

Traffic::Offsets Traffic::offsets_in(const Tick& tick) {
  Offsets offsets{};
  for (int car = 0; car < kDrivers; ++car)
    offsets[car] = emu::low_byte(tick.pose.cars[car].across_byte());
  return offsets;
}

// Rivals cut across the road for a corner whoever is there, and keep it up for a second or so.
Traffic::Traffic(const WorldView& world, const RoadSense& road, Speed speed, const Offsets& before)
    : road_(road), speed_(whole_steps(speed)) {
  if (!world.two_players && !world.tick.backdrop.has_rivals) return;
  const int lap = world.circuit.lap_length();
  const Offsets offsets = offsets_in(world.tick);
  for (int car = 0; car < kDrivers; ++car) {
    const int lead = wrap(world.tick.pose.cars[car].along - road.along(), lap);
    const int ahead = lead * RoadSense::kSegment / CarPlace::kSegment;
    if (car == world.tick.backdrop.player || std::abs(ahead) > kFurthestSeen) continue;
    const int its_speed = whole_steps(world.tick.progress[car].speed);
    const int to_pass = (ahead + kInTheWay) / std::max(covered(speed_ - its_speed, 1), 1);
    const int sweep = std::clamp(offsets[car] - before[car], -kFastestSweep, kFastestSweep) *
                      std::clamp(to_pass, kLeastTicksOfSweep, kTicksOfSweep);
    const int from = Fraction{offsets[car]}.of(road.width());
    const int to =
        Fraction{std::clamp(offsets[car] + sweep, 0, Fraction::kParts - 1)}.of(road.width());
    neighbours_[count_++] = {ahead, from, its_speed, std::min(from, to), std::max(from, to)};
  }
}

bool Traffic::is_alongside(const Neighbour& other) const {
  const int closing = covered(speed_ - other.speed, kTicksOfForesight);
  return other.ahead < kCarLength + std::max(closing, 0) &&
         other.ahead > -kCarLength + std::min(closing, 0);
}

bool Traffic::is_obstacle(const Neighbour& other, bool passing) const {
  // A car that is straight ahead or behind is no reason to swerve.
  const bool in_line = std::abs(other.across - road_.across()) < kInTheWay / 2;
  if (is_alongside(other) && !(in_line && std::abs(other.ahead) > kCarLength / 2)) return true;
  const int reach = 2 * kFollowingGap + covered(std::max(speed_ - other.speed, 0), kTicksToPullOut);
  return (passing || other.speed < kStopped) && other.ahead > 0 && other.ahead < reach;
}

// Scores one line across the road; lower is better. The cost is the distance from the player's wish
// and from the car, plus penalties for passing too close to a car and for cutting across one that
// is alongside.
int Traffic::cost_of(int across, int wish, bool passing) const {
  // A unit of overlap costs 20 beside the player, and half as much at kOverlapHalvingDistance
  // ahead.
  constexpr int kOverlapHalvingDistance = 200;
  constexpr int kOverlapCost = 20 * kOverlapHalvingDistance;
  constexpr int kCrossingCost = 20;
  int cost = std::abs(across - wish) + std::abs(across - road_.across());
  for (const Neighbour& other : neighbours()) {
    if (!is_obstacle(other, passing)) continue;
    const int overlap = std::max(kPassingRoom - other.room_from(across), 0);
    cost += overlap * kOverlapCost / (std::max(other.ahead, 0) + kOverlapHalvingDistance);
    const bool crosses = (across < other.across) != (road_.across() < other.across);
    if (crosses && is_alongside(other))
      cost += kCrossingCost * std::abs(other.across - road_.across());
  }
  return cost;
}

Traffic::Lane Traffic::free_lane(int wish, bool passing) const {
  constexpr int kChoices = 32;
  Lane lane = {kEdgeRoom, road_.width() - kEdgeRoom};
  int best = 0;
  int least = INT32_MAX;
  for (int choice = 0; choice <= kChoices; ++choice) {
    const int across = lane.right + (lane.left - lane.right) * choice / kChoices;
    const int cost = cost_of(across, wish, passing);
    if (cost < least) best = across;
    least = std::min(least, cost);
  }
  for (const Neighbour& other : neighbours()) {
    if (!is_obstacle(other, passing)) continue;
    if (other.right + other.left < 2 * best) {
      lane.right = std::max(lane.right, std::min(other.left + kPassingRoom, best));
    } else {
      lane.left = std::min(lane.left, std::max(other.right - kPassingRoom, best));
    }
  }
  return lane;
}

Speed Traffic::following_speed() const {
  // The `loss` of speed_before() in a segment. It is gentle, as the other car may brake too.
  constexpr int kBraking = 80;
  // When too close, drop back by one step of speed for each so many units.
  constexpr int kUnitsPerStepBack = 12;
  constexpr int kCreep = kStopped - 2;
  constexpr int kMostSteps = 127;
  constexpr int kTicksToGetPast = 3;
  const int drift = -covered(speed_, kTicksOfForesight) * sine(road_.heading()) >> kSineBits;
  Speed most = RacingLine::kFlatOut;
  for (const Neighbour& other : neighbours()) {
    const int room = other.room_from(road_.across() + drift);
    const int room_now = is_alongside(other) ? other.room_from(road_.across()) : room;
    // Once the player's nose is ahead, the quicker way out of trouble is to keep going.
    const bool all_but_past =
        other.ahead - covered(speed_ - other.speed, kTicksToGetPast) < -kInTheWay / 2;
    if (std::min(room, room_now) >= kInTheWay || other.ahead < -kInTheWay / 2) continue;
    if (all_but_past && std::abs(other.across - road_.across()) > kInTheWay) continue;
    const int gap = other.ahead - kFollowingGap - covered(std::max(speed_ - other.speed, 0), 1);
    const int closing = gap > 0
                            ? whole_steps(speed_before({}, kBraking * gap / RoadSense::kSegment))
                            : gap / kUnitsPerStepBack;
    // The player's car must still be able to creep, to get round a car that has stopped.
    most = std::min(most, speed_steps(std::clamp(other.speed + closing, kCreep, kMostSteps)));
  }
  return most;
}

}  // namespace revs
