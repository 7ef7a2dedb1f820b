#include "revs/ui/readout.hpp"

#include <algorithm>
#include <cstdlib>

namespace revs {
namespace {

constexpr int kMinute = 6000;

Text signed_seconds(i64 hundredths, bool behind) {
  const int tenths = static_cast<int>(std::min<i64>(hundredths / 10, 9999));
  return Text() << (behind ? '+' : '-') << tenths / 10 << '.' << tenths % 10;
}

// The game times cars only at the line, so this is the distance over a speed. Between near cars
// that is their own, which keeps the gap steady as they close up in a corner. The further apart
// they are, the more the road between them is like the lap as a whole.
i64 hundredths_between(const Field& field, int leader, int follower) {
  constexpr i64 kLapSpeed = speed_steps(52).count;
  constexpr i64 kSlowest = speed_steps(10).count;
  constexpr i64 kNear = i64{60} * CarPlace::kSegment;
  constexpr i32 kAlongside = 2 * CarPlace::kSegment;
  const Tick& tick = field.tick;
  const i32 lap = field.circuit.length() * CarPlace::kSegment;
  const i32 lead = tick.pose.cars[leader].along - tick.pose.cars[follower].along;
  // The game's order follows a pass by a tick or two.
  const i64 distance = std::max(modulo(lead + kAlongside, lap) - kAlongside, 0);

  const auto speed_of = [&tick](int car) {
    return (car == tick.backdrop.player ? tick.car.speed : tick.progress[car].speed).count;
  };
  const i64 own = std::max<i64>((speed_of(leader) + speed_of(follower)) / 2, kSlowest);
  const i64 speed = (own * kNear + kLapSpeed * distance) / (kNear + distance);
  // A step of speed is two units a tick.
  return distance * (kSegmentLength / kUnit / 2) * field.tick_length * 100 /
         (speed * emu::kCyclesPerSecond);
}

Readout::Gap gap_to(const Field& field, int driver, bool is_ahead) {
  const int own = field.tick.backdrop.player % kDrivers;
  Readout::Gap gap = {trimmed(printable(field.names[driver])), {}, driver};
  if (!field.tick.car.held_on_grid) {
    gap.seconds = signed_seconds(
        is_ahead ? hundredths_between(field, driver, own) : hundredths_between(field, own, driver),
        is_ahead);
  }
  return gap;
}

// Nearly every tick adds nine hundredths, and none adds fewer, so this never runs backwards.
Hundredths running_time(const Field& field) {
  const std::optional<FreeCar>& car = field.watched().free;
  return {field.tick.timing.lap.count + (car ? 9 * std::min(car->time, 255) / 256 : 0)};
}

void read_race(const Field& field, int lap, Readout& readout) {
  const int laps = field.tick.timing.race_laps;
  const int shown = std::min(std::max(lap, 1), laps);
  if (field.tick.place.count != 0) readout.place << int{field.tick.place.count};
  readout.heading << "LAP " << shown << '/' << laps;
  if (readout.lap_time.empty()) readout.lap_time = time_text({0}, 2);
  if (lap > laps) {
    readout.message = "FINISHED";
    readout.lap_time = {};
    return;
  }
  readout.ending = shown == laps;
  readout.to_go = readout.ending ? Text("LAST LAP") : Text() << laps - shown + 1 << " TO GO";
}

void read_qualifying(const Timing& timing, Readout& readout) {
  constexpr int kWarningTime = 500;
  const int left = std::max(timing.qualifying_minutes * kMinute - timing.clock.count, 0);
  readout.heading = "QUALIFYING";
  readout.to_go = time_text({left + 99}, 0) << " TO GO";
  readout.ending = left <= kMinute;
  if (readout.ending && left > kMinute - kWarningTime)
    readout.message = "LESS THAN ONE MINUTE TO GO";
  if (left == 0) readout.message = "YOUR TIME IS UP!";
}

void read_dials(const Runner& runner, const CarState& car, bool kilometres, Readout& readout) {
  const int hundredths_in_a_step = kilometres ? 293 : 182;
  readout.speed << runner.speed.count * hundredths_in_a_step / (256 * 100);
  readout.speed_unit = kilometres ? "KM/H" : "MPH";
  readout.gear << "RN12345"[static_cast<int>(car.gear)];
  readout.revs = runner.free ? runner.free->revs : car.revs;
}

}  // namespace

Readout read_out(const Field& field, bool finishing, bool kilometres) {
  const Tick& tick = field.tick;
  const Timing& timing = tick.timing;
  Readout readout;
  if (timing.lap != Timing::kNoTime) readout.lap_time = time_text(running_time(field), 2);
  if (field.last_lap != Timing::kNoTime) readout.last_lap = time_text(field.last_lap, 1);
  if (timing.best != Timing::kNoTime) readout.best_lap = time_text(timing.best, 1);

  const int lap = tick.progress[tick.backdrop.player % kDrivers].lap;
  if (timing.session == Timing::Session::kRace) {
    read_race(field, lap, readout);
  } else {
    if (readout.lap_time.empty()) readout.lap_time = "OUT LAP";
    readout.heading = "PRACTICE";
    if (timing.session == Timing::Session::kQualifying) {
      read_qualifying(timing, readout);
    } else if (lap > 0) {
      readout.to_go << "LAP " << lap;
    }
  }

  if (finishing) {
    readout.message = "PLEASE WAIT";
  } else {
    readout.lights = timing.lights;
    if (tick.backdrop.has_rivals && timing.ahead != timing.behind) {
      readout.ahead = gap_to(field, timing.ahead, true);
      readout.behind = gap_to(field, timing.behind, false);
    }
  }
  if (const auto lost = field.lost_to_ghost)
    readout.ghost = {"GHOST", signed_seconds(std::abs(lost->count), lost->count > 0), {}};
  read_dials(field.watched(), tick.car, kilometres, readout);
  return readout;
}

}  // namespace revs
