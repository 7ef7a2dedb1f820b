// Outside tests of the 6502 alone, on 64 KiB of RAM. docs/machine.md lists their files.
#include <gmock/gmock.h>

#include "tests/accuracy/model_b.hpp"
#include "tests/accuracy/plain_cpu.hpp"

namespace emu {
namespace {

PlainCpu cpu_with_image(const std::string& name) {
  PlainCpu plain;
  plain.load(0, support::read_file(suite_path(name)));
  plain.cpu.pc = 0x0400;
  return plain;
}

// Dormann's tests end in a jump to itself, whose address tells success from each failure.

TEST(CpuSuites, DormannFunctional) {
  SKIP_WITHOUT_SUITE("cpu/6502_functional_test.bin");
  PlainCpu plain = cpu_with_image("cpu/6502_functional_test.bin");
  plain.run(100'000'000);
  EXPECT_EQ(plain.cpu.pc, 0x3469);
}

TEST(CpuSuites, DormannInterrupt) {
  SKIP_WITHOUT_SUITE("cpu/6502_interrupt_test.bin");
  PlainCpu plain = cpu_with_image("cpu/6502_interrupt_test.bin");
  const u8& port = plain.memory[0xBFFC];
  for (int instruction = 0; instruction < 10'000; ++instruction) {
    const bool nmi_before = bit(port, 1);
    const bool masked = plain.run(1);
    plain.nmi = bit(port, 1) && !nmi_before;
    if (plain.nmi || (bit(port, 0) && !masked)) plain.interrupt();
  }
  EXPECT_EQ(plain.cpu.pc, 0x06F5);
}

TEST(CpuSuites, ClarkDecimal) {
  SKIP_WITHOUT_SUITE("cpu/6502_decimal_test.bin");
  constexpr u16 kDone = 0x044B;
  constexpr u16 kError = 0x000B;
  PlainCpu plain = cpu_with_image("cpu/6502_decimal_test.bin");
  plain.memory[kError] = 1;
  plain.stops[kDone] = true;
  plain.run(100'000'000);
  EXPECT_EQ(plain.cpu.pc, kDone);
  EXPECT_EQ(plain.memory[kError], 0);
}

/// One of Lorenz's programs, with as much of a Commodore 64 as it needs.
class LorenzProgram {
 public:
  explicit LorenzProgram(const std::string& name) {
    const support::Data file = support::read_file(suite_path("lorenz/" + name));
    plain_.load(word(file.at(0), file.at(1)), Bytes(file).subspan(2));
    plain_.load(kPrint, support::Data{0x60});  // RTS
    plain_.load(Mos6502::kIrqVector, support::Data{low_byte(kIrq), high_byte(kIrq)});
    plain_.load(kIrq, support::Data{
                          0x48, 0x8A, 0x48, 0x98, 0x48,  // push A, X and Y
                          0xBA, 0xBD, 0x04, 0x01,        // fetch the stacked status
                          0x29, 0x10, 0xF0, 0x03,        // and test its break flag
                          0x6C, 0x16, 0x03,              // JMP (BRK vector)
                          0x6C, 0x14, 0x03,              // JMP (IRQ vector)
                      });
    for (const u16 address : {kPrint, kLoad, kGetKey}) plain_.stops[address] = true;
    plain_.cpu.pc = 0x0816;  // after a line of BASIC
  }

  /// A program loads the next if it passes, and waits for a key if not. Returns whether it passed.
  bool run() {
    for (plain_.run(kLongest); plain_.cpu.pc == kPrint; plain_.run(kLongest)) {
      output_ += from_petscii(plain_.cpu.a);
    }
    return plain_.cpu.pc == kLoad;
  }

  const std::string& output() const { return output_; }

  std::string next() const {
    const u16 address = word(plain_.memory[0xBB], plain_.memory[0xBC]);
    std::string name;
    for (int i = 0; i < plain_.memory[0xB7]; ++i) name += from_petscii(plain_.memory[address + i]);
    return name;
  }

 private:
  static constexpr u16 kLoad = 0xE16F;
  static constexpr u16 kIrq = 0xFF48;
  static constexpr u16 kPrint = 0xFFD2;
  static constexpr u16 kGetKey = 0xFFE4;
  static constexpr int kLongest = 1'000'000'000;

  static char from_petscii(u8 code) {
    return static_cast<char>(code == '\r' ? '\n' : std::tolower(code & 0x7F));
  }

  PlainCpu plain_;
  std::string output_;
};

// From trap17 on, the suite tests the Commodore's own hardware.
TEST(CpuSuites, Lorenz) {
  SKIP_WITHOUT_SUITE("lorenz/ start");
  int programs = 0;
  for (std::string name = " start"; name != "trap17"; ++programs) {
    LorenzProgram program(name);
    ASSERT_TRUE(program.run()) << program.output();
    name = program.next();
  }
  EXPECT_EQ(programs, 238);
}

}  // namespace
}  // namespace emu
