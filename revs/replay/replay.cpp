#include "revs/replay/replay.hpp"

#include <cstdlib>
#include <utility>

#include "revs/replay/story.hpp"

namespace revs {
namespace {

using PlayerCar = Snapshot::PlayerCar;

constexpr Cycles kSnapshotInterval = emu::kCyclesPerSecond / Snapshot::kPerSecond;

void describe_tyres(const PlayerCar& player_car, CarState& car) {
  car.front_skids = (player_car.flags & PlayerCar::kFrontSkids) != 0;
  car.rear_skids = (player_car.flags & PlayerCar::kRearSkids) != 0;
  car.grass_bump = (player_car.flags & PlayerCar::kOnGrass) != 0 ? 1 : 0;
}

bool is_in_fence(const PlayerCar& player_car) {
  return (player_car.flags & PlayerCar::kInFence) != 0;
}

/// The time of a snapshot. It is never 0, which a CarHistory takes to mean "never".
Cycles time_of(u32 number) { return (Cycles{number} + 1) * kSnapshotInterval; }

/// Goes through one player's recent snapshots, up to `last`, as if each were a tick.
void retrace(const Timeline& timeline, u32 last, int seat, SkidMarks& marks, CarHistory& history) {
  constexpr u32 kMarksLast = 15 * Snapshot::kPerSecond;
  constexpr u32 kHistoryLasts = 4 * Snapshot::kPerSecond;
  marks = {};
  Tick tick;
  bool was_in_fence = false;
  for (u32 number = last - std::min(last - timeline.first(), kMarksLast); number <= last;
       ++number) {
    const PlayerCar& player_car = timeline[number].players[seat];
    const Snapshot::Car& car = timeline[number].cars[player_car.driver % kDrivers];
    describe_tyres(player_car, tick.car);
    tick.car.speed = Speed::of(car.speed * kHalfSpeedStep);
    tick.car.gear = player_car.gear;
    tick.pose.camera = {player_car.eye, player_car.yaw};
    tick.pose.cars[0] = car.car_place();
    marks.record(tick, false);

    const bool returns = std::exchange(was_in_fence, is_in_fence(player_car)) && !was_in_fence;
    if (number + kHistoryLasts < last) continue;
    if (returns) history.record_crash();
    // A car that is being put back is shown in the fence until that snapshot is reached.
    if (!returns || number < last) history.record(tick, returns, time_of(number));
    if ((player_car.flags & PlayerCar::kInContact) != 0) history.record_contact(time_of(number));
  }
}

/// In milliseconds.
std::optional<i32> time_in_fence(const Timeline& timeline, u32 number, int seat, Fraction part) {
  if (!is_in_fence(timeline[number].players[seat])) return std::nullopt;
  constexpr u32 kLongest = 4 * Snapshot::kPerSecond;
  u32 first = number;
  while (first > timeline.first() && number - first < kLongest &&
         is_in_fence(timeline[first - 1].players[seat]))
    --first;
  return (Fraction::wholes(static_cast<i32>(number - first)) + part)
      .of(1000 / Snapshot::kPerSecond);
}

}  // namespace

SceneCar Replay::scene_car(const Timeline& timeline, int driver, u32 next, Fraction part) {
  const int lap = timeline.circuit().lap_length();
  const Snapshot::Car& from = timeline[snapshot_].cars[driver];
  const Snapshot::Car& to = timeline[next].cars[driver];
  const int step = wrap(to.car_place().along - from.car_place().along, lap);
  const PlayerCar* const was = timeline[snapshot_].player_car(driver);
  const PlayerCar* const is = timeline[next].player_car(driver);
  // A car that is put back on the road after a crash jumps there, and does not glide.
  const bool jumps = !to.present || std::abs(step) > 6 * CarPlace::kSegment ||
                     (was && (!is || (was->flags & ~is->flags & PlayerCar::kInFence) != 0));
  const Fraction share = jumps ? Fraction{} : part;
  SceneCar car = {
      CarKind::kRival,
      driver,
      {modulo(from.car_place().along + share.of(step), lap),
       static_cast<i16>(share.between(from.car_place().across, to.car_place().across))},
      share.between(Snapshot::kDriftScale * from.drift, Snapshot::kDriftScale * to.drift),
      Speed::of(share.between(kHalfSpeedStep * from.speed, kHalfSpeedStep * to.speed))};
  if (!was) return car;

  const PlayerCar& then = jumps ? *was : *is;
  const auto seat = static_cast<int>(was - timeline[snapshot_].players.data());
  CarHistory history;
  retrace(timeline, next, seat, skid_marks_[seat], history);
  car.kind = CarKind::kPlayer;
  car.free = {
      (was->eye + (then.eye - was->eye).wrapped().scaled(share.parts, Fraction::kBits)).wrapped(),
      static_cast<u16>(was->yaw + share.of(wrap(then.yaw - was->yaw, kTurn))),
      share.between(was->yaw_rate, then.yaw_rate),
      {share.between(2 * was->half_lock, 2 * then.half_lock)},
      {share.between(was->revs, then.revs)},
      {share.between(Snapshot::kLiftScale * was->lift, Snapshot::kLiftScale * then.lift)},
      &skid_marks_[seat],
      part};
  car.free->yaw = static_cast<u16>(car.free->yaw + history.yaw_smoothing(share));
  car.free->chase = history.chase(share);
  car.free->moments = history.moments(time_of(snapshot_) + part.of(kSnapshotInterval));
  car.free->moments.since_crash = time_in_fence(timeline, snapshot_, seat, part);
  return car;
}

void Replay::fill_in_tick(const Snapshot& snapshot, const SceneCar& watched) {
  tick_ = {};
  tick_.timing.clock = snapshot.clock;
  tick_.timing.lights = snapshot.lights;
  tick_.timing.ticks_to_green = snapshot.ticks_to_green;
  tick_.timing.race_laps = snapshot.race_laps;
  tick_.backdrop.player = emu::low_byte(watched.driver);
  tick_.progress[watched.driver].lap = snapshot.cars[watched.driver].lap;
  CarState& car = tick_.car;
  car.speed = watched.speed;
  int pedal = 100;
  if (const PlayerCar* const player_car = snapshot.player_car(watched.driver)) {
    describe_tyres(*player_car, car);
    car.engine_runs = (player_car->flags & (PlayerCar::kEngineRuns | PlayerCar::kInFence)) ==
                      PlayerCar::kEngineRuns;
    car.revs = watched.free->revs;
    car.gear = player_car->gear;
    pedal = std::max<int>(player_car->pedal, 0);
  } else {
    // The game keeps only a speed for each rival, so invent a gear and revs that suit it.
    car.engine_runs = true;
    constexpr std::array<u8, kGears> kTypicalRatios = {100, 0,  100, 68,
                                                       54,  46, 41};  // R, N, 1 to 5
    car.gear_ratios = kTypicalRatios;
    for (car.gear = Gear::kFirst; car.gear < Gear::kFifth && car.revs_in(car.gear).count > 100;)
      car.gear = car.gear + 1;
    car.revs = std::max(car.revs_in(car.gear), kIdleRevs);
  }
  if (pedal > 0)
    car.pedals = {Pedals::Down::kThrottle, emu::low_byte(pedal * Pedals::kFullThrottle / 100)};
}

std::optional<Scene> Replay::scene(const Timeline& timeline, const ReplayIndex& replay_index,
                                   const Playback& playback) {
  if (!timeline.matches(replay_index)) return std::nullopt;
  // The timeline may lack the start of the recording. After a jump to a point that it lacks, play
  // on from its first snapshot.
  const Fraction first = Fraction::wholes(static_cast<i32>(timeline.first()));
  const u32 last = replay_index.length() - 1;
  const Fraction position =
      std::clamp(playback.position + std::max(first - playback.entry, Fraction{}), first,
                 Fraction::wholes(static_cast<i32>(last)));
  snapshot_ = position.whole_part();
  const u32 next = std::min(snapshot_ + 1, last);
  const Fraction part = position.remainder();
  const Snapshot& snapshot = timeline[snapshot_];

  int watched = playback.car < kDrivers ? playback.car : car_to_follow(timeline, snapshot_, last);
  // If that car is not on the track, follow a player. Every snapshot has at least one.
  if (!snapshot.cars[watched].present)
    watched = std::min(snapshot.players[0].driver, snapshot.players[1].driver);
  Scene scene = {timeline.circuit(), timeline.artwork(), tick_, position.of(kSnapshotInterval),
                 kSnapshotInterval,  timeline.names()};
  scene.add(scene_car(timeline, watched, next, part));
  for (int driver = 0; driver < kDrivers; ++driver) {
    if (driver != watched && snapshot.cars[driver].present)
      scene.add(scene_car(timeline, driver, next, part));
  }
  fill_in_tick(snapshot, scene.watched());
  if (replay_index.is_race()) {
    tick_.timing.session = Timing::Session::kRace;
    tick_.place = place_of(timeline, snapshot_, watched);
  }
  return scene;
}

}  // namespace revs
