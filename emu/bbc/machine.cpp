// The machine's clock: what runs next, and when devices catch up.
#include "emu/bbc/machine.hpp"

#include <algorithm>
#include <utility>

namespace emu {
namespace {

// While a program sets up the 6845, sync may come at any rate or not at all.
constexpr Cycles kShortestField = 8'000;
constexpr Cycles kLongestField = 48'000;

}  // namespace

Machine::Machine(std::shared_ptr<const Roms> roms) : roms_(std::move(roms)) {
  std::copy(roms_->os.begin(), roms_->os.end(), &memory_[kOsRom]);
  page_rom();
  // An instruction that starts up to two bytes before the devices takes its operand from them.
  std::fill(&marks_[kFred - 2], &marks_[kVectorPage], kCodeInIo);
  std::fill_n(&marks_[0xFFFD], 3, kCodeInIo);  // and here the program counter wraps round
  cpu_.pc = word(memory_[Mos6502::kResetVector], memory_[Mos6502::kResetVector + 1]);
  next_display_event_ = display_.next_event();
  schedule();
}

void Machine::run_field(TrapHandler& handler, Monitor* monitor) {
  monitor_ = monitor;
  if (monitor) monitor->start_frame(display_.vsync_count());
  run_display_until(now_);

  const Cycles start = now_;
  while (now_ < start + kLongestField) {
    const u32 vsyncs = display_.vsync_count();
    step(start + kLongestField, handler);
    if (display_.vsync_count() != vsyncs && now_ >= start + kShortestField) break;
  }
  run_until(now_, handler);

  if (monitor) monitor->finish_frame();
  monitor_ = nullptr;
}

void Machine::run_until(Cycles time, TrapHandler& handler) {
  while (now_ < time) step(time, handler);
  // With every device up to date, a state does not depend on when each was last touched.
  run_devices_until(now_);
  run_display_until(now_);
  system_via_.run_until(now_);
  user_via_.run_until(now_);
  schedule();
}

void Machine::press_break() {
  user_via_.reset(now_);
  fdc_.reset();
  // The CPU goes through the motions of an interrupt, with its three writes suppressed.
  cpu_.s = low_byte(cpu_.s - 3);
  cpu_.set_flag(Mos6502::kInterruptDisable, true);
  cpu_.pc = word(memory_[Mos6502::kResetVector], memory_[Mos6502::kResetVector + 1]);
  cpu_.halted = false;
  interrupt_due_ = false;
  nmi_pending_ = false;
  schedule();
}

void Machine::set_trap(u16 address, bool on) {
  marks_[address] = low_byte(on ? marks_[address] | kTrap : marks_[address] & ~kTrap);
}

void Machine::divert(u16 address) {
  cpu_.pc = address;
  cpu_.p = Mos6502::kUnused | Mos6502::kInterruptDisable;
  interrupt_due_ = false;
}

void Machine::stall(Cycles cycles) {
  now_ += cycles;
  run_devices_until(now_);
}

void Machine::step(Cycles limit, TrapHandler& handler) {
  if (cpu_.halted) {
    stall(std::max<Cycles>(1, std::min(limit, next_event_) - now_));
    return;
  }
  if (interrupt_due_) {
    enter_interrupt();
    return;
  }
  const u16 pc = cpu_.pc;
  if (marks_[pc] & kTrap) {
    const Cycles wake = handler.on_trap(*this);
    if (cpu_.pc != pc) {
      stall(3);
      return;
    }
    if (wake > now_) {
      wait(std::min(wake, limit));
      return;
    }
  }
  if (marks_[pc] & kCodeInIo) {
    run_slice<true>(now_);
  } else {
    run_slice<false>(limit);
  }
}

void Machine::wait(Cycles until) {
  const bool unmasked = !cpu_.flag(Mos6502::kInterruptDisable);
  const auto interrupted = [&] { return nmi_pending_ || (unmasked && irq()); };
  const Cycles cycles =
      interrupted() ? 1 : std::max<Cycles>(1, std::min(until, next_event_) - now_);
  waited_ += cycles;
  stall(cycles);
  interrupt_due_ = interrupted();
}

void Machine::run_devices_until(Cycles time) {
  if (time < next_event_) return;
  if (time >= next_display_event_) run_display_until(time);
  system_via_.run_until(time);
  user_via_.run_until(time);
  if (time >= adc_.next_event()) {
    adc_.run_until(time);
    system_via_.set_cb1(!adc_.end_of_conversion());
  }
  if (time >= fdc_.next_event()) run_fdc_until(time);
  schedule();
}

/// The disc controller is the only source of NMIs.
void Machine::run_fdc_until(Cycles time) {
  const bool before = fdc_.interrupt();
  fdc_.run_until(time, disc_.get());
  if (fdc_.interrupt() && !before) nmi_pending_ = true;
}

void Machine::run_display_until(Cycles time) {
  const Display::Wiring wiring = display_wiring();
  while (next_display_event_ <= time) {
    display_.run_until(next_display_event_, wiring);
    system_via_.set_ca1(display_.vsync());
    next_display_event_ = display_.next_event();
  }
  display_.run_until(time, wiring);
  ram_in_view_ = monitor_ ? display_.ram_in_view() : Display::AddressRange{};
}

void Machine::schedule() {
  next_event_ = std::min(std::min(next_display_event_, adc_.next_event()),
                         std::min(system_via_.next_event(), user_via_.next_event()));
  next_event_ = std::min(next_event_, fdc_.next_event());
}

/// What the CPU sees in the cycle that starts at `time`: the lines as they were a cycle earlier.
/// Talbot-Watkins's measurements of a real machine fix this delay.
Machine::Requests Machine::poll(Cycles time) {
  if (time - 1 == last_access_.time) return last_access_.before;
  run_devices_until(time - 1);
  return {irq(), nmi_pending_};
}

bool Machine::finish_loading() {
  constexpr Cycles kLatest = kNever / 2;
  const bool valid = now_ >= 0 && now_ < kLatest && waited_ >= 0 && waited_ <= now_ &&
                     cycle_cost_ > 0 && cycle_cost_ <= kNormalCycleCost &&
                     display_.time() == now_ && system_via_.in_step_with(now_) &&
                     user_via_.in_step_with(now_) && sound_.in_step_with(now_) &&
                     fdc_.in_step_with(now_);
  if (!valid) return false;
  if (SidewaysRam::could_fill(rom_select_)) paged_rom_ = -1;
  page_rom();
  next_display_event_ = display_.next_event();
  schedule();
  return true;
}

}  // namespace emu
