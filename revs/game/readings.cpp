#include "revs/game/readings.hpp"

#include <algorithm>
#include <string_view>

#include "revs/game/start_lights.hpp"
#include "revs/model/fraction.hpp"
#include "revs/model/text.hpp"

namespace revs {
namespace {

constexpr int kWhiteByte = 0xF0;

Camera read_camera(ConstMemory memory) {
  const auto coordinate = [memory](int axis) {
    return memory.word(at::kPlayerCoord + axis) * kUnit;
  };
  const auto fraction = [memory](int axis) {
    return Fraction{memory[at::kPlayerCoordFraction + axis]}.of(kUnit);
  };
  Camera camera;
  camera.position =
      Vector{coordinate(0) + fraction(0), coordinate(1), coordinate(2) + fraction(2)}.wrapped();
  camera.yaw = memory.word(at::kPlayerYawAngle);
  camera.pitch = static_cast<i8>(memory[at::kPlayerPitchAngle]) * kLine;
  return camera;
}

/// Predicts where the game's MoveCars will put a car across the road later in this tick. It steers
/// only cars that are in view. The steering byte has the direction in bit 7 and the size in bits 0
/// to 5, and its bit 6 stops the car near the edge.
int next_racing_line(ConstMemory memory, int car) {
  const int line = memory[at::kCarRacingLine + car];
  const int steering = memory[at::kCarSteering + car];
  const int status = memory[at::kObjectStatus + car];
  if (emu::bit(status, 7)) return line;
  constexpr int kNearEdge = 30;
  const int from_edge = std::min(line, 255 - line);
  const bool outwards = emu::bit(line ^ steering, 7);
  if (!emu::bit(status, 6) && emu::bit(steering, 6) && outwards && from_edge < kNearEdge)
    return line;
  const int size = steering & 0x3F;
  const int next = emu::bit(steering, 7) ? line - size - 1 : line + size;
  return next >= 0 && next <= 255 ? next : line;
}

/// Predicts where a car will be drawn in this tick. The game moves its cars after the tick is
/// recorded, each by twice its speed.
CarPlace read_next_place(ConstMemory memory, int car, int length) {
  const bool held = memory.flag(at::kRaceStarting);
  const int step = held ? 0 : 2 * memory[at::kCarSpeed + car];
  const int along = read_place(memory, car).along;
  const int across = held ? memory[at::kCarRacingLine + car] : next_racing_line(memory, car);
  return {(along + step) % (CarPlace::kSegment * length),
          static_cast<i16>(across * CarPlace::kAcrossPerByte)};
}

Backdrop read_backdrop(ConstMemory memory) {
  Backdrop backdrop;
  backdrop.has_rivals = !memory.is_practice();
  backdrop.backwards = memory.flag(at::kDirectionFacing);
  backdrop.player = memory[at::kCurrentPlayer];
  backdrop.lights_shown =
      memory.flag(at::kRaceStarted) && memory[at::kStartingLights] == kWhiteByte;
  for (int line = 0; backdrop.lights_shown && line < Backdrop::kLightLines; ++line) {
    backdrop.lights[line] = memory[at::kStartingLights + line];
  }
  // The kerbs are white at odd positions in the game's ring of 40 segments.
  const int front = memory.word(at::kObjectSegment + kFrontObject);
  backdrop.white_segment = static_cast<u16>(front + memory[at::kFrontSegmentIndex] % 2);
  return backdrop;
}

/// The game finds the surface from a screen byte beside each wheel. In its four pixels, black is
/// road, green is grass, and red or white is a kerb. Only red and white have two different colour
/// bits.
constexpr bool is_kerb(u8 surface) { return (surface >> 4) != (surface & 15); }

Pedals read_pedals(ConstMemory memory) {
  using Down = Pedals::Down;
  const int state = memory[at::kThrottleBrakeState];
  const Down down = state == 0 ? Down::kBrake : state == 1 ? Down::kThrottle : Down::kNeither;
  return {down, memory[at::kThrottleBrake]};
}

int read_time(ConstMemory memory, int minutes, int seconds, int hundredths) {
  return (from_bcd(memory[minutes]) * 60 + from_bcd(memory[seconds])) * 100 +
         from_bcd(memory[hundredths]);
}

/// With two players, show_race_position() sets the shown position to 0 and passes the new one as a
/// change. The game adds the change only later in the tick, so it may have to be read from there.
RacePosition read_race_position(ConstMemory memory) {
  const u8 shown = memory[at::kCurrentPositionBcd];
  const int place = from_bcd(shown != 0 ? shown : memory[at::kPositionChangeBcd]);
  return RacePosition::of(place <= kDrivers ? place : 0);
}

void read_qualifying(ConstMemory memory, Timing& timing) {
  int place = 1;
  for (int car = 0; car < kDrivers; ++car) {
    const Hundredths best = read_best_lap(memory, car);
    if (best == Timing::kNoTime) continue;
    if (timing.pole == Timing::kNoTime || best < timing.pole) timing.pole = best;
    place += best < timing.best ? 1 : 0;
  }
  if (timing.best != Timing::kNoTime) timing.qualifying_place = emu::low_byte(place);
}

Timing read_timing(ConstMemory memory) {
  const int car = memory[at::kCurrentPlayer] % kDrivers;
  Timing timing;
  timing.session = memory.flag(at::kRaceStarted) ? Timing::Session::kRace
                   : memory.is_practice()        ? Timing::Session::kPractice
                                                 : Timing::Session::kQualifying;
  if (timing.session == Timing::Session::kRace) {
    timing.lights = StartLights::read(memory).lamps();
    timing.ticks_to_green = StartLights::read(memory).ticks_to_green();
  }
  timing.clock = read_clock(memory);
  timing.lap = std::max(read_lap_time(memory), Timing::kNoTime);
  timing.best = read_best_lap(memory, car);
  if (timing.session == Timing::Session::kQualifying) read_qualifying(memory, timing);
  timing.race_laps = memory[at::kNumberOfLaps];
  timing.qualifying_minutes = emu::low_byte(from_bcd(memory[at::kQualifyingTime]) + 1);
  const auto driver_at = [&](int position) {
    return emu::low_byte(memory[at::kDriversInOrder + position] % kDrivers);
  };
  timing.ahead = driver_at(memory[at::kPositionAhead]);
  timing.behind = driver_at(memory[at::kPositionBehind]);
  return timing;
}

}  // namespace

Tick read_tick(ConstMemory memory) {
  Tick tick;
  tick.pose.camera = read_camera(memory);
  tick.backdrop = read_backdrop(memory);
  tick.car = read_car_state(memory);
  tick.timing = read_timing(memory);
  const int length = memory.track_length();
  for (int car = 0; car < kDrivers; ++car) {
    tick.pose.cars[car] = read_next_place(memory, car, length);
    tick.progress[car] = {speed_of_rival(memory[at::kCarSpeed + car]),
                          memory[at::kDriverLapNumber + car]};
  }
  if (memory.flag(at::kRaceStarted)) tick.place = read_race_position(memory);
  return tick;
}

Speed speed_of_rival(int games_speed) {
  // The game's ApplyElevation multiplies the player's speed by this to get at::kCarSpeed's unit.
  constexpr Fraction kCarSpeedPerStep = {545};
  return Speed::of(games_speed * kSpeedStep * Fraction::kParts / kCarSpeedPerStep.parts);
}

CarState read_car_state(ConstMemory memory) {
  CarState car;
  car.speed = {memory.word(at::kPlayerSpeed)};
  car.revs = {memory[at::kRevCount]};
  car.gear = std::min(static_cast<Gear>(memory[at::kGearNumber]), Gear::kFifth);
  std::copy_n(&memory[at::kTrackGearRatio], kGears, car.gear_ratios.begin());
  car.pedals = read_pedals(memory);
  const int steering = memory.word(at::kSteering);
  car.steering = {steering % 2 == 0 ? steering : 1 - steering};
  car.engine_runs = memory[at::kEngineStatus] != 0;
  car.held_on_grid = memory.flag(at::kRaceStarting);
  car.stopping = memory[at::kLeaveTrackTimer] != 0;
  car.front_skids = memory.flag(at::kTyreSqueal);
  car.rear_skids = memory.flag(at::kTyreSqueal + 1);
  car.on_kerb = is_kerb(memory[at::kLeftSurface]) || is_kerb(memory[at::kRightSurface]);
  car.grass_bump = memory[at::kBumpyGrassHeight] & 7;
  car.airborne = memory[at::kHeightAboveTrack] != 0;
  car.yaw_rate = static_cast<i16>(memory.word(at::kSpinYawAngle));
  car.lift = static_cast<i8>(memory[at::kLiftFromTorque]);
  car.all_on_grass = (memory[at::kLeftSurface] & memory[at::kRightSurface]) == 0xFF;
  for (int axis = 0; axis < 2; ++axis)
    car.velocity[axis] = static_cast<i16>(memory.word(at::kPlayerVelocity + axis));
  car.front_wing = memory[at::kFrontWingSetting];
  car.rear_wing = memory[at::kRearWingSetting];
  return car;
}

CarPlace read_place(ConstMemory memory, int car) {
  return {
      memory.word(at::kObjectSegment + car) * CarPlace::kSegment + memory[at::kCarProgress + car],
      static_cast<i16>(memory[at::kCarRacingLine + car] * CarPlace::kAcrossPerByte)};
}

int read_horizon(ConstMemory memory) { return memory[at::kHorizonLine] - kLevelLine; }

Backdrop::FencePatterns read_fence(ConstMemory memory) {
  Backdrop::FencePatterns patterns;
  std::copy_n(&memory[at::kFencePixels], patterns.size(), patterns.begin());
  return patterns;
}

Hundredths read_clock(ConstMemory memory) {
  return {read_time(memory, at::kClockMinutes, at::kClockSeconds, at::kClockTenths)};
}

Hundredths read_crossing_time(ConstMemory memory, int car) {
  return {read_time(memory, at::kTotalRaceMinutes + car, at::kTotalRaceSeconds + car,
                    at::kTotalRaceTenths + car)};
}

Hundredths read_best_lap(ConstMemory memory, int car) {
  constexpr int kNoBestLap = 10 * 60 * 100;  // the game's mark for a car that has not done a lap
  const int best = read_time(memory, at::kBestLapMinutes + car, at::kBestLapSeconds + car,
                             at::kBestLapTenths + car);
  return best < kNoBestLap ? Hundredths{best} : Timing::kNoTime;
}

Hundredths read_lap_time(ConstMemory memory) {
  return {read_clock(memory).count - read_crossing_time(memory, memory[at::kCurrentPlayer]).count};
}

DriverName read_driver_name(ConstMemory memory, int car) {
  DriverName name;
  const int address = at::kDriverNames + car / 4 * 0x100 + car % 4 * static_cast<int>(name.size());
  std::copy_n(&memory[address], name.size(), name.begin());
  return name;
}

DriverName read_player_name(ConstMemory memory, const TextField& last_given) {
  const int car = memory[at::kCurrentPlayer] % kDrivers;
  if (!memory.is_practice()) return read_driver_name(memory, car);
  DriverName name;
  name.fill(' ');
  const Text usual = usual_driver_name(car == car_of(1) ? 1 : 0);
  if (last_given.text().empty()) std::copy(usual.view().begin(), usual.view().end(), name.begin());
  std::copy(last_given.text().begin(), last_given.text().end(), name.begin());
  return name;
}

}  // namespace revs
