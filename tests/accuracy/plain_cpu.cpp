#include "tests/accuracy/plain_cpu.hpp"

#include <utility>

#include "emu/chips/mos6502_executor.hpp"

namespace emu {
namespace {

struct PlainBus {
  using Pc = u16;

  PlainCpu* plain;
  int instructions_left;

  u8 read(u16 address) const { return plain->memory[address]; }
  u8 read_low(u16 address) const { return read(address); }
  u8 read_code(u16 address) const { return read(address); }
  u8 read_opcode(u16 address) const { return read(address); }
  static void count_opcode() {}
  u16 read_operand(u16 address) const {
    const emu::u8 low = read_code(address);
    return emu::word(low, read_code(static_cast<emu::u16>(address + 1)));
  }
  void write(u16 address, u8 value) const { plain->memory[address] = value; }
  void write_low(u16 address, u8 value) const { write(address, value); }
  bool running(u16 pc) { return --instructions_left > 0 && !plain->stops[pc] && !stopped; }
  void stop() { stopped = true; }
  static void poll_early() {}
  bool take_nmi() const { return std::exchange(plain->nmi, false); }

  bool stopped = false;
};

}  // namespace

bool PlainCpu::run(int instructions) {
  for (;;) {
    PlainBus bus{this, instructions};
    const bool masked = Mos6502Executor<PlainBus>::run(cpu, bus);
    instructions = bus.instructions_left;
    if (instructions <= 0 || stops[cpu.pc] || cpu.halted) return masked;
  }
}

void PlainCpu::interrupt() {
  PlainBus bus{this, 0};
  Mos6502Executor<PlainBus>::interrupt(cpu, bus);
}

}  // namespace emu
