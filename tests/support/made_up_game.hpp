// A game and ROMs of our own, for tests that need none of the real ones.
#pragma once

#include <optional>
#include <string>

#include "emu/os/assembler.hpp"
#include "revs/app/session.hpp"
#include "tests/revs/disc/made_up_track.hpp"
#include "tests/support/hook_addresses.hpp"

namespace support {

/// Its engine only calls the hooks of a session's start, and then those of a tick for ever.
inline revs::Disc made_up_revs_disc() {
  revs::Disc disc =
      revs::examine_disc(build_side({{"A", made_up_track(1)}, {"B", made_up_track(2)}}));
  disc.edition = revs::Edition::kSuperior;
  disc.program = noise(revs::kProgramSize);
  for (const revs::Hook& each : revs::Game::hooks()) {
    const int offset = each.address - revs::kProgramLoadAddress;
    if (offset >= 0) disc.program.at(offset) = emu::Assembler::kRts;
  }
  emu::Assembler code(disc.program, revs::kProgramLoadAddress);
  const auto call = [&code](std::initializer_list<emu::u16> hooks) {
    for (const emu::u16 address : hooks) code.op(emu::Assembler::kJsr, address);
  };
  call(
      {hook::kMainLoop, hook::kHeadToTrack, hook::kSessionBegins, hook::kPlaceCar, hook::kLapEnds});
  const emu::u16 tick = code.here();
  call({hook::kTick, hook::kSteering, hook::kPedalsAndGears, hook::kCameraSet, hook::kPlayerMoved,
        hook::kHorizonSet, hook::kSoundStep1, hook::kKnock, hook::kDials});
  code.op(emu::Assembler::kJmp, tick);
  return disc;
}

/// Serves for all three ROMs. It only goes round in a loop.
inline Data made_up_rom() {
  Data rom(emu::Roms::kSize);
  emu::Assembler code(rom, emu::Machine::kOsRom);
  code.op(emu::Assembler::kJmp, emu::Machine::kOsRom);
  code.origin(emu::Mos6502::kResetVector);
  code.address(emu::Machine::kOsRom);
  return rom;
}

inline revs::AcornRoms made_up_roms() {
  return revs::AcornRoms::load([](const char*, std::size_t) { return made_up_rom(); });
}

}  // namespace support
