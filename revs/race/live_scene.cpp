#include "revs/race/live_scene.hpp"

#include <algorithm>
#include <cstdlib>

#include "revs/model/trig.hpp"
#include "revs/race/ghost.hpp"

namespace revs {
namespace {

/// The state of one player's machine between its last two ticks, at the instant that is being
/// drawn.
struct Interpolation {
  Interpolation(const Seat& seat, bool smooth)
      : is_smooth(smooth),
        motion(seat.game().motion()),
        pose(smooth ? motion.at(seat.machine().now()) : motion.latest().pose),
        time(seat.machine().now()),
        since_tick(smooth ? motion.ticks_since(motion.latest_time(), seat.machine().now())
                          : kWhole) {}

  i32 between(i32 from, i32 to) const { return std::min(since_tick, kWhole).between(from, to); }

  bool is_smooth;
  const Motion& motion;
  Pose pose;
  Cycles time;
  Fraction since_tick;
};

SceneCar player_car(const Game& game, int player, const Interpolation& now) {
  const Tick& tick = now.motion.latest();
  const CarState& was = now.motion.earlier_car();
  const CarState& is = tick.car;
  const Camera& eye = now.pose.camera;
  const int number = tick.backdrop.player % kDrivers;
  // At this pitch the car climbs one unit of height for each unit along the ground.
  constexpr int kPitchOfUnitSlope = 32 * kLine;

  SceneCar car = {CarKind::kPlayer, number, now.pose.cars[number]};
  // In practice the game gives the player the first rival's number, which would give them that
  // rival's colours.
  if (tick.timing.session == Timing::Session::kPractice) car.driver = car_of(player);
  car.speed = Speed::of(now.between(was.speed.count, tick.backdrop.fence ? 0 : is.speed.count));
  car.free = {eye.position,
              eye.yaw,
              now.between(was.yaw_rate, is.yaw_rate),
              {now.between(was.steering.count, is.steering.count)},
              {now.between(was.revs.count, is.revs.count)},
              {now.between(Fraction::wholes(was.lift).parts, Fraction::wholes(is.lift).parts)},
              &now.motion.skid_marks(),
              now.since_tick,
              eye.pitch * kSegmentLength / kPitchOfUnitSlope,
              game.is_driving() ? &tick : nullptr};

  const CarHistory& history = now.motion.history();
  if (now.is_smooth)
    car.free->yaw = static_cast<u16>(eye.yaw + history.yaw_smoothing(now.since_tick));
  car.free->chase = history.chase(now.since_tick);
  car.free->moments = history.moments(now.time);
  if (tick.backdrop.fence) {
    car.free->moments.since_crash = static_cast<i32>(std::clamp<Cycles>(
        (now.time - now.motion.latest_time()) / kCyclesInAMillisecond, 0, Moments::kLongAgo));
  }
  return car;
}

void add_rivals(int count, const Interpolation& now, Scene& scene) {
  const Lanes& lanes = now.motion.lanes();
  const int lap = scene.circuit.lap_length();
  for (int driver = 0; driver < count; ++driver) {
    if (driver == scene.tick.backdrop.player) continue;
    const CarPlace& exact = now.pose.cars[driver];
    // A version 1 state has no lanes until its next tick.
    const Lanes::Lane lane =
        lanes.has_begun() ? lanes.at(driver, now.since_tick) : Lanes::Lane{exact.across, 0};
    // A rival that is near enough to hit is shown exactly where the game has it. The smoothing
    // grows from none at two thirds of a segment away, to all of it two segments further on.
    const int lead = wrap(exact.along - scene.watched().place.along, lap);
    const Fraction smoothing =
        std::clamp(Fraction{std::abs(lead) / 2 - CarPlace::kSegment / 3}, Fraction{}, kWhole);
    const int across = smoothing.between(exact.across, lane.across);
    scene.add({CarKind::kRival,
               driver,
               {exact.along, static_cast<i16>(across)},
               lane.drift,
               scene.tick.progress[driver].speed,
               std::nullopt,
               exact});
  }
}

void add_ghost(const Player& player, bool smooth, const GhostPath& path, Scene& scene) {
  const LapRecorder::Progress* const lap = player.laps().progress();
  const bool alone =
      scene.tick.timing.session == Timing::Session::kPractice && !scene.tick.backdrop.has_rivals;
  if (!lap || path.size() < 2 || !alone) return;

  const Ghost ghost(path, *lap);
  scene.lost_to_ghost = {
      static_cast<i32>(ghost.time_lost().of(scene.tick_length * 100) / emu::kCyclesPerSecond)};
  // The picture reaches a tick's positions one tick after they are recorded, so the ghost must lag
  // by as much.
  const Motion& motion = player.seat().game().motion();
  const Fraction time = smooth ? motion.ticks_since(lap->time, scene.now) - kWhole : Fraction{};
  const GhostPath::Point point = ghost.at(time);

  constexpr i32 kSteepest = 200 * kUnit;
  constexpr i32 kShortestStep = 30 * kUnit;
  const Vector step = (ghost.at(time + kWhole).position - point.position).wrapped();
  const i64 climb =
      i64{step.y} * kSegmentLength / std::max(to_polar(step.x, step.z).distance, kShortestStep);
  FreeCar car;
  car.eye = point.position;
  car.yaw = point.yaw;
  car.climb = static_cast<i32>(std::clamp<i64>(climb, -kSteepest, kSteepest));
  scene.add({CarKind::kGhost,
             0,
             {point.lap_distance.count * (CarPlace::kSegment / kLapDistanceSegment), 0},
             0,
             {},
             car});
}

void describe_laps(const LapRecorder& laps, Scene& scene) {
  if (laps.finished_lap().hundredths != 0 && scene.tick.timing.best != Timing::kNoTime)
    scene.last_lap = {laps.finished_lap().hundredths};
  // A lap's sector times stay on show for the first part of the next lap.
  constexpr int kLingeringMarks = LapTelemetry::kMarks / 16;
  const TelemetryRecorder& telemetry = laps.telemetry();
  const bool lingers =
      telemetry.present().size() < kLingeringMarks && scene.last_lap != Timing::kNoTime;
  if (laps.progress()) scene.telemetry = lingers ? &telemetry.last() : &telemetry.present();
}

}  // namespace

Scene live_scene(const Race& race, int player, bool smooth, const GhostPath* ghost) {
  const Seat& seat = race[player].seat();
  const Interpolation now(seat, smooth);
  const Tick& tick = now.motion.latest();
  Scene scene = {race.circuit(), race.artwork(), tick, seat.machine().now(), seat.tick_length()};
  for (int driver = 0; driver < kDrivers; ++driver) scene.names[driver] = seat.driver_name(driver);
  scene.camera = now.pose.camera;
  scene.earlier_car = now.motion.earlier_car();
  scene.line = &race.racing_line();
  scene.aid_activity = race[player].aid_activity();
  scene.finishing = seat.game().phase() == Phase::kFinishing;
  describe_laps(race[player].laps(), scene);

  scene.add(player_car(seat.game(), player, now));
  for (int other = 0; other < race.size(); ++other) {
    const Seat& others = race[other].seat();
    if (other != player && others.game().on_track() && !race.is_done(other))
      scene.add(player_car(others.game(), other, Interpolation(others, smooth)));
  }
  if (tick.backdrop.has_rivals)
    add_rivals(race.linked() ? kDrivers - race.size() : kDrivers, now, scene);
  if (ghost) add_ghost(race[player], smooth, *ghost, scene);
  return scene;
}

}  // namespace revs
