// One player's emulated BBC Micro, with its operating system and whatever it is running. The OS is
// normally the core's built-in one, but may be Acorn's own ROMs. A Seat starts the game, runs the
// machine, and passes traps to the OS or to its Game (game.hpp). race/race.hpp has one Seat for
// each player.
#pragma once

#include <memory>
#include <optional>

#include "emu/base/log.hpp"
#include "emu/bbc/machine.hpp"
#include "emu/os/builtin_os.hpp"
#include "revs/disc/acorn_roms.hpp"
#include "revs/disc/content.hpp"
#include "revs/game/game.hpp"
#include "revs/game/program_watch.hpp"
#include "revs/game/readings.hpp"
#include "revs/model/artwork.hpp"

namespace revs {

class Seat {
 public:
  /// The machine starts switched on, and idle in the built-in OS.
  explicit Seat(AcornRoms acorn_roms = {});

  /// Switches off and on, to the built-in OS. The answers that prompts suggest are kept.
  void power_cycle();
  /// Does what the disc's own menu would: loads the track and the program, and runs the program.
  void start_game(const Content& content, const TrackFile& track);

  /// Switches off and on, to Acorn's ROMs, which the seat must have. With `shift`, SHIFT is held so
  /// that they boot the disc.
  void boot_acorn_os(bool shift);
  /// Resets the CPU. Whether SHIFT and CTRL are down says what Acorn's OS does next.
  void press_break(const emu::Keyboard& keys);
  void set_keyboard(emu::Keyboard keys);

  const AcornRoms& acorn_roms() const { return *acorn_roms_; }
  bool runs_acorn_os() const { return rom_checksum_ != 0; }
  /// The checksum of the ROMs that the machine was started with. After loading a state, those may
  /// differ from acorn_roms().
  u32 rom_checksum() const { return rom_checksum_; }
  /// Whether Acorn's OS is running something other than Revs.
  bool runs_other_software() const { return runs_acorn_os() && game_.phase() == Phase::kAbsent; }

  /// Called once a frame, before run().
  void take_input(const Pad& pad, const MenuInput& menu);
  /// Runs the machine until `end`. With no end it runs for one video field, which goes to the
  /// monitor if there is one.
  void run(std::optional<Cycles> end, emu::Monitor* monitor, const SeatContext& seat_context,
           emu::Log& log);
  /// Whether the display is at the top, so that the next field would be whole. An interrupt may
  /// have carried the last run a few lines past it.
  bool at_field_start() const { return machine_.display().line() < 24; }

  /// Returns why the game would not leave the track in this way just now, or null if it would.
  const char* objection(Leave how) const { return game_.objection(how, memory()); }
  void leave(Leave how) { game_.leave(how, Memory(machine_.ram())); }
  bool restarting() const {
    return game_.restarting() || memory()[at::kConfigStop] == static_cast<u8>(Leave::kRestart);
  }
  /// Ends the game's own pause, if it is in one.
  void resume() { game_.resume(Memory(machine_.ram())); }

  /// Called when the machine has been copied for two players, to tell the game which car this copy
  /// drives.
  void assign_to(int player);
  /// When drivers take turns, this is whose turn it is, counting from 0.
  int turn() const;
  /// Whether the player has told the game to read the BBC's joystick.
  bool reads_joystick() const { return memory().flag(at::kConfigJoystick); }
  /// The length that the game's own clock assumes a tick to have.
  Cycles tick_length() const { return Pace::true_tick(memory()); }
  DriverName driver_name(int car) const { return read_driver_name(memory(), car); }
  /// The name of the person in this seat, even in practice, when the game asks for none.
  DriverName player_name() const {
    return read_player_name(memory(), game_.prompt_defaults().name);
  }
  bool is_practice() const { return memory().is_practice(); }
  CockpitScreen screen() const { return CockpitScreen(&memory()[at::kScreen]); }

  emu::Machine& machine() { return machine_; }
  const emu::Machine& machine() const { return machine_; }
  Game& game() { return game_; }
  const Game& game() const { return game_; }

  template <class Archive>
  void serialize(Archive& archive) {
    const bool was_acorn = runs_acorn_os();
    archive(rom_checksum_);
    if (Archive::kLoading && runs_acorn_os() != was_acorn) fit_roms();
    archive(machine_, os_, game_, watch_, boot_keys_, boot_keys_until_);
    if constexpr (Archive::kLoading) game_.set_traps(machine_);
  }

 private:
  class Traps;

  ConstMemory memory() const { return ConstMemory(machine_.ram()); }
  void switch_on(u32 rom_checksum);
  void fit_roms();

  std::shared_ptr<const AcornRoms> acorn_roms_;  // shared, so that a copy allocates nothing
  std::shared_ptr<const emu::Roms> builtin_rom_ = emu::os::make_rom();
  u32 rom_checksum_ = 0;  // 0 for the built-in OS
  emu::Machine machine_;
  emu::BuiltinOs os_;
  Game game_;
  ProgramWatch watch_;
  emu::Keyboard boot_keys_;  // held down for the player until the OS has read them
  Cycles boot_keys_until_ = 0;
};

}  // namespace revs
