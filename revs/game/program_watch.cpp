#include "revs/game/program_watch.hpp"

#include "emu/base/checksum.hpp"

namespace revs {
namespace {

using emu::Mos6502;

u16 vector_target(const emu::Machine& machine, u16 vector) {
  return emu::word(machine.peek(vector), machine.peek(vector + 1));
}

/// A checksum of the start of the game's main loop. No track rewrites that code, so a change means
/// that another program has been loaded.
u64 main_loop_checksum(const emu::Machine& machine) {
  return emu::quick_checksum(machine.ram().subspan(code::kTick, 32));
}

bool in_brk(const emu::Machine& machine) {
  const u8 stacked = machine.peek(Mos6502::kStackPage | emu::low_byte(machine.cpu().s + 1));
  return machine.cpu().pc == vector_target(machine, Mos6502::kIrqVector) &&
         (stacked & Mos6502::kBreak) != 0;
}

}  // namespace

void ProgramWatch::set_traps(emu::Machine& machine) {
  machine.set_trap(kProgramLoadAddress, true);
  machine.set_trap(vector_target(machine, Mos6502::kResetVector), true);
  machine.set_trap(vector_target(machine, Mos6502::kIrqVector), true);
}

void ProgramWatch::on_trap(emu::Machine& machine, Game& game) {
  if (game.phase() != Phase::kAbsent && has_left(machine, game)) game.detach(machine);
  // However a loader unpacks the program, it ends by jumping to it.
  if (machine.cpu().pc == kProgramLoadAddress) {
    const auto edition = identify_edition(machine.ram().subspan(kProgramLoadAddress));
    if (edition) game.attach(machine, *edition);
  }
  if (!game.has_unpacked()) main_loop_checksum_ = main_loop_checksum(machine);
}

// Revs has stopped if the machine has been reset, as the game does for a bad track; if there has
// been a BRK error, which the game does not handle; or if its code has been overwritten.
bool ProgramWatch::has_left(const emu::Machine& machine, const Game& game) const {
  return machine.cpu().pc == vector_target(machine, Mos6502::kResetVector) || in_brk(machine) ||
         (game.has_unpacked() && main_loop_checksum(machine) != main_loop_checksum_);
}

}  // namespace revs
