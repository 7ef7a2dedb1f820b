#include "revs/game/link.hpp"

#include <algorithm>
#include <cstdlib>

#include "revs/game/running_order.hpp"

namespace revs {
namespace {

void push_car(Memory memory, const Vector& push) {
  for (const auto& [axis, change] : {std::pair{0, push.x}, std::pair{1, push.z}}) {
    constexpr int kVelocityPerUnit = 128;
    const WordAddress velocity = at::kPlayerVelocity + axis;
    memory.set_word(velocity, memory.word(velocity) + change * kVelocityPerUnit / kUnit);
  }
}

}  // namespace

// Outside a race, each machine would put its own player at the same spot. Instead, the players
// start practice from the front row, and qualifying one behind the other.
void Link::place_players(const HookContext& context) {
  const Memory memory = context.memory;
  if (memory.flag(at::kRaceStarted)) return;
  const int first_place = memory.is_practice() ? 0 : memory[at::kTrackStartPosition];
  u8* const order = &memory[at::kDriversInOrder];
  for (int player = 0; player < kPlayers; ++player) {
    u8* const found = std::find(order, order + kDrivers - 1, car_of(player));
    std::swap(*found, order[(first_place + player) % kDrivers]);
  }
  context.cpu.a = memory.is_practice() ? 1 : memory[at::kTrackCarSpacing];
  context.cpu.pc = code::kPlaceCars;
}

void Link::step_away(const HookContext& context) {
  Status& status = sides_[context.player].status;
  if (status == Status::kDriving) status = Status::kAway;
}

// After a crash in practice or qualifying, the game would start the whole session again, which
// would disturb the other player. Instead, put the car back on the road, as the game does for a
// novice in a race, and cancel its lap. RETIRE in practice comes this way too.
void Link::recover_from_crash(const HookContext& context) {
  const Memory memory = context.memory;
  if (memory.flag(at::kRaceStarted)) return;
  context.cpu.pc = code::kPlaceCar;
  context.client.abandon_lap();
  // Set these as the game's ResetVariables does. No lap has begun, so none is timed or shown.
  constexpr u8 kNeverCrossedLine = 0x80;
  constexpr u8 kBeforeFirstLap = 0xDF;  // -33, to which the game adds 33 at the line
  memory[at::kTotalRaceMinutes + memory[at::kCurrentPlayer]] = kNeverCrossedLine;
  memory[at::kUpdateDrivingInfo] = 0;
  memory[at::kFirstLapStarted] = kBeforeFirstLap;
}

void Link::end(HookContext& context) {
  over_ = true;
  context.hold();
}

void Link::begin_tick(HookContext& context, Pace& pace) {
  const int player = context.player;
  const Memory memory = context.memory;
  Side& own = sides_[player];
  const Side& other = sides_[partner_of(player)];
  if (own.status != Status::kDriving) {
    catch_up(player, memory, pace);
    own.status = Status::kDriving;
    own.up_to_date = false;
    // Replace this machine's last report, which is out of date after its time away.
    if (own.ticks > 0) {
      --own.ticks;
      report(context, pace);
    }
  }
  if (own.up_to_date) return;
  const bool other_is_behind = other.status == Status::kDriving && other.ticks < own.ticks;
  if (other.status == Status::kComing || other_is_behind) return context.hold();

  own.up_to_date = true;
  const bool duel = context.settings.duel;
  if (other.ticks > 0) take_in(player, memory, pace);
  if (const std::optional<Contact> contact = find_contact(player)) push_car(memory, contact->push);
  if (memory.flag(at::kRaceStarted) && other.ticks > 0)
    show_race_position(memory, duel ? kPlayers : kDrivers);
  if (other.status == Status::kDone) park_out_of_sight(memory, car_of(partner_of(player)));
  for (int car = 0; (duel || memory.is_practice()) && car < kDrivers - kPlayers; ++car) {
    park_out_of_sight(memory, car);
    if (duel) memory[at::kObjectStatus + car] |= RaceTable::kOutOfRace;
  }
  sort_running_order(memory);
}

void Link::report(const HookContext& context, const Pace& pace) {
  Side& own = sides_[context.player];
  Report& next = own.reports[own.ticks % 2];
  next.table.read(context.memory, own.latest().table);
  next.tick_start = pace.tick_start();
  ++own.ticks;
  own.up_to_date = false;
}

// Copies the whole race from the other machine, if that one has run more ticks.
void Link::catch_up(int player, Memory memory, Pace& pace) {
  const Side& other = sides_[partner_of(player)];
  if (other.ticks <= sides_[player].ticks || sides_[player].status == Status::kComing) return;
  sides_[player].ticks = other.ticks;
  for (int car = 0; car < kDrivers; ++car) {
    if (car != car_of(player)) other.latest().table.write_car(car, memory);
  }
  other.latest().table.write_clock(memory);
  pace.follow(other.latest().tick_start);
}

// Copies the other player's car, and the rivals that belong to the other machine, from its report.
void Link::take_in(int player, Memory memory, Pace& pace) {
  const Side& own = sides_[player];
  const Side& other = sides_[partner_of(player)];
  const int other_car = car_of(partner_of(player));
  if (other.status != Status::kDriving) {
    other.latest().table.write_car(other_car, memory);
    memory[at::kCarSpeed + other_car] = 0;
    return;
  }
  if (own.ticks == 0) return;

  const RaceTable& ours = own.latest().table;
  const Report& report = other.report_before(own.ticks);
  const RaceTable& theirs = report.table;
  theirs.write_car(other_car, memory);
  // A rival only steers round cars that its machine can see, so it belongs to the nearer player.
  const RaceTable& first = player == 0 ? ours : theirs;
  const int length = memory.track_length();
  for (int car = 0; car < kDrivers - kPlayers; ++car) {
    const auto gap = [&](int human) {
      return std::abs(wrap(first.segment(car) - first.segment(car_of(human)), length));
    };
    if ((gap(0) <= gap(1) ? 0 : 1) != player) theirs.write_car(car, memory);
  }
  // Either player's throttle may have cut the wait on the grid.
  const int their_wait = theirs.lights().ticks_to_green();
  if (their_wait > 0 && their_wait < ours.lights().ticks_to_green() && !ours.awaits_engine() &&
      their_wait <= Timing::kCountdownTicks)
    theirs.lights().write(memory);
  if (ours.awaits_engine() || theirs.awaits_engine()) memory[at::kRaceStarting] = kAwaitingEngine;
  pace.follow(report.tick_start);
}

// This hook is where the game would drive the rivals to the finish by itself. Only the first
// machine does that, and only once both players are done.
void Link::finish(HookContext& context, Pace& pace) {
  const int player = context.player;
  const Memory memory = context.memory;
  Side& own = sides_[player];
  const Side& other = sides_[partner_of(player)];
  if (own.status != Status::kDone) {
    report(context, pace);
    own.reports.fill(Report(own.latest()));  // this report now stands for every later tick
    own.status = Status::kDone;
  }
  if (player == 0 && (over_ || memory.flag(at::kConfigStop))) return;

  catch_up(player, memory, pace);
  if (other.status != Status::kDone) return context.hold();
  other.latest().table.write_car(car_of(partner_of(player)), memory);
  if (player != 0) return context.hold();
  over_ = true;
}

// The game draws other cars from their places on the road, so it would show the other player on the
// road when they are on the grass. Give it the car's true coordinates.
void Link::place_other_car(const HookContext& context) const {
  const int player = context.player;
  const Memory memory = context.memory;
  const Side& other = sides_[partner_of(player)];
  if (memory[at::kThisDriver] != car_of(partner_of(player)) || other.ticks == 0) return;
  const bool moving = other.status == Status::kDriving && sides_[player].ticks > 0;
  const Vector place = moving ? other.report_before(sides_[player].ticks).table.next_position()
                              : other.latest().table.position();
  memory.set_word(at::kCoord2, place.x / kUnit);
  memory.set_word(at::kCoord2 + 2, place.z / kUnit);
}

// Each machine deflects only its own car, and the two might not both notice a contact. So the
// game's own test is overruled, and both decide from the same two reports. The game then knocks the
// car off line, as it does for any contact.
void Link::make_contact(const HookContext& context) const {
  const int player = context.player;
  const Memory memory = context.memory;
  const int other_car = car_of(partner_of(player));
  const int touched = memory[at::kCollisionDriver];
  const bool part_of_car_ahead = touched >= kDrivers && touched < kFrontObject;
  const int touched_car =
      part_of_car_ahead ? memory[at::kDriversInOrder + memory[at::kPositionAhead]] : touched;
  if (touched_car == other_car) memory[at::kProcessContact] = 0;

  const std::optional<Contact> contact = find_contact(player);
  if (!contact) return;
  memory[at::kProcessContact] = 0xFF;
  memory[at::kCollisionDriver] = emu::low_byte(other_car);
  memory[at::kObjectDistance] = emu::low_byte(contact->nearest.distance / kUnit);
  memory.set_word(at::kObjYawAngle + other_car, contact->nearest.bearing);
}

// Looks for contact between the two players during the tick that this player is running.
std::optional<Contact> Link::find_contact(int player) const {
  const Side& own = sides_[player];
  const Side& other = sides_[partner_of(player)];
  const bool driving = other.status == Status::kDriving;
  if ((!driving && other.status != Status::kAway) || own.ticks == 0) return std::nullopt;
  const RaceTable& ours = own.latest().table;
  const RaceTable& theirs = (driving ? other.report_before(own.ticks) : other.latest()).table;
  std::optional<Contact> contact =
      collide((theirs.position() - ours.position()).wrapped(),
              (driving ? theirs.velocity() : Vector{}) - ours.velocity(), player == 0);
  // A car whose driver is in the pits or the fence does not give way.
  if (contact && !driving) contact->push = contact->push + contact->push;
  return contact;
}

}  // namespace revs
