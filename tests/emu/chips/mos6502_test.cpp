#include <gmock/gmock.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "emu/chips/mos6502_executor.hpp"

namespace emu {
namespace {

/// Address, value, and "read" or "write".
using BusCycle = std::tuple<u16, u8, std::string>;

struct CpuBench {
  Mos6502 cpu;
  std::map<u16, u8> memory;
  std::vector<BusCycle> cycles;
  bool nmi = false;
};

/// Records every cycle of one instruction.
struct RecordingBus {
  using Pc = u16;

  CpuBench* bench;

  u8 read(u16 address) const {
    bench->cycles.emplace_back(address, bench->memory[address], "read");
    return bench->memory[address];
  }
  void write(u16 address, u8 value) const {
    bench->cycles.emplace_back(address, value, "write");
    bench->memory[address] = value;
  }
  u8 read_low(u16 address) const { return read(address); }
  u8 read_code(u16 address) const { return read(address); }
  u8 read_opcode(u16 address) const { return read(address); }
  static void count_opcode() {}
  u16 read_operand(u16 address) const {
    const emu::u8 low = read_code(address);
    return emu::word(low, read_code(static_cast<emu::u16>(address + 1)));
  }
  void write_low(u16 address, u8 value) const { write(address, value); }
  bool take_nmi() const { return std::exchange(bench->nmi, false); }
  static bool running(u16) { return false; }
  static void stop() {}
  static void poll_early() {}
};

void run_instruction(CpuBench& bench) {
  RecordingBus bus{&bench};
  Mos6502Executor<RecordingBus>::run(bench.cpu, bus);
}

/// Bits 4 and 5 of the status have no flip-flops.
std::array<int, 6> cpu_registers(const Mos6502& cpu) {
  return {cpu.pc, cpu.a, cpu.x, cpu.y, cpu.s, cpu.p | Mos6502::kBreak | Mos6502::kUnused};
}

CpuBench bench_from(const nlohmann::json& state) {
  CpuBench bench;
  bench.cpu = {state.at("pc"), state.at("a"), state.at("x"),
               state.at("y"),  state.at("s"), state.at("p")};
  state.at("ram").get_to(bench.memory);
  return bench;
}

const std::set<int> kHaltingOpcodes = {0x02, 0x12, 0x22, 0x32, 0x42, 0x52,
                                       0x62, 0x72, 0x92, 0xB2, 0xD2, 0xF2};

void check_cpu_vector(const nlohmann::json& vector, bool halts) {
  CpuBench bench = bench_from(vector.at("initial"));
  const CpuBench expected = bench_from(vector.at("final"));
  auto cycles = vector.at("cycles").get<std::vector<BusCycle>>();
  run_instruction(bench);
  ASSERT_EQ(bench.cpu.halted, halts);
  if (halts) {
    // A halted chip reads for ever, and each edition of the vectors stops at a different point.
    ASSERT_EQ(bench.cycles.front(), cycles.front());
    cycles = bench.cycles;
    bench.cpu.pc = expected.cpu.pc;
  }
  ASSERT_EQ(bench.cycles, cycles);
  ASSERT_EQ(cpu_registers(bench.cpu), cpu_registers(expected.cpu));
  for (const auto& [address, value] : expected.memory) ASSERT_EQ(bench.memory[address], value);
}

/// SHA, SHX, SHY or TAS across a page, for which older vectors disagree with real chips.
bool is_unstable_store(int opcode, const nlohmann::json& vector) {
  if (std::set{0x93, 0x9B, 0x9C, 0x9E, 0x9F}.count(opcode) == 0) return false;
  const nlohmann::json& cycles = vector.at("cycles");
  return cycles.back().at(0) != cycles.at(cycles.size() - 2).at(0);
}

// The folder holds 00.json to ff.json, in the format of SingleStepTests/65x02.
TEST(Mos6502, MatchesEveryVectorInStateAndCycles) {
  const char* folder = std::getenv("REVS_6502_VECTORS");
  if (folder == nullptr) GTEST_SKIP() << "REVS_6502_VECTORS does not name a folder of 6502 vectors";
  int count = 0;
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    if (file.path().extension() != ".json") continue;
    const int opcode = std::stoi(file.path().stem(), nullptr, 16);
    const bool halts = kHaltingOpcodes.count(opcode) != 0;
    for (const auto& vector : nlohmann::json::parse(std::ifstream(file.path()))) {
      if (is_unstable_store(opcode, vector)) continue;
      ASSERT_NO_FATAL_FAILURE(check_cpu_vector(vector, halts)) << vector;
      ++count;
    }
  }
  EXPECT_GT(count, 0) << "No vectors in " << folder;
  RecordProperty("vectors", count);
}

std::vector<int> addresses_read_by(u8 opcode, u8 x) {
  CpuBench bench;
  bench.cpu = {0x1000, 0x11, x, 0x22};
  bench.memory = {{0x1000, opcode}, {0x1001, 0xF0}, {0x1002, 0x20}};
  Mos6502 expected = bench.cpu;
  expected.pc = 0x1003;
  run_instruction(bench);
  EXPECT_EQ(cpu_registers(bench.cpu), cpu_registers(expected));
  std::vector<int> addresses;
  for (const auto& [address, value, kind] : bench.cycles) {
    EXPECT_EQ(kind, "read");
    addresses.push_back(address);
  }
  return addresses;
}

TEST(Mos6502, AbsoluteNopsReadAsLdaDoes) {
  using testing::ElementsAre;
  EXPECT_THAT(addresses_read_by(0x0C, 0x20), ElementsAre(0x1000, 0x1001, 0x1002, 0x20F0));
  for (const u8 opcode : std::array<u8, 6>{0x1C, 0x3C, 0x5C, 0x7C, 0xDC, 0xFC}) {
    EXPECT_THAT(addresses_read_by(opcode, 0x0F), ElementsAre(0x1000, 0x1001, 0x1002, 0x20FF));
    EXPECT_THAT(addresses_read_by(opcode, 0x10),
                ElementsAre(0x1000, 0x1001, 0x1002, 0x2000, 0x2100));
  }
}

TEST(Mos6502, ShxAcrossAPageWritesToThePageThatItsValueNames) {
  CpuBench bench;
  bench.cpu = {0x1000, 0, 0x0F, 0x20};
  bench.memory = {{0x1000, 0x9E}, {0x1001, 0xF0}, {0x1002, 0x34}};
  run_instruction(bench);
  EXPECT_EQ(bench.cycles.back(), BusCycle(0x0510, 0x0F & 0x35, "write"));
}

TEST(Mos6502, TwelveOpcodesHalt) {
  for (int opcode = 0; opcode < 256; ++opcode) {
    CpuBench bench;
    bench.memory[0] = low_byte(opcode);
    run_instruction(bench);
    EXPECT_EQ(bench.cpu.halted, kHaltingOpcodes.count(opcode) != 0) << opcode;
  }
}

TEST(Mos6502, AnInterruptTakesSevenCyclesAndPushesNoBreakFlag) {
  CpuBench bench;
  bench.cpu = {0x1234, 0, 0, 0, 0xFF, Mos6502::kCarry};
  bench.memory = {{0xFFFE, 0x78}, {0xFFFF, 0x56}};
  RecordingBus bus{&bench};
  Mos6502Executor<RecordingBus>::interrupt(bench.cpu, bus);
  const std::vector<BusCycle> expected = {{0x1234, 0, "read"},     {0x1234, 0, "read"},
                                          {0x01FF, 0x12, "write"}, {0x01FE, 0x34, "write"},
                                          {0x01FD, 0x21, "write"}, {0xFFFE, 0x78, "read"},
                                          {0xFFFF, 0x56, "read"}};
  EXPECT_EQ(bench.cycles, expected);
  EXPECT_EQ(bench.cpu.pc, 0x5678);
  EXPECT_TRUE(bench.cpu.flag(Mos6502::kInterruptDisable));
}

TEST(Mos6502, AnNmiTakesOverBrk) {
  CpuBench bench;
  bench.memory = {{0xFFFA, 0x00}, {0xFFFB, 0x0D}};
  bench.nmi = true;
  run_instruction(bench);
  EXPECT_EQ(bench.cpu.pc, 0x0D00);
  EXPECT_NE(bench.memory[0x01FB] & Mos6502::kBreak, 0);
}

}  // namespace
}  // namespace emu
