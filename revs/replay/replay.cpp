#include "revs/replay/replay.hpp"

#include <cstdlib>

namespace revs {
namespace {

using PlayerCar = Snapshot::PlayerCar;

constexpr Cycles kSnapshotInterval = emu::kCyclesPerSecond / Snapshot::kPerSecond;

int lap_of(const Timeline& timeline) { return timeline.circuit().length() * CarPlace::kSegment; }

const PlayerCar* player_car_in(const Snapshot& snapshot, int driver) {
  const auto* const found =
      std::find_if(snapshot.players.begin(), snapshot.players.end(),
                   [&](const PlayerCar& each) { return each.driver == driver; });
  return found == snapshot.players.end() ? nullptr : found;
}

/// How far a car has gone since the start, as a CarPlace::along. The game counts a lap a little
/// before or after the car is shown crossing the line. So near the line, this counts on from where
/// the car was a second earlier.
i32 distance_of(const Timeline& timeline, u32 number, int driver) {
  const int lap = lap_of(timeline);
  const Snapshot::Car& now = timeline[number].cars[driver];
  const bool near_line = std::abs(wrap(now.car_place().along, lap)) < 3 * CarPlace::kSegment;
  const u32 back = near_line ? std::min<u32>(number - timeline.first(), Snapshot::kPerSecond) : 0;
  const Snapshot::Car& then = timeline[number - back].cars[driver];
  return then.lap * lap + then.car_place().along +
         wrap(now.car_place().along - then.car_place().along, lap);
}

RacePosition place_of(const Timeline& timeline, u32 number, int driver) {
  const i32 own = distance_of(timeline, number, driver);
  int place = 1;
  for (int other = 0; other < kDrivers; ++other)
    place += timeline[number].cars[other].present && distance_of(timeline, number, other) > own;
  return RacePosition::of(place);
}

/// Chooses the car that is closest behind another. The choice holds for eight seconds, and is made
/// from the middle of that time. A player who crashes in that time is always chosen, and a battle
/// that involves a player is favoured.
int closest_battle(const Timeline& timeline, u32 number, u32 last) {
  constexpr u32 kStay = 8 * Snapshot::kPerSecond;
  constexpr int kPlayerBias = 5;  // a player's gaps count as this many times smaller
  const u32 from = std::max(number - number % kStay, timeline.first());
  const u32 to = std::min(number - number % kStay + kStay - 1, last);
  for (u32 each = from; each <= to; ++each) {
    for (const PlayerCar& player_car : timeline[each].players) {
      if ((player_car.flags & PlayerCar::kInFence) != 0) return player_car.driver;
    }
  }
  const u32 middle = (from + to) / 2;
  const Snapshot& snapshot = timeline[middle];
  std::array<i32, kDrivers> distances{};
  for (int car = 0; car < kDrivers; ++car) distances[car] = distance_of(timeline, middle, car);
  int best = car_of(0);
  i32 least = INT32_MAX;
  for (int car = 0; car < kDrivers; ++car) {
    for (int ahead = 0; ahead < kDrivers && snapshot.cars[car].present; ++ahead) {
      const i32 gap = distances[ahead] - distances[car];
      if (gap <= 0 || !snapshot.cars[ahead].present) continue;
      const bool has_player = player_car_in(snapshot, car) || player_car_in(snapshot, ahead);
      const i32 weighted = (gap + CarPlace::kSegment) / (has_player ? kPlayerBias : 1);
      if (weighted < least) best = car;
      least = std::min(least, weighted);
    }
  }
  return best;
}

void describe_tyres(const PlayerCar& player_car, CarState& car) {
  car.front_skids = (player_car.flags & PlayerCar::kFrontSkids) != 0;
  car.rear_skids = (player_car.flags & PlayerCar::kRearSkids) != 0;
  car.grass_bump = (player_car.flags & PlayerCar::kOnGrass) != 0 ? 1 : 0;
}

void rebuild_skid_marks(const Timeline& timeline, u32 last, int seat, SkidMarks& marks) {
  constexpr u32 kMarksLast = 15 * Snapshot::kPerSecond;
  marks = {};
  Tick tick;
  for (u32 number = last - std::min(last - timeline.first(), kMarksLast); number <= last;
       ++number) {
    const PlayerCar& player_car = timeline[number].players[seat];
    const Snapshot::Car& car = timeline[number].cars[player_car.driver % kDrivers];
    describe_tyres(player_car, tick.car);
    tick.car.speed = Speed::of(car.speed * kHalfSpeedStep);
    tick.pose.camera = {player_car.eye, player_car.yaw};
    tick.pose.cars[0] = car.car_place();
    marks.record(tick, false);
  }
}

std::optional<Fraction> time_in_fence(const Timeline& timeline, u32 number, int driver,
                                      Fraction part) {
  const auto is_in = [&](u32 each) {
    const PlayerCar* const player_car = player_car_in(timeline[each], driver);
    return player_car && (player_car->flags & PlayerCar::kInFence) != 0;
  };
  if (!is_in(number)) return std::nullopt;
  constexpr u32 kLongest = 4 * Snapshot::kPerSecond;
  u32 first = number;
  while (first > timeline.first() && number - first < kLongest && is_in(first - 1)) --first;
  return Fraction::wholes(static_cast<i32>(number - first)) + part;
}

}  // namespace

SceneCar Replay::scene_car(const Timeline& timeline, int driver, u32 next, Fraction part) {
  const int lap = lap_of(timeline);
  const Snapshot::Car& from = timeline[snapshot_].cars[driver];
  const Snapshot::Car& to = timeline[next].cars[driver];
  const int step = wrap(to.car_place().along - from.car_place().along, lap);
  const PlayerCar* const was = player_car_in(timeline[snapshot_], driver);
  const PlayerCar* const is = player_car_in(timeline[next], driver);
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
  rebuild_skid_marks(timeline, next, seat, skid_marks_[seat]);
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
  return car;
}

void Replay::fill_in_tick(const Snapshot& snapshot, const SceneCar& watched) {
  tick_ = {};
  tick_.timing.clock = snapshot.clock;
  tick_.timing.lights = snapshot.lights;
  tick_.backdrop.player = emu::low_byte(watched.driver);
  tick_.progress[watched.driver].lap = snapshot.cars[watched.driver].lap;
  CarState& car = tick_.car;
  car.speed = watched.speed;
  int pedal = 100;
  if (const PlayerCar* const player_car = player_car_in(snapshot, watched.driver)) {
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

  int watched = playback.car < kDrivers ? playback.car : closest_battle(timeline, snapshot_, last);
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
  scene.since_crash = time_in_fence(timeline, snapshot_, watched, part);
  fill_in_tick(snapshot, scene.watched());
  if (replay_index.is_race()) tick_.place = place_of(timeline, snapshot_, watched);
  return scene;
}

}  // namespace revs
