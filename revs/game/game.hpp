// The core's side of one running copy of Revs: it follows what the game is doing, and hands each
// hook to the part that wants it.
#pragma once

#include "emu/bbc/machine.hpp"
#include "revs/drive/driver.hpp"
#include "revs/drive/rumble.hpp"
#include "revs/game/hooks.hpp"
#include "revs/game/pace.hpp"
#include "revs/game/prompts.hpp"
#include "revs/model/motion.hpp"
#include "revs/race/lap_recorder.hpp"

namespace revs {

enum class Phase : u8 {
  kAbsent,  // no known engine is running, so no hook is set
  kMenus,
  kDriving,
  kFinishing,  // "PLEASE WAIT": the other cars complete the session
};

/// The values of the game's configStop.
enum class Leave : u8 { kRetire = 0x20, kRestart = 0x80, kPits = 0xC0 };

/// With two players, this sees each hook first, and may hold the CPU or send it elsewhere.
class LinkEnd {
 public:
  virtual Cycles on_hook(Hook hook, const HookContext& game, Pace& pace) = 0;

 protected:
  ~LinkEnd() = default;
};

class Game {
 public:
  /// When an engine is about to start.
  void attach(emu::Machine& machine, Engine engine);
  /// When something else has taken over the machine.
  void detach(emu::Machine& machine);
  /// Sets or clears the hooks, which a state does not hold.
  void set_traps(emu::Machine& machine) const;

  /// Once a frame, before the machine runs.
  void update(const emu::Machine& machine, const Pad& pad, const MenuInput& menu,
              const PlaySettings& settings);
  /// `link` is null with one player.
  Cycles on_trap(emu::Machine& machine, const PlaySettings& settings, LinkEnd* link = nullptr);

  /// Why the game would not leave the track this way just now; null if it would.
  const char* objection(Leave how, ConstMemory memory) const;
  void leave(Leave how, Memory memory);

  Phase phase() const { return phase_; }
  Engine engine() const { return engine_; }
  Prompt prompt() const { return prompts_.current(); }
  /// The game is being hurried through its menus, which are not to be shown.
  bool quick_starting() const { return prompts_.quick_starting(); }
  Motors motors() const { return phase_ == Phase::kDriving ? rumble_.motors() : Motors{}; }
  /// It has moved its code and track into place, and reached its first menu.
  bool has_unpacked() const { return unpacked_; }
  /// Tells one track's data from another's.
  u32 track_checksum() const { return track_checksum_; }
  /// There is a view from the cockpit.
  bool on_track() const { return motion_.has_begun(); }
  /// Between its menus and its cockpit, the screen is a jumble.
  bool changing_screen() const { return changing_screen_; }
  bool redrawing_dials() const { return redrawing_dials_; }
  const Motion& motion() const { return motion_; }
  TrackId track() const { return track_; }
  LapRecorder& laps() { return laps_; }
  const LapRecorder& laps() const { return laps_; }
  bool has_two_players() const { return prompts_.two_players(); }
  /// It is about to go on the track, and will not until there is a second machine.
  bool awaits_link() const { return awaits_link_; }
  Suggestions& suggestions() { return prompts_.suggestions(); }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(phase_, engine_, leaving_, driver_, prompts_, rumble_, pace_, motion_);
    archive(track_checksum_, unpacked_, changing_screen_, redrawing_dials_);
    archive(track_, awaits_link_, laps_);
    archive.require(track_ <= TrackId::kUnknown);
    archive.require(phase_ <= Phase::kFinishing && engine_ <= Engine::kSuperior);
  }

 private:
  Cycles dispatch(Hook hook, const HookContext& game);
  Cycles begin_tick(const HookContext& game);
  void record_motion(const HookContext& game);
  int cycle_cost(const PlaySettings& settings) const;

  Phase phase_ = Phase::kAbsent;
  Engine engine_ = Engine::kAcornsoft;
  u8 leaving_ = 0;  // a Leave that the game has yet to act on
  Driver driver_;
  Prompts prompts_;
  Rumble rumble_;
  Pace pace_;
  Motion motion_;
  u32 track_checksum_ = 0;
  TrackId track_ = TrackId::kUnknown;
  LapRecorder laps_;
  bool awaits_link_ = false;
  bool unpacked_ = false;
  bool changing_screen_ = false;
  bool redrawing_dials_ = false;
};

}  // namespace revs
