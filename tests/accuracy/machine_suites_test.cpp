// Outside tests that were written for a real Model B. docs/machine.md lists their files.
#include <gmock/gmock.h>

#include <map>
#include <regex>
#include <sstream>

#include "tests/accuracy/model_b.hpp"

namespace emu {
namespace {

using testing::HasSubstr;
using testing::Not;

/// For each line that matches a pattern, the pattern's groups.
std::vector<std::string> line_matches(const std::string& text, const std::string& pattern) {
  const std::regex expression(pattern);
  std::vector<std::string> groups;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    std::smatch match;
    if (!std::regex_search(line, match, expression)) continue;
    groups.insert(groups.end(), match.begin() + 1, match.end());
  }
  return groups;
}

std::string chain(const std::string& program) { return "CHAIN\"" + program + "\""; }

std::string plain_name(const testing::TestParamInfo<const char*>& info) {
  const std::string name = info.param;
  return name.substr(0, name.find('.'));
}

class Dp111Timing : public testing::TestWithParam<const char*> {};

TEST_P(Dp111Timing, HasNoFailures) {
  SKIP_WITHOUT_SUITE_DISC(GetParam());
  EXPECT_THAT(ModelB(suite_disc(GetParam())).run("*6502TIM"), HasSubstr("failures : 0x00"));
}

INSTANTIATE_TEST_SUITE_P(MachineSuites, Dp111Timing,
                         testing::Values("6502timing.ssd", "6502timing1M.ssd"), plain_name);

TEST(MachineSuites, SeddonTiming) {
  SKIP_WITHOUT_SUITE_DISC("beeb_6502_timing_tests.ssd");
  EXPECT_THAT(ModelB(suite_disc("beeb_6502_timing_tests.ssd")).run(chain("TIMINGS")),
              testing::AllOf(HasSubstr("Total: 81"), Not(HasSubstr("FAILED"))));
}

// Each row has where the interrupt came, and then the VIA's flags and counter.
TEST(MachineSuites, TalbotWatkinsIrqTiming) {
  SKIP_WITHOUT_SUITE_DISC("TestTimings.ssd");
  SKIP_WITHOUT_SUITE("discs/TestTimingsResults");
  const std::string row = R"((\w+) \(.*\) +(\w+) +(\w+))";
  const support::Data real = suite_disc("TestTimingsResults");
  const auto expected = line_matches({real.begin(), real.end()}, row);
  ASSERT_EQ(expected.size(), 26U * 3);
  EXPECT_EQ(line_matches(ModelB(suite_disc("TestTimings.ssd")).run(chain("TEST")), row), expected);
}

TEST(MachineSuites, SpittlesReadModifyWrite) {
  SKIP_WITHOUT_SUITE_DISC("RmwX.ssd");
  ModelB beeb(suite_disc("RmwX.ssd"));
  beeb.run("*TIMINGS");
  const Span<u8> results = beeb.machine().ram().subspan(0x100, 16);
  EXPECT_EQ(support::Data(results.begin(), results.end()),
            support::Data({0x16, 0x0A, 0xFE, 0xF2, 0xE6, 0xDA, 0xEA, 0xEA,  //
                           0x16, 0x0A, 0xFE, 0xF2, 0xE5, 0xD9, 0xCD, 0xC1}));
}

// It counts timer interrupts that take most of the CPU's time, so a few cycles in each show.
TEST(MachineSuites, IrqLoad) {
  SKIP_WITHOUT_SUITE_DISC("Irq-Timing.ssd");
  ModelB beeb(suite_disc("Irq-Timing.ssd"));
  beeb.enter(chain("T"));
  beeb.run_fields(250);
  const auto counts = line_matches(beeb.output(), R"(^ +\d+ +(\d+) )");
  ASSERT_GE(counts.size(), 5U) << beeb.output();
  for (const std::string& count : counts) {
    EXPECT_THAT(std::stoi(count), testing::AllOf(testing::Ge(1066), testing::Le(1072)));
  }
}

TEST(MachineSuites, DecimalDisc) {
  SKIP_WITHOUT_SUITE_DISC("bcdtest.ssd");
  EXPECT_THAT(ModelB(suite_disc("bcdtest.ssd")).run("*BCDTEST"),
              testing::AllOf(HasSubstr("NMOS 6502"), HasSubstr("PASSED")));
}

class EvansVia : public testing::Test {
 protected:
  void SetUp() override { SKIP_WITHOUT_SUITE_DISC("tests.ssd"); }

  static std::string run(const std::string& name) {
    return ModelB(suite_disc("tests.ssd")).run(chain("VIA." + name));
  }
};

TEST_F(EvansVia, MatchesTheRealValuesThatItPrints) {
  for (const char* name : {"AC1", "AC2", "AC3", "AC4", "AC5", "AC6", "AC7", "I1", "I2", "T11",
                           "T12", "T21", "T22", "T23", "KB1"}) {
    const std::string output = run(name);
    const auto real = line_matches(output, R"((?:REAL BBC|EXPECT)\D*(.*))");
    ASSERT_EQ(real.size(), 1U) << output;
    // The results are the last numbers that end a line.
    const auto count = std::count(real[0].begin(), real[0].end(), ',') + 1;
    const auto numbers = line_matches(output, R"((?:^ +|CL: )(\d+)$)");
    ASSERT_GE(numbers.size(), static_cast<std::size_t>(count)) << output;
    std::string ours;
    for (auto number = numbers.end() - count; number != numbers.end(); ++number) {
      ours += (ours.empty() ? "" : ", ") + *number;
    }
    EXPECT_EQ(ours, real[0]) << name;
  }
}

// PB2 has its real value in a remark. The others' come from jsbeeb's tests.
TEST_F(EvansVia, MatchesTheValuesNotedElsewhere) {
  const std::map<std::string, std::string> noted = {{"PB2", "128"}, {"C1", "18"}, {"C2", "18"},
                                                    {"C3", "17"},   {"C4", "12"}, {"C5", "12"}};
  for (const auto& [name, value] : noted) {
    EXPECT_THAT(line_matches(run(name), R"(^ +(\d+)$)"), testing::ElementsAre(value)) << name;
  }
}

TEST_F(EvansVia, PassesItsOwnChecksOfPb7) {
  EXPECT_EQ(line_matches(run("PB7"), "^(OK|FAIL)"), std::vector<std::string>(9, "OK"));
}

class EdwardsProtection : public testing::TestWithParam<const char*> {};

// Each decrypts itself with the VIA's timers, and one wrong cycle leaves it as noise.
TEST_P(EdwardsProtection, DecryptsItself) {
  SKIP_WITHOUT_SUITE_DISC("Protection.ssd");
  ModelB beeb(suite_disc("Protection.ssd"));
  beeb.enter(chain(std::string("B.") + GetParam()));
  EXPECT_TRUE(beeb.run_to(0x0E00, 20));
}

INSTANTIATE_TEST_SUITE_P(MachineSuites, EdwardsProtection,
                         testing::Values("ALIEN8", "NIGHTSH", "JETMAN"), plain_name);

}  // namespace
}  // namespace emu
