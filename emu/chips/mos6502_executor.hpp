// Runs an NMOS 6502, with every bus cycle that the real chip makes, the discarded ones included.
//
// A Bus is a small value, copied in so that it can live in host registers. It provides:
//
//   Pc                                         u16; or wider, if no code runs on past &FFFF
//   u8 read(u16), void write(u16, u8)          one cycle each
//   u8 read_low(u16), void write_low(u16, u8)  the same, known to be in page 0 or 1
//   u8 read_code(Pc)                           the same, within two bytes of the opcode or its page
//   u16 read_operand(Pc)                       two such cycles, for an address after an opcode
//   u8 read_opcode(Pc), void count_opcode()    one such cycle: its value, and then its time
//   bool running(Pc)                           whether to start another instruction
//   void stop()                                makes running() false
//   void poll_early()                          this instruction polled before its last two cycles
//   bool take_nmi()                            consumes a pending NMI edge
//
// The chip polls its interrupt lines before an instruction's last cycle. Doing so on every
// instruction would cost more than the instruction, so the owner ends the run whenever a line may
// have changed, and polls for the last instruction alone.
#pragma once

#include "emu/base/types.hpp"
#include "emu/chips/mos6502.hpp"
#include "emu/chips/mos6502_alu.hpp"

namespace emu {

template <class Bus>
class Mos6502Executor {
 public:
  /// Runs one instruction, and more while the bus allows. Returns the I flag as the last one's
  /// poll saw it: CLI, SEI and PLP change the flag just too late for their own poll.
  static bool run(Mos6502& cpu, Bus& bus);

  /// The seven cycles that enter an IRQ or NMI handler. They poll nothing.
  static void interrupt(Mos6502& cpu, Bus& bus) {
    Mos6502Executor executor(cpu, bus);
    executor.idle();
    executor.idle();
    executor.enter_handler(0);
    executor.store(bus);
  }

 private:
  using Alu = Mos6502Alu;
  using Pc = typename Bus::Pc;

  /// A distinct type, so that read() and write() can skip the bus's address decoding.
  struct ZeroPage {
    u8 address;
  };

  /// What ANE and LXA see on the internal bus. It varies between chips; this is the usual value.
  static constexpr u8 kBusNoise = 0xEE;

  EMU_ALWAYS_INLINE Mos6502Executor(Mos6502& cpu, const Bus& bus)
      : cpu_(cpu),
        bus_(bus),
        alu_(cpu.p),
        pc_(cpu.pc),
        a_(cpu.a),
        x_(cpu.x),
        y_(cpu.y),
        s_(cpu.s),
        masked_at_poll_(cpu.flag(Mos6502::kInterruptDisable)) {}

  EMU_ALWAYS_INLINE void store(Bus& bus) const {
    cpu_ = {pc(), a_, x_, y_, s_, alu_.status(), cpu_.halted};
    bus = bus_;
  }

  EMU_ALWAYS_INLINE u16 pc() const { return static_cast<u16>(pc_); }

  // Bus cycles.

  EMU_ALWAYS_INLINE u8 opcode() { return bus_.read_opcode(pc_); }
  EMU_ALWAYS_INLINE void pass_opcode() {
    bus_.count_opcode();
    ++pc_;
  }
  EMU_ALWAYS_INLINE u8 fetch() { return bus_.read_code(pc_++); }
  EMU_ALWAYS_INLINE void idle() { bus_.read_code(pc_); }
  EMU_ALWAYS_INLINE u8 read(u16 address) { return bus_.read(address); }
  EMU_ALWAYS_INLINE u8 read(ZeroPage at) { return bus_.read_low(at.address); }
  EMU_ALWAYS_INLINE void write(u16 address, u8 value) { bus_.write(address, value); }
  EMU_ALWAYS_INLINE void write(ZeroPage at, u8 value) { bus_.write_low(at.address, value); }
  EMU_ALWAYS_INLINE void push(u8 value) { bus_.write_low(Mos6502::kStackPage | s_--, value); }
  EMU_ALWAYS_INLINE u8 pull() { return bus_.read_low(Mos6502::kStackPage | ++s_); }

  EMU_ALWAYS_INLINE u8 first_pull() {
    idle();
    bus_.read_low(Mos6502::kStackPage | s_);
    return pull();
  }

  EMU_ALWAYS_INLINE void push_pc() {
    push(high_byte(pc()));
    push(low_byte(pc()));
  }

  /// The second byte comes from the same page, which is the cause of the JMP (&xxFF) fault.
  EMU_ALWAYS_INLINE u16 read_word(u16 address) {
    const u8 low = read(address);
    return word(low, read(word(low_byte(address + 1), high_byte(address))));
  }

  EMU_ALWAYS_INLINE u16 read_word(ZeroPage at) {
    const u8 low = read(at);
    return word(low, read(ZeroPage{low_byte(at.address + 1)}));
  }

  // Addressing modes.

  EMU_ALWAYS_INLINE ZeroPage zero_page() { return {fetch()}; }

  EMU_ALWAYS_INLINE ZeroPage zero_page(u8 index) {
    const ZeroPage base = zero_page();
    read(base);
    return {low_byte(base.address + index)};
  }

  EMU_ALWAYS_INLINE u16 absolute() {
    const u16 address = bus_.read_operand(pc_);
    pc_ = static_cast<Pc>(pc_ + 2);
    return address;
  }

  EMU_ALWAYS_INLINE u16 indexed_indirect() { return read_word(zero_page(x_)); }
  EMU_ALWAYS_INLINE u16 pointer() { return read_word(zero_page()); }

  /// For writes, which always spend a cycle reading before the carry reaches the high byte.
  EMU_ALWAYS_INLINE u16 indexed(u16 base, u8 index) {
    read(word(low_byte(base + index), high_byte(base)));
    return static_cast<u16>(base + index);
  }

  /// Reads spend that cycle only if there is a carry.
  EMU_ALWAYS_INLINE u8 read_indexed(u16 base, u8 index) {
    const auto address = static_cast<u16>(base + index);
    if (EMU_UNLIKELY(low_byte(base) + index > 0xFF)) read(static_cast<u16>(address - 0x100));
    return read(address);
  }

  // Operations.

  EMU_ALWAYS_INLINE void lda(int value) { a_ = alu_.result(value); }
  EMU_ALWAYS_INLINE void ldx(int value) { x_ = alu_.result(value); }
  EMU_ALWAYS_INLINE void ldy(int value) { y_ = alu_.result(value); }
  EMU_ALWAYS_INLINE void lax(int value) { a_ = x_ = alu_.result(value); }
  EMU_ALWAYS_INLINE void ora(u8 value) { lda(a_ | value); }
  EMU_ALWAYS_INLINE void and_a(u8 value) { lda(a_ & value); }
  EMU_ALWAYS_INLINE void eor(u8 value) { lda(a_ ^ value); }
  EMU_ALWAYS_INLINE void adc(u8 value) { a_ = alu_.adc(a_, value); }
  EMU_ALWAYS_INLINE void sbc(u8 value) { a_ = alu_.sbc(a_, value); }
  EMU_ALWAYS_INLINE void cmp(u8 value) { alu_.compare(a_, value); }

  /// The old value is written back while the new one is worked out.
  template <u8 (Alu::*kOperation)(u8), class Address>
  EMU_ALWAYS_INLINE u8 modify(Address address) {
    const u8 before = read(address);
    write(address, before);
    const u8 after = (alu_.*kOperation)(before);
    write(address, after);
    return after;
  }

  /// SHA, SHX, SHY and TAS: the value and the address's high byte collide on an internal bus.
  /// Across a page, what they make becomes the address's high byte as well.
  EMU_ALWAYS_INLINE void store_and_high(u16 base, u8 index, u8 value) {
    const u16 address = indexed(base, index);
    const u8 stored = value & low_byte(high_byte(base) + 1);
    write(high_byte(address) == high_byte(base) ? address : word(low_byte(address), stored),
          stored);
  }

  EMU_ALWAYS_INLINE void branch(bool taken) {
    const auto offset = static_cast<i8>(fetch());
    if (!taken) return;
    idle();
    const auto target = static_cast<u16>(pc_ + offset);
    if (EMU_UNLIKELY((target ^ pc_) > 0xFF)) {
      bus_.read_code(word(low_byte(target), high_byte(pc())));
    } else {
      bus_.poll_early();
    }
    pc_ = target;
  }

  EMU_ALWAYS_INLINE void jmp_indirect() { pc_ = read_word(absolute()); }

  EMU_ALWAYS_INLINE void jsr() {
    const u8 low = fetch();
    bus_.read_low(Mos6502::kStackPage | s_);
    push_pc();
    pc_ = word(low, fetch());
  }

  EMU_ALWAYS_INLINE void rts() {
    const u8 low = first_pull();
    const u16 address = word(low, pull());
    read(address);
    pc_ = static_cast<u16>(address + 1);
  }

  // Whatever changes the I flag ends the run, so that the owner polls.

  EMU_ALWAYS_INLINE void set_interrupt_disable(bool on) {
    idle();
    alu_.set_mode(Mos6502::kInterruptDisable, on);
    bus_.stop();
  }

  EMU_ALWAYS_INLINE void plp() {
    alu_.set_status(first_pull());
    if (alu_.mode(Mos6502::kInterruptDisable) != masked_at_poll_) bus_.stop();
  }

  EMU_ALWAYS_INLINE void rti() {
    alu_.set_status(first_pull());
    const u8 low = pull();
    pc_ = word(low, pull());
    masked_at_poll_ = alu_.mode(Mos6502::kInterruptDisable);
    bus_.stop();
  }

  EMU_ALWAYS_INLINE void brk() {
    fetch();
    enter_handler(Mos6502::kBreak);
    bus_.stop();
  }

  /// The vector is chosen late, so an NMI can take over a BRK or an IRQ that has begun.
  EMU_ALWAYS_INLINE void enter_handler(u8 break_flag) {
    push_pc();
    const u16 vector = bus_.take_nmi() ? Mos6502::kNmiVector : Mos6502::kIrqVector;
    push(alu_.status() | break_flag);
    alu_.set_mode(Mos6502::kInterruptDisable, true);
    masked_at_poll_ = true;
    pc_ = read_word(vector);
  }

  EMU_ALWAYS_INLINE void halt() {
    idle();
    cpu_.halted = true;
    bus_.stop();
  }

  template <int kOpcode>
  struct Opcode {};

#define EMU_OPCODE(hex) EMU_ALWAYS_INLINE void execute(Opcode<0x##hex>)
#include "emu/chips/mos6502_opcodes.inc"
#undef EMU_OPCODE

  Mos6502& cpu_;
  Bus bus_;
  Alu alu_;
  Pc pc_;
  u8 a_;
  u8 x_;
  u8 y_;
  u8 s_;
  bool masked_at_poll_;
};

// clang-format off
#define EMU_SIXTEEN(m, h) m(h##0) m(h##1) m(h##2) m(h##3) m(h##4) m(h##5) m(h##6) m(h##7) \
                          m(h##8) m(h##9) m(h##A) m(h##B) m(h##C) m(h##D) m(h##E) m(h##F)
#define EMU_EACH_BYTE(m) EMU_SIXTEEN(m, 0) EMU_SIXTEEN(m, 1) EMU_SIXTEEN(m, 2) EMU_SIXTEEN(m, 3) \
                         EMU_SIXTEEN(m, 4) EMU_SIXTEEN(m, 5) EMU_SIXTEEN(m, 6) EMU_SIXTEEN(m, 7) \
                         EMU_SIXTEEN(m, 8) EMU_SIXTEEN(m, 9) EMU_SIXTEEN(m, A) EMU_SIXTEEN(m, B) \
                         EMU_SIXTEEN(m, C) EMU_SIXTEEN(m, D) EMU_SIXTEEN(m, E) EMU_SIXTEEN(m, F)
#define EMU_ADDRESS(hex) &&opcode_##hex,
#define EMU_HANDLER(hex)                \
  opcode_##hex:                         \
    executor.pass_opcode();             \
    executor.execute(Opcode<0x##hex>{}); \
    goto* (executor.bus_.running(executor.pc_) ? kHandlers[executor.opcode()] : stop);
// clang-format on

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpedantic"  // the address of a label is GCC's and Clang's own

// Each opcode jumps straight to the next. A switch in a loop takes three jumps to do so.
template <class Bus>
bool Mos6502Executor<Bus>::run(Mos6502& cpu, Bus& bus) {
  static const void* const kHandlers[] = {EMU_EACH_BYTE(EMU_ADDRESS)};  // NOLINT(*-c-arrays)
  Mos6502Executor executor(cpu, bus);
  // Hidden from the optimiser, which would otherwise give each opcode its own way out.
  const void* volatile const stop = &&stopped;
  goto* kHandlers[executor.opcode()];
  EMU_EACH_BYTE(EMU_HANDLER)
stopped:
  executor.store(bus);
  return executor.masked_at_poll_;
}

#pragma GCC diagnostic pop
#undef EMU_HANDLER
#undef EMU_ADDRESS
#undef EMU_EACH_BYTE
#undef EMU_SIXTEEN

}  // namespace emu
