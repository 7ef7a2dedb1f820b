// A BBC Micro Model B.
//
// There is one clock, which the CPU's bus cycles advance. The CPU runs in slices, from one device
// event to the next, touching nothing but memory; a device catches up when it is accessed or its
// event falls due. A Machine is a value: copy it, and the copy runs on its own.
#pragma once

#include <array>
#include <memory>
#include <utility>
#include <vector>

#include "emu/base/span.hpp"
#include "emu/base/types.hpp"
#include "emu/bbc/display.hpp"
#include "emu/bbc/keyboard.hpp"
#include "emu/bbc/monitor.hpp"
#include "emu/bbc/sideways_ram.hpp"
#include "emu/bbc/sound.hpp"
#include "emu/chips/i8271.hpp"
#include "emu/chips/mos6502.hpp"
#include "emu/chips/upd7002.hpp"
#include "emu/chips/via6522.hpp"
#include "emu/disc/disc_image.hpp"

namespace emu {

struct Roms {
  static constexpr std::size_t kSize = 0x4000;

  std::array<u8, kSize> os{};
  /// Empty for an empty socket. An 8 KiB ROM appears twice.
  std::array<std::vector<u8>, 16> sideways;
};

class Machine;

/// Gets control when the CPU is about to run an instruction at a trapped address.
class TrapHandler {
 public:
  static constexpr Cycles kProceed = 0;

  /// Returns kProceed, or a moment until which the CPU waits there. A waiting CPU serves
  /// interrupts, and the trap fires again whenever it wakes. Setting the PC acts as a JMP.
  virtual Cycles on_trap(Machine& machine) = 0;

 protected:
  ~TrapHandler() = default;
};

class Machine {
 public:
  static constexpr std::size_t kRamSize = 0x8000;
  /// An interlaced field of 312.5 lines.
  static constexpr Cycles kFieldCycles = 40'000;
  /// The cost of a CPU cycle at normal speed, for set_cycle_cost().
  static constexpr int kNormalCycleCost = 256;

  enum Address : u16 {
    kSidewaysRom = 0x8000,
    kOsRom = 0xC000,
    kFred = 0xFC00,
    kSheila = 0xFE00,
    kCrtc = 0xFE00,
    kAcia = 0xFE08,
    kSerialUla = 0xFE10,
    kUlaControl = 0xFE20,
    kUlaPalette = 0xFE21,
    kRomSelect = 0xFE30,
    kSystemVia = 0xFE40,
    kUserVia = 0xFE60,
    kDiscController = 0xFE80,
    kAdc = 0xFEC0,
    kTube = 0xFEE0,
    kVectorPage = 0xFF00,
  };

  /// Bits of the addressable latch, which the system VIA's port B writes one at a time.
  enum Latch : u8 {
    kSoundWriteOff = 0,
    kKeyboardAutoScan = 3,
    kScreenSizeC0 = 4,
    kScreenSizeC1 = 5,
  };

  /// Powers on, with RAM cleared.
  explicit Machine(std::shared_ptr<const Roms> roms);

  /// Runs to the next vertical sync, or for a little over a field if there is none.
  void run_field(TrapHandler& handler, Monitor* monitor);
  /// Runs to the first gap between instructions at or after `time`, with no picture.
  void run_until(Cycles time, TrapHandler& handler);
  /// The mono sound since the last call. Call it before saving a state.
  Span<const i16> take_sound() { return sound_.end_frame(now_); }

  void set_keyboard(const Keyboard& keyboard);
  /// Left and up read high.
  void set_analogue_input(int channel, u16 value) { adc_.set_input(channel, value); }
  void set_fire_buttons(bool first, bool second);
  /// Into drive 0, write-protected; null ejects. A state leaves out the disc, and loading keeps it.
  void insert_disc(std::shared_ptr<const DiscImage> disc) { disc_ = std::move(disc); }
  /// For a change of disc that software should notice.
  void open_drive_door() { fdc_.door_opened(); }
  /// Four banks, cleared.
  void fit_sideways_ram();
  bool has_sideways_ram() const { return sideways_ram_.fitted(); }
  /// Presses and releases BREAK. RAM and the system VIA are untouched, which is how an OS tells
  /// this from power-on.
  void press_break();

  Cycles now() const { return now_; }
  Mos6502& cpu() { return cpu_; }
  const Mos6502& cpu() const { return cpu_; }
  Span<u8> ram() { return {memory_.data(), kRamSize}; }
  Bytes ram() const { return {memory_.data(), kRamSize}; }
  const Display& display() const { return display_; }
  const Keyboard& keyboard() const { return keyboard_; }

  // For trap handlers.

  void set_trap(u16 address, bool on);
  /// Sends the CPU to an address with interrupts disabled, even if one was about to be taken.
  void divert(u16 address);
  /// RAM or ROM, taking no time.
  u8 peek(u16 address) const { return memory_[address]; }
  /// One bus cycle each, as if the CPU had made it.
  u8 read(u16 address);
  void write(u16 address, u8 value);
  /// Lets time pass with no interrupt served.
  void stall(Cycles cycles);
  /// All the time that the CPU has spent waiting at traps.
  Cycles waited() const { return waited_; }
  /// Speeds the CPU up, while interrupts are enabled, by charging less than kNormalCycleCost for
  /// each cycle. Devices and interrupt handlers keep true time.
  void set_cycle_cost(int cost) { cycle_cost_ = static_cast<i16>(cost); }
  int cycle_cost() const { return cycle_cost_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(now_, waited_, cycle_cost_, cpu_, interrupt_due_, nmi_pending_, rom_select_, latch_);
    archive(rs423_selected_);
    archive(system_via_, user_via_, display_, sound_, adc_, keyboard_, fdc_);
    archive.bytes(ram());
    archive.since(2, sideways_ram_);
    if constexpr (Archive::kLoading) archive.require(archive.ok() && finish_loading());
  }

 private:
  template <bool kCodeMayBeIo>
  class CpuBus;

  /// Reasons to leave the run loop at an address.
  enum Mark : u8 { kTrap = 1, kCodeInIo = 2 };

  /// The present run of the CPU, which counts `budget` cycles down.
  struct Slice {
    static constexpr int kNoEarlyPoll = std::numeric_limits<int>::max();

    Cycles start = 0;
    int budget = 0;
    int cycle_cost = kNormalCycleCost;
    int after_read = 0;                // what remained after the last read that left the loop
    int early_poll_at = kNoEarlyPoll;  // what remained after the last branch that polled early

    Cycles time_at(int remaining) const {
      return start + ((budget - remaining) * cycle_cost + kNormalCycleCost - 1) / kNormalCycleCost;
    }
  };

  struct Requests {
    bool irq = false;
    bool nmi = false;
  };

  /// The present slice's latest access to a device, which may have changed the requests.
  struct LastAccess {
    Cycles time = -kNever;  // when the device saw it
    Requests before;        // at that time, but without its effect
    Requests polled;        // as the CPU saw them, if this was an instruction's last cycle
  };

  static constexpr bool is_io(u16 address) { return address >= kFred && address < kVectorPage; }

  // machine.cpp: time.
  void step(Cycles limit, TrapHandler& handler);
  void wait(Cycles until);
  void run_devices_until(Cycles time);
  void run_display_until(Cycles time);
  Display::Wiring display_wiring() const {
    return {memory_.data(), latch_ >> kScreenSizeC0 & 3, monitor_};
  }
  void run_fdc_until(Cycles time);
  void schedule();
  bool irq() const { return system_via_.irq() || user_via_.irq(); }
  Requests poll(Cycles time);
  bool finish_loading();

  // machine_cpu.cpp: running the 6502.
  template <bool kCodeMayBeIo>
  void run_slice(Cycles limit);
  void enter_interrupt();

  // machine_bus.cpp: address decoding and the wiring between chips.
  Cycles begin_access(u16 address);
  u8 read_device(u16 address);
  void write_device(u16 address, u8 value);
  void write_display(Cycles time, u16 address, u8 value);
  void update_slow_bus(Cycles time, bool bus_changed);
  void update_keyboard();
  void page_rom();

  std::array<u8, 0x10000> memory_{};  // as the CPU sees it, apart from devices
  std::array<u8, 0x10000> marks_{};
  std::shared_ptr<const Roms> roms_;
  std::shared_ptr<const DiscImage> disc_;

  Cycles now_ = 0;
  Cycles waited_ = 0;
  i16 cycle_cost_ = kNormalCycleCost;
  Mos6502 cpu_;
  bool interrupt_due_ = false;
  bool nmi_pending_ = false;  // an edge that the CPU has yet to serve
  u8 rom_select_ = 0;
  u8 latch_ = 0xFF;
  bool rs423_selected_ = false;
  Via6522 system_via_;
  Via6522 user_via_;
  Display display_;
  Sound sound_;
  Upd7002 adc_;
  Keyboard keyboard_;
  I8271 fdc_;
  SidewaysRam sideways_ram_;

  // Derived from the above, or meaningful only during a run.
  int paged_rom_ = -1;
  Cycles next_event_ = 0;
  Cycles next_display_event_ = 0;
  Display::AddressRange ram_in_view_;
  Slice slice_;
  LastAccess last_access_;
  Monitor* monitor_ = nullptr;
};

}  // namespace emu
