// Lays out the few 6502 routines that the core brings with it, so that building needs no assembler.
#pragma once

#include "emu/base/span.hpp"
#include "emu/base/types.hpp"

namespace emu {

class Assembler {
 public:
  // Grouped by the operand that they take, so that the compiler checks it.
  // clang-format off
  enum Implied : u8 {
    kCli = 0x58, kDex = 0xCA, kDey = 0x88, kLsrA = 0x4A, kNop = 0xEA, kPha = 0x48, kPla = 0x68,
    kRti = 0x40, kRts = 0x60, kSei = 0x78, kTax = 0xAA, kTay = 0xA8, kTxa = 0x8A, kTya = 0x98,
    kClc = 0x18, kPhp = 0x08, kPlp = 0x28, kRolA = 0x2A, kRorA = 0x6A, kSec = 0x38,
  };
  enum WithByte : u8 {
    kAndImmediate = 0x29, kCmpImmediate = 0xC9, kEorImmediate = 0x49, kLdaImmediate = 0xA9,
    kLdxImmediate = 0xA2, kLdyImmediate = 0xA0, kCpyImmediate = 0xC0,
    kDecZeroPage = 0xC6, kLdaZeroPage = 0xA5, kLdxZeroPage = 0xA6, kLdyZeroPage = 0xA4,
    kStaZeroPage = 0x85, kStxZeroPage = 0x86, kCpyZeroPage = 0xC4, kStaIndirectY = 0x91,
    kAdcImmediate = 0x69, kCpxImmediate = 0xE0, kAdcZeroPage = 0x65, kAslZeroPage = 0x06,
    kBitZeroPage = 0x24, kCmpZeroPage = 0xC5, kIncZeroPage = 0xE6, kRorZeroPage = 0x66,
    kEorZeroPage = 0x45, kStyZeroPage = 0x84,
  };
  enum WithAddress : u8 {
    kJmp = 0x4C, kJmpIndirect = 0x6C, kJsr = 0x20, kLdaAbsoluteX = 0xBD, kLdxAbsoluteY = 0xBE,
    kAdcAbsolute = 0x6D, kCmpAbsolute = 0xCD, kDecAbsolute = 0xCE, kIncAbsolute = 0xEE,
    kLdaAbsolute = 0xAD, kLdyAbsolute = 0xAC, kSbcAbsolute = 0xED, kStaAbsolute = 0x8D,
    kDecAbsoluteX = 0xDE, kIncAbsoluteX = 0xFE, kLdyAbsoluteX = 0xBC, kStaAbsoluteX = 0x9D,
    kAdcAbsoluteY = 0x79, kCmpAbsoluteY = 0xD9, kEorAbsoluteY = 0x59, kLdaAbsoluteY = 0xB9,
    kSbcAbsoluteY = 0xF9, kStaAbsoluteY = 0x99,
  };
  enum Branch : u8 { kBcc = 0x90, kBcs = 0xB0, kBeq = 0xF0, kBmi = 0x30, kBne = 0xD0, kBpl = 0x10 };
  // clang-format on

  /// `memory` is what the CPU will see from address `base`.
  Assembler(Span<u8> memory, u16 base) : memory_(memory), base_(base), here_(base) {}

  u16 here() const { return here_; }
  void origin(u16 address) { here_ = address; }

  void byte(int value) { memory_[here_++ - base_] = low_byte(value); }

  void address(u16 value) {
    byte(value);
    byte(value >> 8);
  }

  void op(Implied opcode) { byte(opcode); }

  void op(WithByte opcode, int operand) {
    byte(opcode);
    byte(operand);
  }

  void op(WithAddress opcode, u16 operand) {
    byte(opcode);
    address(operand);
  }

  void op(Branch opcode, u16 target) {
    byte(opcode);
    byte(target - (here_ + 1));
  }

  /// A branch to wherever land() is later given its result.
  u16 forward(Branch opcode) {
    op(opcode, here_);
    return here_;
  }

  void land(u16 branch) { memory_[branch - 1 - base_] = low_byte(here_ - branch); }

 private:
  Span<u8> memory_;
  u16 base_;
  u16 here_;
};

}  // namespace emu
