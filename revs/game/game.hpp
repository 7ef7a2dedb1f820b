// Follows and steers one running copy of Revs. The Seat passes each trap to its Game, which runs
// the hook for that address (hooks.cpp). From the hooks, Game knows which phase the program is in,
// records each Tick, and hands the controls and the prompts to CarControls and Prompts.
#pragma once

#include "revs/game/car_controls.hpp"
#include "revs/game/long_clock.hpp"
#include "revs/game/pace.hpp"
#include "revs/game/prompts.hpp"

namespace revs {

/// What the game's program is doing. Save states hold these numbers.
enum class Phase : u8 {
  kAbsent,     // no known edition is running, so no hook is set
  kUnpacking,  // it is moving its code and track into place
  kMenus,
  kAwaitingLink,    // it will not go on the track until there is a second machine
  kChangingScreen,  // between the menus and the cockpit, the screen is a jumble
  kDriving,
  kRedrawingDials,  // the end of each tick, when the needle has been rubbed out
  kFinishing,       // "PLEASE WAIT": the other cars complete the session
};

/// The ways to leave the track. The numbers are those that the game keeps in at::kConfigStop.
enum class Leave : u8 { kRetire = 0x20, kRestart = 0x80, kPits = 0xC0 };

class Game {
 public:
  static Span<const Hook> hooks();

  /// Called when the game's program is about to start. Sets the hooks.
  void attach(emu::Machine& machine, Edition edition);
  /// Called when something else has taken over the machine. Clears the hooks.
  void detach(emu::Machine& machine);
  /// Sets or clears the machine's traps to suit the phase. A save state does not hold them.
  void set_traps(emu::Machine& machine) const;

  /// Called once a frame, before the machine runs.
  void update(const emu::Keyboard& keyboard, const MenuInput& menu);
  /// Runs the hook at the CPU's address. Returns when the CPU may go on, as an emu::TrapHandler
  /// does.
  Cycles on_trap(emu::Machine& machine, const SeatContext& seat_context);

  /// Returns why the game would not leave the track in this way just now, or null if it would.
  const char* objection(Leave how, ConstMemory memory) const;
  void leave(Leave how, Memory memory);
  bool restarting() const;
  void resume(Memory memory) {
    if (is_driving()) controls_.resume(memory);
  }

  Phase phase() const { return phase_; }
  bool has_unpacked() const { return phase_ != Phase::kAbsent && phase_ != Phase::kUnpacking; }
  /// Whether the player is driving, or waiting for the rivals to finish.
  bool is_in_session() const { return is_driving() || phase_ == Phase::kFinishing; }
  bool is_driving() const { return phase_ == Phase::kDriving || phase_ == Phase::kRedrawingDials; }
  /// Whether a tick of this session has been recorded, so that there is a scene to draw.
  bool on_track() const { return motion_.has_begun(); }
  const Motion& motion() const { return motion_; }

  Edition edition() const { return edition_; }
  CircuitId circuit() const { return circuit_; }
  /// The CRC-32 of the track file that the game was started with.
  u32 track_checksum() const { return track_checksum_; }

  Prompt prompt() const { return prompts_.current(); }
  /// Whether the core is answering the game's menus at high speed. They must not be shown
  /// meanwhile.
  bool quick_starting() const { return prompts_.quick_starting(); }
  bool has_two_players() const { return prompts_.two_players(); }
  /// Whether the player has entered the game's own championship, which a restart would abandon.
  bool is_in_championship() const { return prompts_.is_in_championship(); }
  PromptDefaults& prompt_defaults() { return prompts_.prompt_defaults(); }
  const PromptDefaults& prompt_defaults() const { return prompts_.prompt_defaults(); }
  /// The answer so far, at a prompt that asks for text.
  Bytes typed() const { return prompts_.typed(); }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(phase_, edition_, leaving_, controls_, prompts_, pace_, motion_, track_checksum_);
    const CircuitId unlisted =
        track_checksum_ == 0 ? CircuitId::kNone : new_circuit_id(track_checksum_);
    archive.since(3, circuit_, circuit_from_version_2(archive.removed(1, 3, u8{}), unlisted));
    archive.since(3, clock_);
    archive.since(3, class_speed_);
    archive.since(3, has_set_pace_);
    archive.require(phase_ <= Phase::kFinishing && edition_ <= Edition::kSuperior);
  }

 private:
  void change(Phase from, Phase to) { phase_ = phase_ == from ? to : phase_; }
  int cycle_cost(const SeatSettings& settings) const;

  // The hooks call these.
  void begin_game(HookContext& context);
  /// Returns false if the game has been sent to restart instead of showing the prompt.
  bool reach_prompt(const HookContext& context);
  void head_to_track(HookContext& context);
  void begin_tick(HookContext& context);
  void set_pace_once(const HookContext& context);
  void record_tick(const HookContext& context);
  void report_crossing(const HookContext& context);
  void report_move(const HookContext& context) const;
  void crash(const HookContext& context);
  void end_tick(const HookContext& context);
  void begin_finishing(const HookContext& context);
  void end_session(const HookContext& context);

  Phase phase_ = Phase::kAbsent;
  Edition edition_ = Edition::kAcornsoft;
  u8 leaving_ = 0;  // a Leave that the game has yet to act on
  CarControls controls_;
  Prompts prompts_;
  Pace pace_;
  Motion motion_;
  LongClock clock_;
  u8 class_speed_ = 0;  // the base speed that the game chose for the class; 0 until it is needed
  bool has_set_pace_ = false;  // of the rivals, for this session
  u32 track_checksum_ = 0;
  CircuitId circuit_ = CircuitId::kNone;
};

}  // namespace revs
