#include "revs/game/seat.hpp"

#include <algorithm>
#include <utility>

#include "revs/game/bbc_controls.hpp"
#include "revs/game/qualifying.hpp"

namespace revs {
namespace {

/// Acorn's OS 1.20 clears memory before it reads the keyboard, so the boot keys are held for this
/// long.
constexpr Cycles kBootKeysHeld = emu::kCyclesPerSecond * 3 / 4;

/// Handles the built-in OS's traps, on a machine that has no game.
class OsTraps final : public emu::TrapHandler {
 public:
  explicit OsTraps(emu::BuiltinOs& os) : os_(os) {}

  Cycles on_trap(emu::Machine& machine) override { return os_.on_trap(machine, log_); }

 private:
  emu::BuiltinOs& os_;
  emu::SilentLog log_;
};

}  // namespace

class Seat::Traps final : public emu::TrapHandler {
 public:
  Traps(Seat& seat, const SeatContext& seat_context, emu::Log& log)
      : seat_(seat), seat_context_(seat_context), log_(log) {}

  Cycles on_trap(emu::Machine& machine) override {
    if (seat_.runs_acorn_os()) return on_trap_under_acorn_os(machine);
    if (!emu::BuiltinOs::owns(machine.cpu().pc)) return seat_.game_.on_trap(machine, seat_context_);
    const Cycles wake = seat_.os_.on_trap(machine, log_);
    // The engine's pitch changes every 23 ms, and would sound uneven if each note waited for the
    // OS's 20 ms timer.
    if (seat_context_.settings.steady_pace && seat_.game_.is_driving())
      seat_.os_.start_held_notes(machine);
    return wake;
  }

 private:
  Cycles on_trap_under_acorn_os(emu::Machine& machine) {
    seat_.watch_.on_trap(machine, seat_.game_);
    return seat_.runs_other_software() ? kProceed : seat_.game_.on_trap(machine, seat_context_);
  }

  Seat& seat_;
  const SeatContext& seat_context_;
  emu::Log& log_;
};

Seat::Seat(AcornRoms acorn_roms)
    : acorn_roms_(std::make_shared<const AcornRoms>(std::move(acorn_roms))),
      machine_(builtin_rom_) {
  power_cycle();
}

void Seat::power_cycle() {
  switch_on(0);
  os_.boot(machine_);
  // The 6845 video chip takes two fields to settle. After them every frame is whole, and a state
  // can be saved.
  OsTraps traps(os_);
  for (int field = 0; field < 2; ++field) machine_.run_field(traps, nullptr);
  machine_.take_sound();
}

void Seat::boot_acorn_os(bool shift) {
  switch_on(acorn_roms_->checksum);
  boot_keys_.set(emu::Key::kShift, shift);
  boot_keys_until_ = kBootKeysHeld;
}

void Seat::press_break(const emu::Keyboard& keys) {
  for (const emu::Key key : {emu::Key::kShift, emu::Key::kCtrl})
    boot_keys_.set(key, keys.pressed(key));
  boot_keys_until_ = machine_.now() + kBootKeysHeld;
  game_.detach(machine_);
  machine_.press_break();
}

void Seat::set_keyboard(emu::Keyboard keys) {
  keys.set(kBreakKey, false);
  if (machine_.now() < boot_keys_until_) keys |= boot_keys_;
  machine_.set_keyboard(keys);
}

void Seat::switch_on(u32 rom_checksum) {
  rom_checksum_ = rom_checksum;
  fit_roms();
  os_ = {};
  game_.detach(machine_);
  watch_ = {};
  boot_keys_ = {};
  boot_keys_until_ = 0;
}

// A state may ask for ROMs that are not here. It is refused, but only after it has been read.
void Seat::fit_roms() {
  const bool acorn = runs_acorn_os() && acorn_roms_->roms;
  machine_ = emu::Machine(acorn ? acorn_roms_->roms : builtin_rom_);
  if (runs_acorn_os()) {
    ProgramWatch::set_traps(machine_);
  } else {
    emu::BuiltinOs::set_traps(machine_);
  }
}

void Seat::start_game(const Content& content, const TrackFile& track) {
  const Span<u8> ram = machine_.ram();
  std::copy(content.program.begin(), content.program.end(), &ram[kProgramLoadAddress]);
  std::copy(track.data.begin(), track.data.end(), &ram[kTrackLoadAddress]);
  emu::BuiltinOs::start(machine_, kProgramLoadAddress);
  game_.attach(machine_, content.edition);
}

void Seat::take_input(const Pad& pad, const MenuInput& menu) {
  plug_in_joysticks(machine_, pad);
  game_.update(machine_.keyboard(), menu);
}

void Seat::run(std::optional<Cycles> end, emu::Monitor* monitor, const SeatContext& seat_context,
               emu::Log& log) {
  Traps traps(*this, seat_context, log);
  if (end) {
    machine_.run_until(*end, traps);
  } else {
    machine_.run_field(traps, monitor);
  }
}

void Seat::assign_to(int player) {
  const Memory memory(machine_.ram());
  memory[at::kNumberOfPlayers] = 1;  // otherwise the game multiplies the championship points
  memory[at::kCurrentPlayer] = emu::low_byte(car_of(player));
}

int Seat::turn() const {
  return memory().is_practice() ? 0 : car_of(0) - memory()[at::kCurrentPlayer];
}

}  // namespace revs
