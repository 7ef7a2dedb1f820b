#include "revs/replay/replay.hpp"

#include <cstdlib>

namespace revs {
namespace {

using Person = Moment::Person;

constexpr Cycles kMomentLength = emu::kCyclesPerSecond / Moment::kInASecond;

int lap_of(const Timeline& timeline) { return timeline.circuit().length() * CarPlace::kSegment; }

const Person* person_in(const Moment& moment, int driver) {
  const auto* const found = std::find_if(moment.people.begin(), moment.people.end(),
                                         [&](const Person& each) { return each.driver == driver; });
  return found == moment.people.end() ? nullptr : found;
}

/// Since the start. The game counts a lap a little before or after the car is shown crossing the
/// line, so close to it this goes by where the car was a second earlier.
i32 distance_of(const Timeline& timeline, u32 number, int driver) {
  const int lap = lap_of(timeline);
  const Moment::Entrant& now = timeline[number].cars[driver];
  const bool near_line = std::abs(wrap(now.car_place().along, lap)) < 3 * CarPlace::kSegment;
  const u32 back = near_line ? std::min<u32>(number - timeline.first(), Moment::kInASecond) : 0;
  const Moment::Entrant& then = timeline[number - back].cars[driver];
  return then.lap * lap + then.car_place().along +
         wrap(now.car_place().along - then.car_place().along, lap);
}

Place place_of(const Timeline& timeline, u32 number, int driver) {
  const i32 own = distance_of(timeline, number, driver);
  int place = 1;
  for (int other = 0; other < kDrivers; ++other)
    place += timeline[number].cars[other].present && distance_of(timeline, number, other) > own;
  return Place::of(place);
}

/// The car that is hardest on another's heels, chosen afresh every few seconds by looking ahead. A
/// player's battles count as closer, and their crashes come first.
int closest_battle(const Timeline& timeline, u32 number, u32 last) {
  constexpr u32 kStay = 8 * Moment::kInASecond;
  const u32 from = std::max(number - number % kStay, timeline.first());
  const u32 to = std::min(number - number % kStay + kStay - 1, last);
  for (u32 each = from; each <= to; ++each) {
    for (const Person& person : timeline[each].people) {
      if ((person.flags & Person::kInFence) != 0) return person.driver;
    }
  }
  const u32 middle = (from + to) / 2;
  const Moment& moment = timeline[middle];
  std::array<i32, kDrivers> distances{};
  for (int car = 0; car < kDrivers; ++car) distances[car] = distance_of(timeline, middle, car);
  int best = car_of(0);
  i32 least = INT32_MAX;
  for (int car = 0; car < kDrivers; ++car) {
    for (int ahead = 0; ahead < kDrivers && moment.cars[car].present; ++ahead) {
      const i32 gap = distances[ahead] - distances[car];
      if (gap <= 0 || !moment.cars[ahead].present) continue;
      const bool has_player = person_in(moment, car) || person_in(moment, ahead);
      const i32 weighted = (gap + CarPlace::kSegment) / (has_player ? 5 : 1);
      if (weighted < least) best = car;
      least = std::min(least, weighted);
    }
  }
  return best;
}

void describe_tyres(const Person& person, CarState& car) {
  car.front_skids = (person.flags & Person::kFrontSkids) != 0;
  car.rear_skids = (person.flags & Person::kRearSkids) != 0;
  car.grass_bump = (person.flags & Person::kOnGrass) != 0 ? 1 : 0;
}

void lay_trail(const Timeline& timeline, u32 last, int seat, Trail& trail) {
  constexpr u32 kMarksLast = 15 * Moment::kInASecond;
  trail = {};
  Tick tick;
  for (u32 number = last - std::min(last - timeline.first(), kMarksLast); number <= last;
       ++number) {
    const Person& person = timeline[number].people[seat];
    const Moment::Entrant& car = timeline[number].cars[person.driver % kDrivers];
    describe_tyres(person, tick.car);
    tick.car.speed = Speed::of(car.speed * 128);
    tick.pose.camera = {person.eye, person.yaw};
    tick.pose.cars[0] = car.car_place();
    trail.record(tick, false);
  }
}

std::optional<int> time_in_fence(const Timeline& timeline, u32 number, int driver, int part) {
  const auto is_in = [&](u32 each) {
    const Person* const person = person_in(timeline[each], driver);
    return person && (person->flags & Person::kInFence) != 0;
  };
  if (!is_in(number)) return std::nullopt;
  u32 first = number;
  while (first > timeline.first() && number - first < 40 && is_in(first - 1)) --first;
  return static_cast<int>(number - first) * 256 + part;
}

}  // namespace

SceneCar Replay::runner(const Timeline& timeline, int driver, u32 next, int part) {
  const int lap = lap_of(timeline);
  const Moment::Entrant& from = timeline[moment_].cars[driver];
  const Moment::Entrant& to = timeline[next].cars[driver];
  const int step = wrap(to.car_place().along - from.car_place().along, lap);
  const Person* const was = person_in(timeline[moment_], driver);
  const Person* const is = person_in(timeline[next], driver);
  // A car that is put back on the road is not swept there.
  const bool jumps = !to.present || std::abs(step) > 6 * CarPlace::kSegment ||
                     (was && (!is || (was->flags & ~is->flags & Person::kInFence) != 0));
  const int share = jumps ? 0 : part;
  const auto between = [share](int a, int b) { return a + (b - a) * share / 256; };
  SceneCar runner = {CarKind::kRival,
                     driver,
                     {modulo(from.car_place().along + between(0, step), lap),
                      static_cast<i16>(between(from.car_place().across, to.car_place().across))},
                     between(8 * from.drift, 8 * to.drift),
                     Speed::of(between(128 * from.speed, 128 * to.speed))};
  if (!was) return runner;

  const Person& then = jumps ? *was : *is;
  const auto seat = static_cast<int>(was - timeline[moment_].people.data());
  lay_trail(timeline, next, seat, trails_[seat]);
  runner.kind = CarKind::kPlayer;
  runner.free = {(was->eye + (then.eye - was->eye).wrapped().scaled(share, 8)).wrapped(),
                 static_cast<u16>(was->yaw + between(0, wrap(then.yaw - was->yaw, kTurn))),
                 between(was->yaw_rate, then.yaw_rate),
                 {between(2 * was->half_lock, 2 * then.half_lock)},
                 {between(was->revs, then.revs)},
                 between(16 * was->lift, 16 * then.lift),
                 &trails_[seat],
                 part};
  return runner;
}

void Replay::describe(const Moment& moment, const SceneCar& watched) {
  tick_ = {};
  tick_.timing.clock = moment.clock;
  tick_.timing.lights = moment.lights;
  tick_.backdrop.player = emu::low_byte(watched.driver);
  tick_.progress[watched.driver].lap = moment.cars[watched.driver].lap;
  CarState& car = tick_.car;
  car.speed = watched.speed;
  int pedal = 100;
  if (const Person* const person = person_in(moment, watched.driver)) {
    describe_tyres(*person, car);
    car.engine_runs =
        (person->flags & (Person::kEngineRuns | Person::kInFence)) == Person::kEngineRuns;
    car.revs = watched.free->revs;
    car.gear = person->gear;
    pedal = std::max<int>(person->pedal, 0);
  } else {
    // The game knows only a rival's speed.
    car.engine_runs = true;
    car.gear_ratios = {100, 0, 100, 68, 54, 46, 41};
    for (car.gear = Gear::kFirst; car.gear < Gear::kFifth && car.revs_in(car.gear).count > 100;)
      car.gear = car.gear + 1;
    car.revs = std::max(car.revs_in(car.gear), kIdleRevs);
  }
  if (pedal > 0) car.pedals = {Pedals::Down::kThrottle, emu::low_byte(pedal * 255 / 100)};
}

std::optional<Scene> Replay::scene(const Timeline& timeline, const Reel& reel,
                                   const Viewing& viewing) {
  if (!timeline.matches(reel)) return std::nullopt;
  // A jump to before the timeline begins plays on from its beginning.
  const auto first = static_cast<i32>(timeline.first() * 256);
  const u32 last = reel.length() - 1;
  const i32 position = std::clamp(viewing.position + std::max(first - viewing.entry, 0), first,
                                  static_cast<i32>(last * 256));
  moment_ = position / 256;
  const u32 next = std::min(moment_ + 1, last);
  const int part = position % 256;
  const Moment& moment = timeline[moment_];

  int watched = viewing.car < kDrivers ? viewing.car : closest_battle(timeline, moment_, last);
  // Every moment has a player in it.
  if (!moment.cars[watched].present)
    watched = std::min(moment.people[0].driver, moment.people[1].driver);
  Scene scene = {timeline.circuit(), timeline.artwork(), tick_, position * kMomentLength / 256,
                 kMomentLength,      timeline.names()};
  scene.add(runner(timeline, watched, next, part));
  for (int driver = 0; driver < kDrivers; ++driver) {
    if (driver != watched && moment.cars[driver].present)
      scene.add(runner(timeline, driver, next, part));
  }
  scene.since_crash = time_in_fence(timeline, moment_, watched, part);
  describe(moment, scene.watched());
  if (reel.is_race()) tick_.place = place_of(timeline, moment_, watched);
  return scene;
}

}  // namespace revs
