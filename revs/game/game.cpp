#include "revs/game/game.hpp"

#include <algorithm>

#include "emu/base/checksum.hpp"
#include "revs/game/link.hpp"
#include "revs/game/readings.hpp"
#include "revs/game/rival_cars.hpp"
#include "revs/game/rival_pace.hpp"

namespace revs {
namespace {

/// Runs the CPU at sixteen times a BBC's speed, which a small handheld can still do within a frame.
constexpr int kHurryCycleCost = emu::Machine::kNormalCycleCost / 16;

/// Makes a tick describe a duel, in which the only neighbour is the other player.
void leave_out_rivals(Tick& tick, int player) {
  const bool leads = tick.place.count == 1;
  tick.backdrop.has_rivals = false;
  tick.timing.ahead = emu::low_byte(car_of(leads ? player : partner_of(player)));
  tick.timing.behind = emu::low_byte(car_of(leads ? partner_of(player) : player));
}

}  // namespace

void Game::attach(emu::Machine& machine, Edition edition) {
  detach(machine);
  phase_ = Phase::kUnpacking;
  edition_ = edition;
  track_checksum_ = emu::crc32(machine.ram().subspan(kTrackLoadAddress, kTrackSize));
  circuit_ = identify_track(machine.ram().subspan(kTrackLoadAddress));
  set_traps(machine);
}

void Game::detach(emu::Machine& machine) {
  const PromptDefaults kept = prompt_defaults();
  *this = {};
  prompt_defaults() = kept;
  set_traps(machine);
  machine.set_cycle_cost(emu::Machine::kNormalCycleCost);
}

void Game::set_traps(emu::Machine& machine) const {
  for (const Hook& hook : hooks()) machine.set_trap(hook.address, phase_ != Phase::kAbsent);
}

void Game::update(const emu::Keyboard& keyboard, const MenuInput& menu) {
  if (phase_ != Phase::kAbsent) prompts_.update(menu, keyboard);
  if (is_driving()) controls_.update(keyboard, menu.is_beat());
}

Cycles Game::on_trap(emu::Machine& machine, const SeatContext& seat_context) {
  HookContext context = {seat_context, machine, machine.cpu(), Memory(machine.ram()), edition_};
  const Span<const Hook> all = hooks();
  const auto before = [](const Hook& hook, u16 address) { return hook.address < address; };
  const Hook* const hook = std::lower_bound(all.begin(), all.end(), context.cpu.pc, before);
  if (hook != all.end() && hook->address == context.cpu.pc) hook->handler(*this, context);
  machine.set_cycle_cost(cycle_cost(seat_context.settings));
  return context.wake;
}

int Game::cycle_cost(const SeatSettings& settings) const {
  if (phase_ == Phase::kFinishing || quick_starting()) return kHurryCycleCost;
  return is_driving() && settings.steady_pace ? Pace::kCycleCost : emu::Machine::kNormalCycleCost;
}

const char* Game::objection(Leave how, ConstMemory memory) const {
  if (phase_ == Phase::kAbsent) return "Revs is not running";
  if (how == Leave::kRestart) return nullptr;
  if (!is_in_session()) return "You are not on the track";
  // Only a novice is put back in a race after a crash.
  const bool crashed_out = motion_.latest().backdrop.fence && memory.flag(at::kRaceStarted) &&
                           memory[at::kRaceClass] != 0;
  if (phase_ == Phase::kFinishing || memory[at::kLeaveTrackTimer] != 0 || crashed_out)
    return "The session is over";
  if (leaving_ != 0 || memory[at::kConfigStop] != 0) return "You are already leaving";
  if (how == Leave::kPits && memory[at::kPlayerMoving] != 0) return "Stop the car first";
  return nullptr;
}

void Game::leave(Leave how, Memory memory) {
  if (!is_in_session()) return prompts_.restart();
  leaving_ = static_cast<u8>(how);
  if (phase_ == Phase::kFinishing) memory[at::kConfigStop] = leaving_;
}

bool Game::restarting() const {
  return leaving_ == static_cast<u8>(Leave::kRestart) || prompts_.restarting();
}

void Game::begin_game(HookContext& context) {
  if (context.link) return context.link->end(context);
  if (phase_ == Phase::kUnpacking) context.client.begin_game();
  change(Phase::kUnpacking, Phase::kMenus);
  if (!prompts_.restart_if_asked(context)) prompts_.begin_game(context.settings);
}

bool Game::reach_prompt(const HookContext& context) {
  change(Phase::kChangingScreen, Phase::kMenus);
  return !prompts_.restart_if_asked(context);
}

void Game::head_to_track(HookContext& context) {
  if (!has_two_players() || context.link) return change(Phase::kAwaitingLink, Phase::kMenus);
  phase_ = Phase::kAwaitingLink;
  context.hold();
}

void Game::begin_tick(HookContext& context) {
  change(Phase::kRedrawingDials, Phase::kDriving);
  if (context.link && !restarting()) context.link->begin_tick(context, pace_);
  if (!context.is_held()) pace_.hold_tick(context);
  if (context.is_held()) return;

  if (phase_ != Phase::kDriving) {
    phase_ = Phase::kDriving;
    if (restarting()) leaving_ = static_cast<u8>(Leave::kRestart);
    prompts_.finish(context.memory);
    controls_.begin_session();
    context.client.begin_session();
  }
  // A request waits for a tick, because the game clears configStop as it recovers from a crash.
  if (leaving_ != 0) context.memory[at::kConfigStop] = leaving_;
  // A restart stands until the session has ended, whatever else the game does meanwhile.
  if (!restarting()) leaving_ = 0;
  context.client.begin_tick(read_car_state(context.memory));
}

void Game::set_pace_once(const HookContext& context) {
  if (has_set_pace_ || context.memory.is_practice()) return;
  const Hundredths ideal_lap = context.client.ideal_lap(Pace::true_tick(context.memory));
  if (ideal_lap.count == 0) return;
  if (class_speed_ == 0) class_speed_ = context.memory[at::kBaseSpeed];
  set_rival_pace(context, class_speed_, ideal_lap);
  has_set_pace_ = true;
}

// At the original pace ticks vary in length, and the best guess at the next one's is that of the
// last.
void Game::record_tick(const HookContext& context) {
  const Cycles now = context.machine.now();
  const Cycles tick = Pace::true_tick(context.memory);
  const Cycles last = std::clamp(now - motion_.latest_time(), tick * 7 / 8, 2 * tick);
  Tick record = read_tick(context.memory);
  clock_.correct(record);
  set_pace_once(context);
  drive_modern_rivals(context, &record);
  if (context.link && context.settings.duel) leave_out_rivals(record, context.player);
  motion_.record(record, context.memory.track_length(), now,
                 context.settings.steady_pace ? tick : last);
}

void Game::report_crossing(const HookContext& context) {
  if (context.cpu.x != context.memory[at::kCurrentPlayer]) return;
  context.client.cross_line(clock_.cross_line(context.memory),
                            read_player_name(context.memory, prompt_defaults().name));
}

void Game::report_move(const HookContext& context) const {
  u8 assists = context.settings.automatic_gearbox ? Lap::kAutomaticGearbox : 0;
  if (edition_ == Edition::kSuperior && context.memory.flag(at::kConfigAssist))
    assists |= Lap::kSteeringAssistance;
  const CarPlace place = read_place(context.memory, context.memory[at::kCurrentPlayer]);
  context.client.move(place.lap_distance(), assists, motion_);
}

void Game::crash(const HookContext& context) {
  context.client.feel({Jolt::Kind::kFence});
  motion_.record_crash(read_fence(context.memory));
  if (leaving_ == 0) leaving_ = context.memory[at::kConfigStop];
}

void Game::end_tick(const HookContext& context) {
  // The car was at rest when PITS was chosen, but may have rolled since.
  if (context.memory[at::kConfigStop] == static_cast<u8>(Leave::kPits))
    context.memory[at::kPlayerMoving] = 0;
  if (context.link) context.link->report(context, pace_);
}

void Game::begin_finishing(const HookContext& context) {
  phase_ = Phase::kFinishing;
  if (restarting()) context.memory[at::kConfigStop] = leaving_;
}

void Game::end_session(const HookContext& context) {
  if (context.link) context.link->step_away(context);
  if (restarting() && context.memory[at::kConfigStop] != leaving_) prompts_.restart();
  phase_ = Phase::kChangingScreen;
  leaving_ = 0;
  motion_ = {};
  clock_ = {};
  has_set_pace_ = false;
}

}  // namespace revs
