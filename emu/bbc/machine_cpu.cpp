// Runs the 6502 on the machine's bus. This is the hot loop.
#include <algorithm>
#include <cstring>
#include <type_traits>
#include <utility>

#include "emu/bbc/machine.hpp"
#include "emu/chips/mos6502_executor.hpp"

namespace emu {

/// Counts a slice's cycles down, and hands the rare access that is not plain memory to the machine.
template <bool kCodeMayBeIo>
class Machine::CpuBus {
 public:
  using Pc = std::conditional_t<kCodeMayBeIo, u16, std::size_t>;

  explicit CpuBus(Machine& machine) : machine_(&machine), remaining_(machine.slice_.budget) {}

  EMU_ALWAYS_INLINE u8 read_low(u16 address) {
    --remaining_;
    return machine_->memory_[address];
  }

  // Pages 0 and 1 are not watched for the beam: a screen there could show a write one row early.
  EMU_ALWAYS_INLINE void write_low(u16 address, u8 value) {
    --remaining_;
    machine_->memory_[address] = value;
  }

  EMU_ALWAYS_INLINE u8 read_code(Pc address) {
    const u8 value = read_opcode(address);
    count_opcode();
    return value;
  }

  EMU_ALWAYS_INLINE u8 read_opcode(Pc address) {
    if constexpr (kCodeMayBeIo) return read(address);
    return machine_->memory_[address];
  }
  /// Counted apart, the cycle merges with the opcode's others.
  EMU_ALWAYS_INLINE void count_opcode() { remaining_ -= kCodeMayBeIo ? 0 : 1; }

  /// Where code is plain memory this is one load, which saves 6% of the whole loop.
  EMU_ALWAYS_INLINE u16 read_operand(Pc address) {
    if constexpr (kCodeMayBeIo) {
      const u8 low = read(address);
      return word(low, read(static_cast<u16>(address + 1)));
    }
    remaining_ -= 2;
    u16 operand = 0;
    std::memcpy(&operand, &machine_->memory_[address], sizeof operand);
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap16(operand) : operand;
  }

  EMU_ALWAYS_INLINE u8 read(u16 address) {
    if (!kCodeMayBeIo && !EMU_UNLIKELY(address >= kFred)) return read_low(address);
    const u8 value = read_anywhere(*machine_, remaining_, address);
    remaining_ = machine_->slice_.after_read;
    return value;
  }

  EMU_ALWAYS_INLINE void write(u16 address, u8 value) {
    if (kCodeMayBeIo || EMU_UNLIKELY(address >= kSidewaysRom) ||
        EMU_UNLIKELY(machine_->ram_in_view_.contains(address))) {
      remaining_ = write_anywhere(*machine_, remaining_, address, value);
    } else {
      write_low(address, value);
    }
  }

  EMU_ALWAYS_INLINE bool running(Pc pc) const {
    return !kCodeMayBeIo && !EMU_UNLIKELY(remaining_ <= 0) &&
           !EMU_UNLIKELY(machine_->marks_[pc] != 0);
  }

  EMU_ALWAYS_INLINE void stop() {
    machine_->slice_.budget -= remaining_;
    machine_->slice_.early_poll_at = Slice::kNoEarlyPoll;
    remaining_ = 0;
  }

  EMU_ALWAYS_INLINE void poll_early() { machine_->slice_.early_poll_at = remaining_; }
  EMU_ALWAYS_INLINE bool take_nmi() { return take_nmi(*machine_, remaining_); }

  Cycles now() const { return machine_->slice_.time_at(remaining_); }
  /// How long before now() the last instruction polled.
  int poll_lead() const { return machine_->slice_.early_poll_at == remaining_ ? 2 : 1; }

 private:
  // These are static so that the bus's own address never escapes, which would put it in memory.
  // An access to a device ends the slice, and starts one with no budget.

  __attribute__((noinline)) static u8 read_anywhere(Machine& machine, int remaining, u16 address) {
    if (!is_io(address)) {
      machine.slice_.after_read = remaining - 1;
      return machine.memory_[address];
    }
    machine.now_ = machine.slice_.time_at(remaining);
    const u8 value = machine.read(address);
    machine.slice_ = {machine.now_};
    return value;
  }

  /// Returns the cycles that remain.
  __attribute__((noinline)) static int write_anywhere(Machine& machine, int remaining, u16 address,
                                                      u8 value) {
    if (address >= kSidewaysRom) {
      machine.now_ = machine.slice_.time_at(remaining);
      machine.write(address, value);
      machine.slice_ = {machine.now_};
      return 0;
    }
    // The beam stops short of the next event, which must not come sooner because of a picture.
    if (machine.ram_in_view_.contains(address)) {
      machine.run_display_until(
          std::min(machine.slice_.time_at(remaining), machine.next_display_event_) - 1);
    }
    machine.memory_[address] = value;
    return remaining - 1;
  }

  __attribute__((noinline)) static bool take_nmi(Machine& machine, int remaining) {
    const Cycles time = machine.slice_.time_at(remaining) - 1;
    if (time >= machine.fdc_.next_event()) machine.run_devices_until(time);
    return std::exchange(machine.nmi_pending_, false);
  }

  Machine* machine_;
  int remaining_;
};

template <bool kCodeMayBeIo>
void Machine::run_slice(Cycles limit) {
  constexpr Cycles kLongestSlice = 0x10000;
  const bool masked = cpu_.flag(Mos6502::kInterruptDisable);
  const int cost = masked ? kNormalCycleCost : cycle_cost_;
  // With an interrupt already asked for, the very next poll decides.
  const Cycles length =
      nmi_pending_ || (!masked && irq())
          ? 0
          : std::clamp<Cycles>(std::min(limit, next_event_) - now_, 0, kLongestSlice);
  slice_ = {now_, static_cast<int>(length) * kNormalCycleCost / cost, cost};
  last_access_.time = -kNever;

  CpuBus<kCodeMayBeIo> bus(*this);
  const bool masked_at_poll = Mos6502Executor<CpuBus<kCodeMayBeIo>>::run(cpu_, bus);
  now_ = bus.now();

  const Requests requests =
      last_access_.time == now_ - 1 ? last_access_.polled : poll(now_ - bus.poll_lead());
  interrupt_due_ = requests.nmi || (requests.irq && !masked_at_poll);
}

template void Machine::run_slice<false>(Cycles limit);
template void Machine::run_slice<true>(Cycles limit);

void Machine::enter_interrupt() {
  slice_ = {now_};
  CpuBus<true> bus(*this);
  Mos6502Executor<CpuBus<true>>::interrupt(cpu_, bus);
  now_ = bus.now();
  interrupt_due_ = false;
}

}  // namespace emu
