#include "revs/race/look.hpp"

#include <algorithm>

#include "revs/model/trig.hpp"
#include "revs/race/ghost.hpp"

namespace revs {
namespace {

Pose pose_of(const Seat& seat, bool smooth) {
  const Motion& motion = seat.game().motion();
  return smooth ? motion.at(seat.machine().now()) : motion.latest().pose;
}

/// The car that has a driver's eye at `eye`. `climb` is over the length of a segment.
Car car_round(const Vector& eye, int yaw, i32 climb, Car::Kind kind, int number) {
  const Vector heading = Vector{sine(yaw), 0, cosine(yaw)}.scaled(kSegmentLength, kSineBits);
  return {eye - Vector{0, kEyeHeight, 0}, {heading.x, climb, heading.z}, kind, number};
}

void add_rivals(const Race& race, const Pose& pose, Outlook& outlook) {
  const int rivals = race.linked() ? kDrivers - race.size() : kDrivers;
  for (int driver = 0; driver < rivals; ++driver) {
    if (driver == outlook.tick.backdrop.player) continue;
    const CarPlace& place = pose.cars[driver];
    outlook.add({race.circuit().position(place), race.circuit().direction(place), Car::Kind::kRival,
                 driver});
  }
}

// From their own camera, so that their spins and their trips over the grass show.
void add_player(const Race& race, int player, bool smooth, Outlook& outlook) {
  const Seat& seat = race[player].seat();
  if (!seat.game().on_track() || race.link().presence(player) == Link::Presence::kDone) return;
  const Camera camera = pose_of(seat, smooth).camera;
  const i32 climb = camera.pitch * kSegmentLength / (32 * kLine);
  outlook.add(car_round(camera.position, camera.yaw, climb, Car::Kind::kPlayer, player));
}

void add_ghost(const Player& player, bool smooth, const Path& path, Outlook& outlook) {
  const LapRecorder::Progress* const lap = player.laps().progress();
  if (!lap || path.size() < 2) return;
  const Seat& seat = player.seat();
  const Ghost ghost(path, *lap);
  outlook.lost_to_ghost = {static_cast<i32>(ghost.time_lost() * seat.tick_length() * 100 /
                                            (256 * emu::kCyclesPerSecond))};

  // The camera reaches a tick's record one tick later.
  const int time =
      smooth ? seat.game().motion().ticks_since(lap->time, seat.machine().now()) - 256 : 0;
  const Path::Point point = ghost.at(time);
  const Vector gap = (point.position - outlook.camera.position).wrapped();
  constexpr i32 kInTheCockpit = 45 * kUnit;  // where it would only block the view
  if (to_polar(gap.x, gap.z).distance <= kInTheCockpit) return;

  constexpr i32 kSteepest = 200 * kUnit;
  const Vector step = (ghost.at(time + 256).position - point.position).wrapped();
  const i32 climb = static_cast<i32>(i64{step.y} * kSegmentLength /
                                     std::max(to_polar(step.x, step.z).distance, 30 * kUnit));
  outlook.add(car_round(point.position, point.yaw, std::clamp(climb, -kSteepest, kSteepest),
                        Car::Kind::kGhost, 0));
}

}  // namespace

Outlook look(const Race& race, int player, bool smooth, const Path* ghost) {
  const Seat& seat = race[player].seat();
  const Pose pose = pose_of(seat, smooth);
  Outlook outlook = {race.circuit(), race.artwork(), seat.game().motion().latest(), pose.camera};
  const bool has_rivals = outlook.tick.backdrop.has_rivals;
  if (has_rivals) add_rivals(race, pose, outlook);
  for (int other = 0; other < race.size(); ++other) {
    if (other != player) add_player(race, other, smooth, outlook);
  }
  if (ghost && !has_rivals) add_ghost(race[player], smooth, *ghost, outlook);
  return outlook;
}

}  // namespace revs
