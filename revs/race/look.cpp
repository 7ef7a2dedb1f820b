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

bool is_on_show(const Race& race, int player) {
  return race[player].seat().game().on_track() &&
         race.link().presence(player) != Link::Presence::kDone;
}

// From their own camera, so that their spins and their trips over the grass show.
void add_player(const Race& race, int player, bool smooth, Outlook& outlook) {
  const Seat& seat = race[player].seat();
  if (!is_on_show(race, player)) return;
  const Camera camera = pose_of(seat, smooth).camera;
  const i32 climb = camera.pitch * kSegmentLength / (32 * kLine);
  outlook.add(car_round(camera.position, camera.yaw, climb, Car::Kind::kPlayer, player));
}

struct GhostNow {
  Ghost ghost;
  int time;  // for Ghost::at()
  Hundredths lost;
};

std::optional<GhostNow> find_ghost(const Player& player, bool smooth, const Path* path) {
  const LapRecorder::Progress* const lap = player.laps().progress();
  const Seat& seat = player.seat();
  const Motion& motion = seat.game().motion();
  const bool practice = motion.latest().timing.session == Timing::Session::kPractice;
  if (!lap || !path || path->size() < 2 || !practice || motion.latest().backdrop.has_rivals)
    return std::nullopt;
  const Ghost ghost(*path, *lap);
  // The camera reaches a tick's record one tick later.
  return GhostNow{ghost,
                  smooth ? motion.ticks_since(lap->time, seat.machine().now()) - 256 : 0,
                  {static_cast<i32>(ghost.time_lost() * seat.tick_length() * 100 /
                                    (256 * emu::kCyclesPerSecond))}};
}

void add_ghost(const GhostNow& now, Outlook& outlook) {
  const auto& [ghost, time, lost] = now;
  outlook.lost_to_ghost = lost;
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

int time_in_tick(const Seat& seat, bool smooth) {
  const Motion& motion = seat.game().motion();
  return smooth ? motion.ticks_since(motion.latest_time(), seat.machine().now()) : 256;
}

// Alone in practice the game gives the player the first rival's number, and so their colours.
Runner player_runner(const Race& race, int player, bool smooth) {
  const Seat& seat = race[player].seat();
  const Motion& motion = seat.game().motion();
  const Tick& tick = motion.latest();
  const Pose pose = pose_of(seat, smooth);
  const int time = time_in_tick(seat, smooth);
  const auto between = [time](i32 from, i32 to) {
    return from + (to - from) * std::min(time, 256) / 256;
  };
  const CarState& was = motion.earlier_car();
  const CarState& is = tick.car;
  const int car = tick.backdrop.player % kDrivers;
  const bool practice = tick.timing.session == Timing::Session::kPractice;
  return {Car::Kind::kPlayer,
          practice ? car_of(player) : car,
          pose.cars[car],
          0,
          Speed::of(between(was.speed.count, tick.backdrop.fence ? 0 : is.speed.count)),
          FreeCar{pose.camera.position,
                  pose.camera.yaw,
                  between(was.yaw_rate, is.yaw_rate),
                  {between(was.steering.count, is.steering.count)},
                  {between(was.revs.count, is.revs.count)},
                  between(256 * was.lift, 256 * is.lift),
                  &motion.trail(),
                  time}};
}

Runner ghost_runner(const GhostNow& now) {
  const Path::Point point = now.ghost.at(now.time);
  FreeCar car;
  car.eye = point.position;
  car.yaw = point.yaw;
  return {Car::Kind::kGhost, 0, {8 * point.milepost.count, 0}, 0, {}, car};
}

}  // namespace

Outlook look(const Race& race, int player, bool smooth, const Path* ghost) {
  const Seat& seat = race[player].seat();
  const Pose pose = pose_of(seat, smooth);
  Outlook outlook = {race.circuit(), race.artwork(), seat.game().motion().latest(), pose.camera};
  if (outlook.tick.backdrop.has_rivals) add_rivals(race, pose, outlook);
  for (int other = 0; other < race.size(); ++other) {
    if (other != player) add_player(race, other, smooth, outlook);
  }
  if (const auto now = find_ghost(race[player], smooth, ghost)) add_ghost(*now, outlook);
  return outlook;
}

Field watch(const Race& race, int player, bool smooth, const Path* ghost) {
  const Seat& seat = race[player].seat();
  const Motion& motion = seat.game().motion();
  const Tick& tick = motion.latest();
  Field field = {race.circuit(), race.artwork(), tick, seat.machine().now(), seat.tick_length()};
  for (int driver = 0; driver < kDrivers; ++driver) field.names[driver] = seat.driver_name(driver);
  field.line = &race.racing_line();
  field.aiding = race[player].aiding();
  field.advice = race[player].advice();
  const LapRecorder& laps = race[player].laps();
  if (laps.finished_lap().hundredths != 0 && tick.timing.best != Timing::kNoTime)
    field.last_lap = {laps.finished_lap().hundredths};
  // A lap's sectors stay up for the first moments of the next.
  constexpr int kLingering = Trace::kMarks / 16;
  const Tracer& tracer = laps.tracer();
  const bool lingers = tracer.present().size() < kLingering && field.last_lap != Timing::kNoTime;
  if (laps.progress()) field.trace = lingers ? &tracer.last() : &tracer.present();

  if (tick.backdrop.fence) {
    constexpr Cycles kLongest = Cycles{4} * emu::kCyclesPerSecond;
    field.since_crash =
        static_cast<int>(std::clamp<Cycles>(field.now - motion.latest_time(), 0, kLongest) * 256 /
                         field.tick_length);
  }

  field.add(player_runner(race, player, smooth));
  for (int other = 0; other < race.size(); ++other) {
    if (other != player && is_on_show(race, other)) field.add(player_runner(race, other, smooth));
  }
  const Pose pose = pose_of(seat, smooth);
  const int time = time_in_tick(seat, smooth);
  const int rivals = !tick.backdrop.has_rivals ? 0
                     : race.linked()           ? kDrivers - race.size()
                                               : kDrivers;
  for (int driver = 0; driver < rivals; ++driver) {
    if (driver == tick.backdrop.player) continue;
    const CarPlace& place = pose.cars[driver];
    // A version 1 state has no lanes until its next tick.
    const Lanes::Lane lane =
        motion.lanes().has_begun() ? motion.lanes().at(driver, time) : Lanes::Lane{place.across, 0};
    // One that is near enough to hit is shown exactly where the game has it.
    const int lead = wrap(place.along - field.watched().place.along,
                          race.circuit().length() * CarPlace::kSegment);
    const int freedom = std::clamp(std::abs(lead) / 2 - CarPlace::kSegment / 3, 0, 256);
    field.add({Car::Kind::kRival,
               driver,
               {place.along,
                static_cast<i16>(place.across + (lane.across - place.across) * freedom / 256)},
               lane.drift,
               tick.progress[driver].speed});
  }
  if (const auto now = find_ghost(race[player], smooth, ghost)) {
    field.lost_to_ghost = now->lost;
    field.add(ghost_runner(*now));
  }
  return field;
}

}  // namespace revs
