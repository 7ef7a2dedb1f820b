// A game and ROMs of our own, for tests that need none of the real ones.
#pragma once

#include <optional>
#include <string>

#include "emu/os/assembler.hpp"
#include "revs/app/session.hpp"
#include "revs/game/hooks.hpp"
#include "tests/revs/disc/made_up_track.hpp"

namespace support {

/// Its engine only calls the hooks of a session's start, and then those of a tick for ever.
inline revs::Disc made_up_revs_disc() {
  using revs::Hook;
  revs::Disc disc =
      revs::examine_disc(build_side({{"A", made_up_track(1)}, {"B", made_up_track(2)}}));
  disc.engine = revs::Engine::kSuperior;
  disc.program = noise(revs::kProgramSize);
  for (const revs::HookEntry& entry : revs::kHooks) {
    const int offset = static_cast<int>(entry.hook) - revs::kProgramLoadAddress;
    if (offset >= 0) disc.program.at(offset) = emu::Assembler::kRts;
  }
  emu::Assembler code(disc.program, revs::kProgramLoadAddress);
  const auto call = [&code](std::initializer_list<Hook> hooks) {
    for (const Hook hook : hooks) code.op(emu::Assembler::kJsr, static_cast<emu::u16>(hook));
  };
  call(
      {Hook::kMainLoop, Hook::kHeadToTrack, Hook::kSessionBegins, Hook::kPlaceCar, Hook::kLapEnds});
  const emu::u16 tick = code.here();
  call({Hook::kTick, Hook::kSteering, Hook::kPedalsAndGears, Hook::kCameraSet, Hook::kPlayerMoved,
        Hook::kHorizonSet, Hook::kSoundStep1, Hook::kKnock, Hook::kDials});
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
