#include "revs/game/link.hpp"

#include <algorithm>
#include <cstdlib>

#include "revs/game/standings.hpp"
#include "revs/model/motion.hpp"
#include "revs/model/trig.hpp"

namespace revs {
namespace {

constexpr Cycles kGoOn = emu::TrapHandler::kProceed;

bool is_practice(ConstMemory memory) { return memory.flag(at::kQualifyingTime); }

/// Left alone, each machine would put its own player at the same spot. They practise from the
/// front row, and qualify one behind the other.
void place_both_players(const HookContext& game) {
  const Memory memory = game.memory;
  const int first_place = is_practice(memory) ? 0 : memory[at::kTrackStartPosition];
  u8* const order = &memory[at::kDriversInOrder];
  for (int player = 0; player < kPlayers; ++player) {
    u8* const found = std::find(order, order + kDrivers - 1, car_of(player));
    std::swap(*found, order[(first_place + player) % kDrivers]);
  }
  game.cpu.a = is_practice(memory) ? 1 : memory[at::kTrackCarSpacing];
  game.cpu.pc = code::kPlaceCars;
}

}  // namespace

Cycles Link::on_hook(int player, Hook hook, const HookContext& game, Pace& pace) {
  Side& seat = seats_[player];
  const bool racing = game.memory.flag(at::kRaceStarted);
  switch (hook) {
    case Hook::kPlaceGrid:
      if (!racing) place_both_players(game);
      break;
    case Hook::kTick: return begin_tick(player, game.memory, pace);
    case Hook::kMoveCars: game.cpu.pc = code::kMoveCarsAnyway; break;
    case Hook::kCarBuilt: place_other_car(player, game.memory); break;
    case Hook::kBeforeContact: make_contact(player, game.memory); break;
    case Hook::kTickDecided: report(player, game.memory, pace); break;
    case Hook::kCrashWait:
    case Hook::kSessionEnds:
      if (seat.presence == Presence::kDriving) seat.presence = Presence::kAway;
      break;
    case Hook::kAfterCrash:
      // The game would start the whole session again. Go back on the road, as a novice does.
      if (!racing) game.cpu.pc = static_cast<u16>(Hook::kPlaceCar);
      break;
    case Hook::kFinishLoop: return finish(player, game.memory, pace);
    case Hook::kMainLoop:  // a restart, which waits for the copy to be dropped
      over_ = true;
      return emu::kNever;
    default: break;
  }
  return kGoOn;
}

Cycles Link::begin_tick(int player, Memory memory, Pace& pace) {
  Side& seat = seats_[player];
  const Side& other = seats_[1 - player];
  if (seat.presence != Presence::kDriving) {
    catch_up(player, memory, pace);
    seat.presence = Presence::kDriving;
    seat.up_to_date = false;
    // In place of the report that it missed.
    if (seat.ticks > 0) {
      --seat.ticks;
      report(player, memory, pace);
    }
  }
  if (seat.up_to_date) return kGoOn;
  const bool other_is_behind = other.presence == Presence::kDriving && other.ticks < seat.ticks;
  if (other.presence == Presence::kComing || other_is_behind) return emu::kNever;

  seat.up_to_date = true;
  if (other.ticks > 0) take_in(player, memory, pace);
  if (memory.flag(at::kRaceStarted) && other.ticks > 0) show_race_position(memory);
  if (other.presence == Presence::kDone) park_out_of_sight(memory, car_of(1 - player));
  for (int car = 0; is_practice(memory) && car < kDrivers - kPlayers; ++car)
    park_out_of_sight(memory, car);
  sort_running_order(memory);
  return kGoOn;
}

void Link::report(int player, ConstMemory memory, const Pace& pace) {
  Side& seat = seats_[player];
  Report& next = seat.reports[seat.ticks % 2];
  next.table.read(memory, seat.latest().table);
  next.tick_start = pace.tick_start();
  ++seat.ticks;
  seat.up_to_date = false;
}

void Link::catch_up(int player, Memory memory, Pace& pace) {
  const Side& other = seats_[1 - player];
  if (other.ticks <= seats_[player].ticks || seats_[player].presence == Presence::kComing) return;
  seats_[player].ticks = other.ticks;
  for (int car = 0; car < kDrivers; ++car) {
    if (car != car_of(player)) other.latest().table.write_car(car, memory);
  }
  other.latest().table.write_clock(memory);
  pace.follow(other.latest().tick_start);
}

void Link::take_in(int player, Memory memory, Pace& pace) {
  const Side& seat = seats_[player];
  const Side& other = seats_[1 - player];
  const int other_car = car_of(1 - player);
  if (other.presence != Presence::kDriving) {
    other.latest().table.write_car(other_car, memory);
    memory[at::kCarSpeed + other_car] = 0;
    return;
  }
  if (seat.ticks == 0) return;

  const RaceTable& ours = seat.latest().table;
  const Report& report = other.report_before(seat.ticks);
  const RaceTable& theirs = report.table;
  theirs.write_car(other_car, memory);
  // A rival only steers round cars that its machine can see, so it belongs to the nearer player.
  const RaceTable& first = player == 0 ? ours : theirs;
  const int length = track_length(memory);
  for (int car = 0; car < kDrivers - kPlayers; ++car) {
    const auto gap = [&](int human) {
      return std::abs(wrap(first.segment(car) - first.segment(car_of(human)), length));
    };
    if ((gap(0) <= gap(1) ? 0 : 1) != player) theirs.write_car(car, memory);
  }
  if (ours.awaits_engine() || theirs.awaits_engine()) memory[at::kRaceStarting] = 0x80;
  pace.follow(report.tick_start);
}

// Here the game would drive the rivals to the finish by itself, which only the first machine does,
// and only once both players are done.
Cycles Link::finish(int player, Memory memory, Pace& pace) {
  Side& seat = seats_[player];
  const Side& other = seats_[1 - player];
  if (seat.presence != Presence::kDone) {
    report(player, memory, pace);
    seat.reports.fill(Report(seat.latest()));  // its last word, however many more ticks there are
    seat.presence = Presence::kDone;
  }
  if (player == 0 && (over_ || memory.flag(at::kConfigStop))) return kGoOn;

  catch_up(player, memory, pace);
  if (other.presence != Presence::kDone) return emu::kNever;
  other.latest().table.write_car(car_of(1 - player), memory);
  if (player != 0) return emu::kNever;
  over_ = true;
  return kGoOn;
}

// The game knows only places on the road, and would fold a car on the grass back towards it.
void Link::place_other_car(int player, Memory memory) const {
  const Side& other = seats_[1 - player];
  if (memory[at::kThisDriver] != car_of(1 - player) || other.ticks == 0) return;
  const bool moving = other.presence == Presence::kDriving && seats_[player].ticks > 0;
  const Vector place = moving ? other.report_before(seats_[player].ticks).table.next_position()
                              : other.latest().table.position();
  memory.set_word(at::kCoord2, place.x / kUnit);
  memory.set_word(at::kCoord2 + 2, place.z / kUnit);
}

// Each machine deflects only its own car, and may not have noticed the other. So both decide from
// the same two reports, by the game's own rule.
void Link::make_contact(int player, Memory memory) const {
  const int other_car = car_of(1 - player);
  const int touched = memory[at::kCollisionDriver];
  const bool part_of_car_ahead = touched >= kDrivers && touched < kFrontObject;
  const int touched_car =
      part_of_car_ahead ? memory[at::kDriversInOrder + memory[at::kPositionAhead]] : touched;
  if (touched_car == other_car) memory[at::kProcessContact] = 0;

  const Side& seat = seats_[player];
  const Side& other = seats_[1 - player];
  if (other.presence != Presence::kDriving || seat.ticks == 0) return;
  const Vector way =
      (other.report_before(seat.ticks).table.next_position() - seat.latest().table.next_position())
          .wrapped();
  const Polar polar = to_polar(way.x, way.z);
  constexpr int kContactDistance = 37;
  if (polar.distance / kUnit > kContactDistance) return;
  memory[at::kProcessContact] = 0xFF;
  memory[at::kCollisionDriver] = emu::low_byte(other_car);
  memory[at::kObjectDistance] = emu::low_byte(polar.distance / kUnit);
  memory.set_word(at::kObjYawAngle + other_car, polar.bearing);
}

}  // namespace revs
