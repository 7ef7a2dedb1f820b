#include "revs/game/link.hpp"

#include <algorithm>
#include <cstdlib>

#include "revs/game/standings.hpp"

namespace revs {
namespace {

void push_car(Memory memory, const Vector& push) {
  for (const auto& [axis, change] : {std::pair{0, push.x}, std::pair{1, push.z}}) {
    const WordAddress velocity = at::kPlayerVelocity + axis;
    memory.set_word(velocity, memory.word(velocity) + change * 128 / kUnit);
  }
}

}  // namespace

// Left alone, each machine would put its own player at the same spot. They practise from the
// front row, and qualify one behind the other.
void Link::place_players(const HookContext& game) {
  const Memory memory = game.memory;
  if (memory.flag(at::kRaceStarted)) return;
  const int first_place = memory.is_practice() ? 0 : memory[at::kTrackStartPosition];
  u8* const order = &memory[at::kDriversInOrder];
  for (int player = 0; player < kPlayers; ++player) {
    u8* const found = std::find(order, order + kDrivers - 1, car_of(player));
    std::swap(*found, order[(first_place + player) % kDrivers]);
  }
  game.cpu.a = memory.is_practice() ? 1 : memory[at::kTrackCarSpacing];
  game.cpu.pc = code::kPlaceCars;
}

void Link::step_away(const HookContext& game) {
  Presence& presence = sides_[game.player].presence;
  if (presence == Presence::kDriving) presence = Presence::kAway;
}

// The game would start the whole session again. Go back on the road, as a novice does, but with
// the lap as void as it would have been. RETIRE in practice comes this way too.
void Link::recover_from_crash(const HookContext& game) {
  const Memory memory = game.memory;
  if (memory.flag(at::kRaceStarted)) return;
  game.cpu.pc = code::kPlaceCar;
  game.occupant.abandon_lap();
  // As ResetVariables leaves them: no lap has begun, so none is timed or shown.
  memory[at::kTotalRaceMinutes + memory[at::kCurrentPlayer]] = 0x80;
  memory[at::kUpdateDrivingInfo] = 0;
  memory[at::kFirstLapStarted] = 0xDF;
}

void Link::end(HookContext& game) {
  over_ = true;
  game.hold();
}

void Link::begin_tick(HookContext& game, Pace& pace) {
  const int player = game.player;
  const Memory memory = game.memory;
  Side& own = sides_[player];
  const Side& other = sides_[partner_of(player)];
  if (own.presence != Presence::kDriving) {
    catch_up(player, memory, pace);
    own.presence = Presence::kDriving;
    own.up_to_date = false;
    // In place of the report that it missed.
    if (own.ticks > 0) {
      --own.ticks;
      report(game, pace);
    }
  }
  if (own.up_to_date) return;
  const bool other_is_behind = other.presence == Presence::kDriving && other.ticks < own.ticks;
  if (other.presence == Presence::kComing || other_is_behind) return game.hold();

  own.up_to_date = true;
  const bool duel = game.settings.duel;
  if (other.ticks > 0) take_in(player, memory, pace);
  if (const std::optional<Contact> contact = find_contact(player)) push_car(memory, contact->push);
  if (memory.flag(at::kRaceStarted) && other.ticks > 0)
    show_race_position(memory, duel ? kPlayers : kDrivers);
  if (other.presence == Presence::kDone) park_out_of_sight(memory, car_of(partner_of(player)));
  for (int car = 0; (duel || memory.is_practice()) && car < kDrivers - kPlayers; ++car) {
    park_out_of_sight(memory, car);
    if (duel) memory[at::kObjectStatus + car] |= RaceTable::kOutOfRace;
  }
  sort_running_order(memory);
}

void Link::report(const HookContext& game, const Pace& pace) {
  Side& own = sides_[game.player];
  Report& next = own.reports[own.ticks % 2];
  next.table.read(game.memory, own.latest().table);
  next.tick_start = pace.tick_start();
  ++own.ticks;
  own.up_to_date = false;
}

void Link::catch_up(int player, Memory memory, Pace& pace) {
  const Side& other = sides_[partner_of(player)];
  if (other.ticks <= sides_[player].ticks || sides_[player].presence == Presence::kComing) return;
  sides_[player].ticks = other.ticks;
  for (int car = 0; car < kDrivers; ++car) {
    if (car != car_of(player)) other.latest().table.write_car(car, memory);
  }
  other.latest().table.write_clock(memory);
  pace.follow(other.latest().tick_start);
}

void Link::take_in(int player, Memory memory, Pace& pace) {
  const Side& own = sides_[player];
  const Side& other = sides_[partner_of(player)];
  const int other_car = car_of(partner_of(player));
  if (other.presence != Presence::kDriving) {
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
  if (ours.awaits_engine() || theirs.awaits_engine()) memory[at::kRaceStarting] = 0x80;
  pace.follow(report.tick_start);
}

// Here the game would drive the rivals to the finish by itself, which only the first machine does,
// and only once both players are done.
void Link::finish(HookContext& game, Pace& pace) {
  const int player = game.player;
  const Memory memory = game.memory;
  Side& own = sides_[player];
  const Side& other = sides_[partner_of(player)];
  if (own.presence != Presence::kDone) {
    report(game, pace);
    own.reports.fill(Report(own.latest()));  // its last word, however many more ticks there are
    own.presence = Presence::kDone;
  }
  if (player == 0 && (over_ || memory.flag(at::kConfigStop))) return;

  catch_up(player, memory, pace);
  if (other.presence != Presence::kDone) return game.hold();
  other.latest().table.write_car(car_of(partner_of(player)), memory);
  if (player != 0) return game.hold();
  over_ = true;
}

// The game knows only places on the road, and would fold a car on the grass back towards it.
void Link::place_other_car(const HookContext& game) const {
  const int player = game.player;
  const Memory memory = game.memory;
  const Side& other = sides_[partner_of(player)];
  if (memory[at::kThisDriver] != car_of(partner_of(player)) || other.ticks == 0) return;
  const bool moving = other.presence == Presence::kDriving && sides_[player].ticks > 0;
  const Vector place = moving ? other.report_before(sides_[player].ticks).table.next_position()
                              : other.latest().table.position();
  memory.set_word(at::kCoord2, place.x / kUnit);
  memory.set_word(at::kCoord2 + 2, place.z / kUnit);
}

// Each machine deflects only its own car, and may not have noticed the other. So both decide from
// the same two reports. The game then knocks the car off line, as it does for any contact.
void Link::make_contact(const HookContext& game) const {
  const int player = game.player;
  const Memory memory = game.memory;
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

// Over the tick that this player is on.
std::optional<Contact> Link::find_contact(int player) const {
  const Side& own = sides_[player];
  const Side& other = sides_[partner_of(player)];
  const bool driving = other.presence == Presence::kDriving;
  if ((!driving && other.presence != Presence::kAway) || own.ticks == 0) return std::nullopt;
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
