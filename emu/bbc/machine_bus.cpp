// Address decoding, 1 MHz stretching, and the wires between the chips.
#include <algorithm>

#include "emu/bbc/machine.hpp"

namespace emu {
namespace {

/// SHEILA is decoded in blocks of 32 bytes.
constexpr int sheila_block(u16 address) { return address & ~0x1F; }

constexpr bool on_1mhz_bus(u16 address) {
  const int block = sheila_block(address);
  return block <= Machine::kCrtc || block == Machine::kSystemVia || block == Machine::kUserVia ||
         block == Machine::kAdc;
}

// The serial and cassette hardware is left out, but for the status that it has when idle. The OS
// looks at this on every timer interrupt, and takes longer if it may send.
constexpr u8 kAciaReadyToSend = 0x02;     // to a cassette
constexpr u8 kAciaNotClearToSend = 0x08;  // to an empty RS423 socket

}  // namespace

u8 Machine::read(u16 address) {
  if (is_io(address)) return read_device(address);
  ++now_;
  return memory_[address];
}

void Machine::write(u16 address, u8 value) {
  if (is_io(address)) {
    write_device(address, value);
    return;
  }
  if (address < kRamSize) {
    run_devices_until(now_);
    run_display_until(now_);
    memory_[address] = value;
  } else if (address < kOsRom && sideways_ram_.fills(rom_select_)) {
    sideways_ram_.write(rom_select_, address - kSidewaysRom, value);
    memory_[address] = value;
  }
  ++now_;
}

void Machine::fit_sideways_ram() {
  sideways_ram_.fit();
  paged_rom_ = -1;
  page_rom();
}

void Machine::set_keyboard(const Keyboard& keyboard) {
  keyboard_ = keyboard;
  update_keyboard();
}

void Machine::set_fire_buttons(bool first, bool second) {
  system_via_.set_port_b(low_byte(~((first ? 0x10 : 0) | (second ? 0x20 : 0))));
}

/// Takes the time of one access, and returns the moment at which the device sees it. A 1 MHz
/// access waits for a whole cycle of that clock, and so takes two or three of the CPU's.
Cycles Machine::begin_access(u16 address) {
  const Requests polled = poll(now_);
  now_ += on_1mhz_bus(address) ? 2 + (now_ & 1) : 1;
  run_devices_until(now_ - 1);
  last_access_ = {now_ - 1, {irq(), nmi_pending_}, polled};
  return now_ - 1;
}

u8 Machine::read_device(u16 address) {
  const Cycles time = begin_access(address);
  u8 value = address < kSheila ? 0xFF : high_byte(address);  // nothing drives the bus
  switch (sheila_block(address)) {
    case kCrtc:
      value = 0;
      if (address == kAcia) value = rs423_selected_ ? kAciaNotClearToSend : kAciaReadyToSend;
      if (address < kAcia && bit(address, 0)) value = display_.crtc().read();
      break;
    case kSystemVia: value = system_via_.read(time, address); break;
    case kUserVia: value = user_via_.read(time, address); break;
    case kDiscController: value = fdc_.read(address); break;
    case kAdc:
      value = adc_.read(time, address & 3);
      system_via_.set_cb1(!adc_.end_of_conversion());
      break;
    default: break;
  }
  schedule();
  return value;
}

void Machine::write_device(u16 address, u8 value) {
  const Cycles time = begin_access(address);
  switch (sheila_block(address)) {
    case kCrtc:
      if (address < kAcia) write_display(time, address, value);
      if (address >= kSerialUla && address < kSerialUla + 8) rs423_selected_ = bit(value, 6);
      break;
    case kUlaControl:
      if (address < kRomSelect) {
        write_display(time, address, value);
      } else {
        rom_select_ = value & 15;
        page_rom();
      }
      break;
    case kSystemVia: {
      const u8 before = system_via_.port_a();
      const bool cb2_before = system_via_.cb2();
      system_via_.write(time, address, value);
      // CB2 shares its wire with the light pen, so a program can ask where the beam is.
      if (system_via_.cb2() && !cb2_before) {
        run_display_until(time);
        display_.crtc().strobe_light_pen();
      }
      update_slow_bus(time, system_via_.port_a() != before);
      break;
    }
    case kUserVia: user_via_.write(time, address, value); break;
    case kDiscController: fdc_.write(time, address, value, disc_.get()); break;
    case kAdc:
      adc_.write(time, address & 3, value);
      system_via_.set_cb1(!adc_.end_of_conversion());
      break;
    default: break;
  }
  schedule();
}

void Machine::write_display(Cycles time, u16 address, u8 value) {
  run_display_until(time);
  if (address >= kUlaControl && bit(address, 0)) {
    display_.ula().write_palette(value);
    return;
  }
  if (address >= kUlaControl) {
    display_.write_ula_control(value, display_wiring());
  } else if (bit(address, 0)) {
    display_.crtc().write(value);
  } else {
    display_.crtc().select(value);
  }
  next_display_event_ = display_.next_event();
  run_display_until(time);
}

/// The system VIA's port A is a bus to the keyboard and the sound chip; the latch picks which.
void Machine::update_slow_bus(Cycles time, bool bus_changed) {
  const u8 port_b = system_via_.port_b();
  const int line = port_b & 7;
  const u8 before = latch_;
  if (bit(latch_, line) != bit(port_b, 3)) {
    if (line == kScreenSizeC0 || line == kScreenSizeC1) run_display_until(time);
    latch_ ^= low_byte(1 << line);
  }
  if (!bit(latch_, kSoundWriteOff) && (bus_changed || bit(before, kSoundWriteOff))) {
    sound_.write(time, system_via_.port_a());
  }
  update_keyboard();
}

void Machine::update_keyboard() {
  if (bit(latch_, kKeyboardAutoScan)) {
    system_via_.set_port_a(0xFF);
    system_via_.set_ca2(keyboard_.interrupt_from_any_column());
  } else {
    const u8 selected = system_via_.port_a();
    system_via_.set_port_a(keyboard_.pressed(static_cast<Key>(selected)) ? 0xFF : 0x7F);
    system_via_.set_ca2(keyboard_.interrupt_from(selected));
  }
}

void Machine::page_rom() {
  if (paged_rom_ == rom_select_) return;
  paged_rom_ = rom_select_;
  const Bytes rom = sideways_ram_.fills(rom_select_) ? sideways_ram_.bank(rom_select_)
                                                     : Bytes(roms_->sideways[rom_select_ & 15]);
  if (rom.empty()) {
    std::fill_n(&memory_[kSidewaysRom], Roms::kSize, 0xFF);
    return;
  }
  for (std::size_t at = 0; at < Roms::kSize; at += rom.size()) {
    std::copy_n(rom.begin(), std::min(rom.size(), Roms::kSize - at), &memory_[kSidewaysRom + at]);
  }
}

}  // namespace emu
