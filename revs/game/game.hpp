// The core's side of one running copy of Revs: it follows what the game is doing.
#pragma once

#include "revs/game/car_controls.hpp"
#include "revs/game/long_clock.hpp"
#include "revs/game/pace.hpp"
#include "revs/game/prompts.hpp"

namespace revs {

/// Saved states hold these numbers.
enum class Phase : u8 {
  kAbsent,     // no known engine is running, so no hook is set
  kUnpacking,  // it is moving its code and track into place
  kMenus,
  kAwaitingLink,    // it will not go on the track until there is a second machine
  kChangingScreen,  // between the menus and the cockpit, the screen is a jumble
  kDriving,
  kRedrawingDials,  // the end of each tick, when the needle has been rubbed out
  kFinishing,       // "PLEASE WAIT": the other cars complete the session
};

/// The values of the game's configStop.
enum class Leave : u8 { kRetire = 0x20, kRestart = 0x80, kPits = 0xC0 };

class Game {
 public:
  static Span<const Hook> hooks();

  /// When an engine is about to start.
  void attach(emu::Machine& machine, Engine engine);
  /// When something else has taken over the machine.
  void detach(emu::Machine& machine);
  /// Sets or clears the hooks, which a state does not hold.
  void set_traps(emu::Machine& machine) const;

  /// Called once a frame, before the machine runs.
  void update(const emu::Keyboard& keyboard, const MenuInput& menu);
  Cycles on_trap(emu::Machine& machine, const Wiring& wiring);

  /// Why the game would not leave the track this way just now; null if it would.
  const char* objection(Leave how, ConstMemory memory) const;
  void leave(Leave how, Memory memory);
  bool restarting() const;
  void resume(Memory memory) {
    if (is_driving()) controls_.resume(memory);
  }

  Phase phase() const { return phase_; }
  bool has_unpacked() const { return phase_ != Phase::kAbsent && phase_ != Phase::kUnpacking; }
  /// Driving, or waiting for the rivals to finish.
  bool is_in_session() const { return is_driving() || phase_ == Phase::kFinishing; }
  bool is_driving() const { return phase_ == Phase::kDriving || phase_ == Phase::kRedrawingDials; }
  /// There is a view from the cockpit.
  bool on_track() const { return motion_.has_begun(); }
  const Motion& motion() const { return motion_; }

  Engine engine() const { return engine_; }
  CircuitId circuit() const { return circuit_; }
  /// Tells one track's data from another's.
  u32 track_checksum() const { return track_checksum_; }

  Prompt prompt() const { return prompts_.current(); }
  /// The game is being hurried through its menus, which are not to be shown.
  bool quick_starting() const { return prompts_.quick_starting(); }
  bool has_two_players() const { return prompts_.two_players(); }
  /// Whether the player has entered the game's own championship, which a restart would abandon.
  bool is_in_championship() const { return prompts_.is_in_championship(); }
  Suggestions& suggestions() { return prompts_.suggestions(); }
  const Suggestions& suggestions() const { return prompts_.suggestions(); }
  /// The answer so far, at a prompt that asks for text.
  Bytes typed() const { return prompts_.typed(); }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(phase_, engine_, leaving_, controls_, prompts_, pace_, motion_, track_checksum_);
    const CircuitId unlisted =
        track_checksum_ == 0 ? CircuitId::kNone : new_circuit_id(track_checksum_);
    archive.since(3, circuit_, circuit_from_version_2(archive.removed(1, 3, u8{}), unlisted));
    archive.since(3, clock_);
    archive.require(phase_ <= Phase::kFinishing && engine_ <= Engine::kSuperior);
  }

 private:
  void change(Phase from, Phase to) { phase_ = phase_ == from ? to : phase_; }
  int cycle_cost(const SeatSettings& settings) const;

  // For the hooks.
  void begin_game(HookContext& game);
  /// Returns whether the prompt goes ahead.
  bool reach_prompt(const HookContext& game);
  void head_to_track(HookContext& game);
  void begin_tick(HookContext& game);
  void record_tick(const HookContext& game);
  void report_crossing(const HookContext& game);
  void report_move(const HookContext& game) const;
  void crash(const HookContext& game);
  void end_tick(const HookContext& game);
  void begin_finishing(const HookContext& game);
  void end_session(const HookContext& game);

  Phase phase_ = Phase::kAbsent;
  Engine engine_ = Engine::kAcornsoft;
  u8 leaving_ = 0;  // a Leave that the game has yet to act on
  CarControls controls_;
  Prompts prompts_;
  Pace pace_;
  Motion motion_;
  LongClock clock_;
  u32 track_checksum_ = 0;
  CircuitId circuit_ = CircuitId::kNone;
};

}  // namespace revs
