#include "revs/drive/traffic.hpp"

#include <algorithm>
#include <cstdlib>

#include "revs/model/trig.hpp"

namespace revs {
namespace {

// The game finds contact at 37 units, and a car is about 90 long.
constexpr int kInTheWay = 48;
constexpr int kPassingRoom = 66;
constexpr int kCarLength = 110;
constexpr int kFollowingGap = 130;

constexpr int kTicksToPullOut = 18;
constexpr int kTicksOfSweep = 10;
constexpr int kStopped = 8;  // steps of speed

/// A step of speed is two units in a tick.
constexpr int covered(int speed, int ticks) { return 2 * speed * ticks; }

}  // namespace

Traffic::Lines Traffic::lines_in(const Tick& tick) {
  Lines lines{};
  for (int car = 0; car < kDrivers; ++car)
    lines[car] = emu::low_byte(tick.pose.cars[car].across / 16);
  return lines;
}

// Rivals cut across the road for a corner whoever is there, and keep it up for a second or so.
Traffic::Traffic(const Situation& world, const RoadSense& road, Speed speed, const Lines& before)
    : road_(road), speed_(whole_steps(speed)) {
  if (!world.two_players && !world.tick.backdrop.has_rivals) return;
  const int lap = world.circuit.length() * CarPlace::kSegment;
  const Lines lines = lines_in(world.tick);
  for (int car = 0; car < kDrivers; ++car) {
    const int lead = wrap(world.tick.pose.cars[car].along - road.along(), lap);
    const int ahead = lead * RoadSense::kSegment / CarPlace::kSegment;
    if (car == world.tick.backdrop.player || std::abs(ahead) > 40 * RoadSense::kSegment) continue;
    const int its_speed = whole_steps(world.tick.progress[car].speed);
    const int to_pass = (ahead + kInTheWay) / std::max(covered(speed_ - its_speed, 1), 1);
    const int sweep =
        std::clamp(lines[car] - before[car], -24, 24) * std::clamp(to_pass, 3, kTicksOfSweep);
    const int from = lines[car] * road.width() / 256;
    const int to = std::clamp(lines[car] + sweep, 0, 255) * road.width() / 256;
    neighbours_[count_++] = {ahead, from, its_speed, std::min(from, to), std::max(from, to)};
  }
}

bool Traffic::is_alongside(const Neighbour& other) const {
  const int closing = covered(speed_ - other.speed, 4);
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

int Traffic::cost_of(int across, int wish, bool passing) const {
  int cost = std::abs(across - wish) + std::abs(across - road_.across());
  for (const Neighbour& other : neighbours()) {
    if (!is_obstacle(other, passing)) continue;
    const int overlap = std::max(kPassingRoom - other.room_from(across), 0);
    cost += overlap * 4000 / (std::max(other.ahead, 0) + 200);
    const bool crosses = (across < other.across) != (road_.across() < other.across);
    if (crosses && is_alongside(other)) cost += 20 * std::abs(other.across - road_.across());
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
  constexpr int kBraking = 80;  // gentle, as the other car may brake too
  const int drift = -covered(speed_, 4) * sine(road_.heading()) >> kSineBits;
  Speed most = RacingLine::kFlatOut;
  for (const Neighbour& other : neighbours()) {
    const int room = other.room_from(road_.across() + drift);
    const int room_now = is_alongside(other) ? other.room_from(road_.across()) : room;
    // Once its nose is ahead, the quicker way out of trouble is forwards.
    const bool all_but_past = other.ahead - covered(speed_ - other.speed, 3) < -kInTheWay / 2;
    if (std::min(room, room_now) >= kInTheWay || other.ahead < -kInTheWay / 2) continue;
    if (all_but_past && std::abs(other.across - road_.across()) > kInTheWay) continue;
    const int gap = other.ahead - kFollowingGap - covered(std::max(speed_ - other.speed, 0), 1);
    const int closing =
        gap > 0 ? whole_steps(speed_before({}, kBraking * gap / RoadSense::kSegment)) : gap / 12;
    // It must still creep, to get round a car that has stopped.
    most = std::min(most, speed_steps(std::clamp(other.speed + closing, kStopped - 2, 127)));
  }
  return most;
}

}  // namespace revs
