#include "revs/render/ui/readout.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "revs/render/speedometer.hpp"

namespace revs {
namespace {

// These are in hundredths of a second.
constexpr int kMinute = 6000;
constexpr int kCallLasts = 300;
constexpr int kLastLapShownFor = 800;

Readout::Gap gap_to(const Scene& scene, int driver, Hundredths time, bool is_ahead) {
  if (driver == scene.tick.backdrop.player) return {};
  const bool known = time != Timing::kNoTime && !scene.tick.car.held_on_grid;
  return {trimmed(printable(scene.names[driver])), known ? gap_text(time.count, is_ahead) : Text(),
          driver};
}

// The game's clock moves only at each tick, so this adds the time since the latest one. Nearly
// every tick adds nine hundredths, and none adds fewer, so the result never runs backwards.
Text running_time(const Scene& scene, Hundredths at_tick) {
  const std::optional<FreeCar>& car = scene.watched().free;
  constexpr int kHundredthsInATick = 9;
  constexpr Fraction kAlmostATick = {Fraction::kParts - 1};
  const Fraction since_tick =
      car && !scene.tick.car.held_on_grid ? std::min(car->since_tick, kAlmostATick) : Fraction{};
  return time_text({std::max(at_tick.count, 0) + since_tick.of(kHundredthsInATick)}, 2);
}

void read_race(const Scene& scene, int lap, Readout& readout) {
  const int laps = scene.tick.timing.race_laps;
  const int shown = std::min(std::max(lap, 1), laps);
  // The game has no place for the player until the first tick is over.
  const int place = scene.tick.place.count;
  readout.place = place == 0 ? Text("-") : Text() << place;
  readout.heading << "LAP " << shown << '/' << laps;
  // Until the player first crosses the line, show the time since the green light.
  if (readout.lap_time.empty()) readout.lap_time = running_time(scene, scene.tick.timing.clock);
  if (lap > laps) readout.lap_time = {};
  readout.ending = shown == laps;
  const Hundredths into_lap = scene.tick.timing.lap;
  if (lap == laps && laps > 1 && into_lap != Timing::kNoTime && into_lap.count < kCallLasts)
    readout.message = "LAST LAP";
}

/// The front row is the two cars that are nearest to the line.
Readout::Card starting_card(const Scene& scene) {
  const int laps = scene.tick.timing.race_laps;
  Readout::Card card = {scene.circuit_name, Text() << laps << (laps == 1 ? " LAP" : " LAPS"), {}};
  const auto lead = [&scene](const SceneCar& car) {
    return wrap(car.place.along, scene.circuit.lap_length());
  };
  for (const SceneCar& car : scene.cars()) {
    const auto is_ahead = [&](const SceneCar& other) {
      return std::pair(lead(other), other.driver) > std::pair(lead(car), car.driver);
    };
    const auto place = std::count_if(scene.cars().begin(), scene.cars().end(), is_ahead);
    if (place >= 2) continue;
    card.drivers.push_back({trimmed(printable(scene.names[car.driver])), {}, car.driver});
    if (place == 0) std::swap(card.drivers[0], card.drivers.back());
  }
  return card;
}

Readout::Card finishing_card(const Scene& scene) {
  const int place = scene.moments().finishing_place.count;
  return {place == 1 ? Text("WINNER!") : ordinal(place), "FINISHED", {}};
}

// The game names the cars that are next on the road, whatever lap they are on. The car ahead of the
// leader is therefore a backmarker, and is not shown; nor is the car behind the last.
void read_neighbours(const Scene& scene, Readout& readout) {
  const Timing& timing = scene.tick.timing;
  if (timing.ahead == timing.behind) return;
  const int place = scene.tick.place.count;
  if (place != 1) readout.ahead = gap_to(scene, timing.ahead, timing.gap_ahead, true);
  if (place != kDrivers) readout.behind = gap_to(scene, timing.behind, timing.gap_behind, false);
}

void read_qualifying(const Timing& timing, Readout& readout) {
  constexpr int kWarningTime = 500;  // in hundredths of a second
  const int left = std::max(timing.qualifying_minutes * kMinute - timing.clock.count, 0);
  readout.heading = "QUALIFYING";
  if (timing.qualifying_place != 0) readout.place << int{timing.qualifying_place};
  if (timing.pole != Timing::kNoTime) readout.pole = time_text(timing.pole, 1);
  readout.to_go = time_text({left + 99}, 0) << " TO GO";
  readout.ending = left <= kMinute;
  if (readout.ending && left > kMinute - kWarningTime)
    readout.message = "LESS THAN ONE MINUTE TO GO";
  if (left == 0) readout.message = "YOUR TIME IS UP!";
}

void read_nearby_cars(const Scene& scene, Readout& readout) {
  // A segment is a little longer than a car, and a rival's place is that of its rear wing.
  constexpr int kLevel = CarPlace::kSegment / 4;
  constexpr int kOverlapping = -5 * CarPlace::kSegment / 4;
  constexpr int kClose = -5 * CarPlace::kSegment;
  if (scene.tick.car.held_on_grid || scene.tick.backdrop.backwards) return;
  const CarPlace& own = scene.watched().place;
  for (const SceneCar& car : scene.cars().subspan(1)) {
    const int lead = wrap(car.place.along - own.along, scene.circuit.lap_length());
    if (car.kind == CarKind::kGhost || lead > kLevel || lead < kClose) continue;
    readout.nearby.push_back(
        {car.livery, (own.across - car.place.across) * 100 / CarPlace::kRoad, lead > kOverlapping});
  }
}

void read_dials(const SceneCar& watched, const CarState& car, bool kilometres, Readout& readout) {
  readout.speed << speedometer_reading(watched.speed, kilometres);
  readout.speed_unit = kilometres ? "KM/H" : "MPH";
  readout.gear << "RN12345"[static_cast<int>(car.gear)];
  readout.revs = watched.free ? watched.free->revs : car.revs;
}

void read_sectors(const Scene& scene, const ReferenceLaps& best, Readout& readout) {
  using Verdict = Readout::Sector::Verdict;
  if (best.lap.whole() && scene.tick.timing.session == Timing::Session::kPractice)
    readout.best_possible = time_text(best.best_possible(), 1);
  // A lap that has just become the best is still measured against the one that it beat.
  const LapTelemetry& target =
      scene.telemetry && *scene.telemetry == best.lap ? best.next_best : best.lap;
  for (int number = 0; scene.telemetry && number < kSectors; ++number) {
    Readout::Sector& sector = readout.sectors[number];
    const int time = scene.telemetry->sector(number);
    const int lost = time - target.sector(number);
    if (time == 0) {
      sector = {Verdict::kToCome, Text("S") << number + 1};
    } else if (!target.whole()) {
      sector = {Verdict::kBestEver, Text() << time / 100 << '.' << time / 10 % 10};
    } else {
      const Verdict verdict = time <= best.sectors[number] ? Verdict::kBestEver
                              : lost <= 0                  ? Verdict::kQuicker
                                                           : Verdict::kSlower;
      sector = {verdict, gap_text(std::min(std::abs(lost), 999), lost > 0)};
    }
  }
}

}  // namespace

Readout read_out(const Scene& scene, bool kilometres) {
  const Tick& tick = scene.tick;
  const Timing& timing = tick.timing;
  Readout readout;
  if (timing.lap != Timing::kNoTime) readout.lap_time = running_time(scene, timing.lap);
  if (scene.last_lap != Timing::kNoTime) readout.last_lap = time_text(scene.last_lap, 1);
  if (timing.best != Timing::kNoTime) readout.best_lap = time_text(timing.best, 1);

  readout.is_new_lap = !readout.last_lap.empty() && timing.lap.count < kLastLapShownFor;
  const bool is_record =
      scene.best && scene.best->lap.whole() && scene.best->lap.time() == scene.last_lap;
  if (readout.is_new_lap && is_record && timing.lap.count < kCallLasts)
    readout.message = "NEW RECORD";

  const int lap = tick.own_lap();
  if (timing.session == Timing::Session::kRace) {
    read_race(scene, lap, readout);
  } else {
    if (readout.lap_time.empty()) readout.lap_time = "OUT LAP";
    readout.heading = "PRACTICE";
    if (timing.session == Timing::Session::kQualifying) {
      read_qualifying(timing, readout);
    } else if (lap > 0) {
      readout.to_go << "LAP " << lap + timing.uncounted_laps;
    }
  }

  if (scene.finishing) {
    readout.message = "PLEASE WAIT";
  } else {
    if (tick.backdrop.fence) readout.message = "CRASHED";
    readout.lights = timing.lights;
    readout.clock = timing.clock;
    readout.red_lights = timing.red_lights();
    read_nearby_cars(scene, readout);
    if (timing.session != Timing::Session::kPractice) read_neighbours(scene, readout);
  }
  if (timing.awaits_countdown()) readout.card = starting_card(scene);
  if (scene.moments().since_finish) readout.card = finishing_card(scene);
  if (const auto& lost = scene.lost_to_ghost)
    readout.ghost = {"GHOST", gap_text(std::abs(lost->count), lost->count > 0), {}};
  read_dials(scene.watched(), tick.car, kilometres, readout);
  static const ReferenceLaps no_laps;
  read_sectors(scene, scene.best ? *scene.best : no_laps, readout);
  return readout;
}

}  // namespace revs
