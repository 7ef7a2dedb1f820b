// The 6522 Versatile Interface Adapter, clocked at 1 MHz.
//
// The timers are kept as the moments at which they next pass zero, so no time is spent counting.
// An access takes place in the middle of a 1 MHz cycle, which is an odd moment, and so does a
// time-out. Left out: shifting, handshake outputs, and pulses on PB6 from outside.
#pragma once

#include "emu/base/types.hpp"

namespace emu {

class Via6522 {
 public:
  // clang-format off
  enum Register : u8 {
    kOrb, kOra, kDdrb, kDdra, kT1cl, kT1ch, kT1ll, kT1lh,
    kT2cl, kT2ch, kSr, kAcr, kPcr, kIfr, kIer, kOraNoHandshake,
  };
  // clang-format on

  /// Bits of the interrupt flag and enable registers.
  enum Interrupt : u8 {
    kCa2 = 0x01,
    kCa1 = 0x02,
    kShift = 0x04,
    kCb2 = 0x08,
    kCb1 = 0x10,
    kTimer2 = 0x20,
    kTimer1 = 0x40,
    kAny = 0x80,
  };

  u8 read(Cycles now, int reg);
  void write(Cycles now, int reg, u8 value);
  /// Clears every register but the timers and the shift register.
  void reset(Cycles now);

  void run_until(Cycles now) {
    if (now >= t1_timeout_) time_out_t1(now);
    if (now >= t2_timeout_) time_out_t2(now);
  }

  /// When a timer will next pull IRQ low, or kNever.
  Cycles next_event() const;

  bool irq() const { return (ifr_ & ier_) != 0; }

  /// The levels that the chip drives; inputs float high.
  u8 port_a() const { return low_byte(ora_ | ~ddra_); }
  u8 port_b() const { return low_byte(orb_ | ~ddrb_); }
  bool cb2() const { return (pcr_ & 0xE0) != 0xC0; }

  /// The levels that the outside world drives.
  void set_port_a(u8 pins) { pins_a_ = pins; }
  void set_port_b(u8 pins) { pins_b_ = pins; }
  void set_ca1(bool level);
  void set_ca2(bool level);
  void set_cb1(bool level);

  bool in_step_with(Cycles now) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(ora_, orb_, ddra_, ddrb_, pins_a_, pins_b_, latched_a_, latched_b_, ca1_, ca2_, cb1_);
    archive(sr_, acr_, pcr_, ifr_, ier_);
    archive(t1_timeout_, t1_interrupted_, t1_latch_, t1_armed_, pb7_);
    archive(t2_timeout_, t2_interrupted_, t2_held_, t2_latch_, t2_armed_);
  }

 private:
  enum Acr : u8 {
    kLatchA = 0x01,
    kLatchB = 0x02,
    kT2CountsPulses = 0x20,
    kT1FreeRuns = 0x40,
    kT1DrivesPb7 = 0x80,
  };

  static constexpr Cycles kFullCount = 2 * 0x10000;

  void time_out_t1(Cycles now);
  void time_out_t2(Cycles now);
  void interrupt_t2(Cycles time);
  u16 t1(Cycles now) const;
  u16 t2(Cycles now) const;
  void load_t2(Cycles now, u16 count);
  void write_acr(Cycles now, u8 value);
  void drive_port_b(Cycles now, u8 levels, u8 outputs);
  u8 read_port_a() const;
  u8 read_port_b() const;
  void acknowledge(Cycles now, int flags);
  void acknowledge_port_a();
  void acknowledge_port_b();

  u8 ora_ = 0;
  u8 orb_ = 0;
  u8 ddra_ = 0;
  u8 ddrb_ = 0;
  u8 pins_a_ = 0xFF;
  u8 pins_b_ = 0xFF;
  u8 latched_a_ = 0xFF;
  u8 latched_b_ = 0xFF;
  bool ca1_ = false;
  bool ca2_ = false;
  bool cb1_ = true;
  u8 sr_ = 0;
  u8 acr_ = 0;
  u8 pcr_ = 0;
  u8 ifr_ = 0;
  u8 ier_ = 0;

  Cycles t1_timeout_ = kFullCount + 1;  // when the counter next reads &FFFF
  Cycles t1_interrupted_ = -1;          // when it last set its flag
  u16 t1_latch_ = 0xFFFF;
  bool t1_armed_ = false;
  bool pb7_ = true;

  Cycles t2_timeout_ = kFullCount + 1;  // kNever while it counts pulses
  Cycles t2_interrupted_ = -1;
  u16 t2_held_ = 0;  // the count, while it counts pulses
  u8 t2_latch_ = 0xFF;
  bool t2_armed_ = false;
};

}  // namespace emu
