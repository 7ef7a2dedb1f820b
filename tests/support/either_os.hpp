// The game on a bare machine with either OS, and with random numbers that do not depend on time.
#pragma once

#include <bitset>
#include <optional>
#include <random>

#include "emu/os/builtin_os.hpp"
#include "revs/disc/acorn_roms.hpp"
#include "revs/disc/content.hpp"
#include "tests/support/content.hpp"
#include "tests/support/hook_addresses.hpp"

namespace support {

enum class Os { kBuiltin, kAcorn };

/// About to start the disc's first track.
class GameUnderOs : public emu::TrapHandler {
 public:
  GameUnderOs(const std::string& disc, Os os)
      : machine_(os == Os::kAcorn ? acorn_roms() : emu::os::make_rom()) {
    if (os == Os::kBuiltin) builtin_.emplace().boot(machine_);
    run(100);
    while (machine_.cpu().flag(emu::Mos6502::kInterruptDisable)) {
      machine_.run_until(machine_.now() + 1, *this);
    }
    const revs::Disc found = revs::examine_disc(read_disc(disc));
    edition_ = found.edition.value_or(edition_);
    const Data& track = found.tracks.at(0).data;
    std::copy(found.program.begin(), found.program.end(),
              &machine_.ram()[revs::kProgramLoadAddress]);
    std::copy(track.begin(), track.end(), &machine_.ram()[revs::kTrackLoadAddress]);
    machine_.cpu().pc = revs::kProgramLoadAddress;
    machine_.cpu().s = 0xFF;
    machine_.set_trap(hook::kMainLoop, true);
  }
  virtual ~GameUnderOs() = default;

  /// Returns the cycles that the fields took.
  emu::Cycles run(int fields) {
    const emu::Cycles start = machine_.now();
    for (int field = 0; field < fields; ++field) {
      machine_.run_field(*this, nullptr);
      machine_.take_sound();
    }
    return machine_.now() - start;
  }

  emu::Cycles on_trap(emu::Machine& machine) final {
    const emu::u16 pc = machine.cpu().pc;
    if (builtin_ && emu::BuiltinOs::owns(pc)) return builtin_->on_trap(machine, log_);
    if (pc == hook::kMainLoop) fix_random_numbers();
    if (reads_timer_[pc]) machine.ram()[kRandomByte] = static_cast<emu::u8>(random_());
    if (pc == after_sound_) machine.cpu().y |= 0x0F;
    return on_game_trap();
  }

 protected:
  emu::Machine& machine() { return machine_; }
  revs::Edition edition() const { return edition_; }
  virtual emu::Cycles on_game_trap() = 0;

 private:
  static constexpr emu::u8 kRandomByte = 0x90;  // Econet's, so neither game nor OS uses it.

  static std::shared_ptr<const emu::Roms> acorn_roms() {
    return revs::AcornRoms::load([](const char* name, std::size_t) { return read_rom(name); }).roms;
  }

  /// The game's random numbers are reads of a running timer, so two machines would soon have
  /// different cars to draw. This points each read at a sequence that does not depend on time.
  void fix_random_numbers() {
    constexpr emu::u16 kTimer = emu::Machine::kUserVia | emu::u16{emu::Via6522::kT2cl};
    const emu::Span<emu::u8> ram = machine_.ram();
    for (emu::u16 at = 0x0B00; at < 0x7BFE; ++at) {
      if (emu::word(ram[at + 1], ram[at + 2]) != kTimer) continue;
      ram[at + 1] = kRandomByte;
      ram[at + 2] = 0;
      machine_.set_trap(at, true);
      reads_timer_[at] = true;
    }
    // After a bounce, the game takes the slope of the road from the Y that SOUND left. Its low four
    // bits count the notes that the OS's timer has taken, so they are random too.
    const Data sound_call = {0xA0, 0x0B, 0x20, 0xF1, 0xFF};  // LDY #&0B, JSR OSWORD
    after_sound_ = static_cast<emu::u16>(
        std::search(ram.begin(), ram.end(), sound_call.begin(), sound_call.end()) - ram.begin() +
        5);
    machine_.set_trap(after_sound_, true);
  }

  emu::Machine machine_;
  revs::Edition edition_ = revs::Edition::kAcornsoft;
  std::optional<emu::BuiltinOs> builtin_;
  emu::SilentLog log_;
  std::bitset<0x10000> reads_timer_;
  emu::u16 after_sound_ = 0;
  std::mt19937 random_;
};

}  // namespace support
