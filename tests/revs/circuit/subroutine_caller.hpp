// Calls 6502 subroutines on a machine, with interrupts off.
#pragma once

#include <gtest/gtest.h>

#include <utility>

#include "emu/bbc/machine.hpp"

namespace support {

class SubroutineCaller : public emu::TrapHandler {
 public:
  explicit SubroutineCaller(emu::Machine machine) : machine_(std::move(machine)) {
    machine_.set_trap(kReturnAddress, true);
  }
  virtual ~SubroutineCaller() = default;

  emu::Machine& machine() { return machine_; }

  void call(emu::u16 address) {
    constexpr emu::Cycles kSlice = 500;
    constexpr int kMostSlices = 2000;
    to_call_ = address;
    has_returned_ = false;
    machine_.divert(kReturnAddress);
    for (int slice = 0; slice < kMostSlices && !has_returned_; ++slice)
      machine_.run_until(machine_.now() + kSlice, *this);
    ASSERT_TRUE(has_returned_);
  }

  emu::Cycles on_trap(emu::Machine& machine) override {
    emu::Mos6502& cpu = machine.cpu();
    if (cpu.pc != kReturnAddress) return kProceed;
    has_returned_ = to_call_ == 0;
    if (has_returned_) return emu::kNever;
    machine.ram()[0x1FE] = emu::low_byte(kReturnAddress - 1);
    machine.ram()[0x1FF] = emu::high_byte(kReturnAddress - 1);
    cpu.s = 0xFD;
    cpu.p = emu::Mos6502::kInterruptDisable;
    cpu.pc = std::exchange(to_call_, 0);
    return kProceed;
  }

 private:
  static constexpr emu::u16 kReturnAddress = 0x0200;

  emu::Machine machine_;
  emu::u16 to_call_ = 0;
  bool has_returned_ = false;
};

}  // namespace support
