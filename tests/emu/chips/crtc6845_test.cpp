#include "emu/chips/crtc6845.hpp"

#include "tests/support/machine_rig.hpp"
#include "tests/support/property.hpp"

namespace emu {
namespace {

struct CrtcBench {
  Crtc6845 crtc;
  int displayed = 0;
  int lines = 0;
  int edges = 0;
  bool in_vsync = false;

  CrtcBench(std::initializer_list<u8> registers) {
    int reg = 0;
    for (const u8 value : registers) set(reg++, value);
  }

  void set(int reg, u8 value) {
    crtc.select(low_byte(reg));
    crtc.write(value);
  }

  static bool skip_lines(int) { return false; }
  void advance(Cycles clocks) { crtc.advance(clocks, *this); }

  int clocks_to_edge() {
    int clocks = 0;
    for (const int before = edges; edges == before && clocks < 100'000; ++clocks) advance(1);
    return clocks;
  }

  /// Settles, and stops at the start of vsync.
  void synchronise() {
    for (int edge = 0; edge < 5; ++edge) clocks_to_edge();
    if (!in_vsync) clocks_to_edge();
    displayed = lines = 0;
  }

  void characters(int count) { displayed += count; }
  void end_line() { ++lines; }
  void vsync(bool level) {
    in_vsync = level;
    ++edges;
  }
};

// The Advanced User Guide's values.
CrtcBench crtc_in_mode_4() { return {63, 40, 49, 0x24, 38, 0, 32, 34, 0x01, 7, 0x67, 8, 0x0B, 0}; }
CrtcBench crtc_in_mode_7() { return {63, 40, 51, 0x24, 30, 2, 25, 27, 0x93, 18, 0x72, 19, 0x28}; }

TEST(Crtc6845, AnInterlacedFieldIs312AndAHalfLinesWithTwoOfSync) {
  for (auto [bench, lines] : {std::pair{crtc_in_mode_4(), 256}, {crtc_in_mode_7(), 250}}) {
    bench.synchronise();
    for (int field = 0; field < 4; ++field) {
      EXPECT_EQ(bench.clocks_to_edge(), 2 * 64);
      EXPECT_EQ(bench.clocks_to_edge(), 310 * 64 + 32);
    }
    EXPECT_EQ(bench.lines, 2 * 625);
    EXPECT_EQ(bench.displayed, 4 * 40 * lines);
  }
}

TEST(Crtc6845, WithoutInterlaceAFieldIs312LinesAndASyncWidthOfZeroMeans16) {
  CrtcBench bench = crtc_in_mode_4();
  bench.set(Crtc6845::kInterlaceAndSkew, 0);
  bench.set(Crtc6845::kSyncWidths, 0x04);
  bench.synchronise();
  EXPECT_EQ(bench.clocks_to_edge(), 16 * 64);
  EXPECT_EQ(bench.clocks_to_edge(), (312 - 16) * 64);
}

TEST(Crtc6845, AHorizontalTotalBelowTheCounterIsMetAfterItWraps) {
  CrtcBench bench = crtc_in_mode_4();
  bench.advance(30);
  bench.set(Crtc6845::kHorizontalTotal, 20);
  bench.advance(256 - 30 + 20);
  EXPECT_EQ(bench.lines, 0);
  bench.advance(1);
  EXPECT_EQ(bench.lines, 1);
}

TEST(Crtc6845, AVerticalTotalBelowTheCounterIsMetAfterItWraps) {
  CrtcBench bench = crtc_in_mode_4();
  bench.set(Crtc6845::kInterlaceAndSkew, 0);
  bench.synchronise();
  bench.set(Crtc6845::kVerticalTotal, 10);
  bench.advance((128 - 34 + 10) * 8 * 64 - 1);
  EXPECT_FALSE(bench.crtc.on_last_row());
  bench.advance(1);
  EXPECT_TRUE(bench.crtc.on_last_row());
}

TEST(Crtc6845, RowsFollowOnFromTheStartAddress) {
  CrtcBench bench = crtc_in_mode_4();
  bench.advance(39 * 8 * 64);
  bench.advance((2 * 8 + 3) * 64 + 5);
  EXPECT_EQ(bench.crtc.address(), 0x0B00 + 2 * 40 + 5);
  EXPECT_EQ(bench.crtc.raster(), 3);
}

TEST(Crtc6845, OnlyTheAddressRegistersReadBack) {
  CrtcBench bench = {};
  const std::array<int, 16> expected = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x3F, 0xFF, 0x3F, 0xFF};
  for (int reg = 0; reg < 16; ++reg) {
    bench.set(reg, 0xFF);
    EXPECT_EQ(bench.crtc.read(), expected[reg]) << reg;
  }
}

TEST(Crtc6845, CatchingUpLazilyEqualsCatchingUpEveryClock) {
  support::check_property([](u32 seed) {
    std::mt19937 random(seed);
    CrtcBench lazy = crtc_in_mode_4();
    CrtcBench eager = lazy;
    for (int write = 0; write < 100; ++write) {
      const int reg = random() & 15;
      const auto value = static_cast<u8>(random() >> (24 + random() % 8));
      lazy.set(reg, value);
      eager.set(reg, value);
      const int quiet = lazy.crtc.quiet_clocks();
      const int clocks = random() & 1023;
      for (int clock = 1; clock <= clocks; ++clock) {
        eager.advance(1);
        if (clock < quiet) RC_ASSERT(eager.edges == lazy.edges);
      }
      lazy.advance(clocks);
      RC_ASSERT(lazy.displayed == eager.displayed);
      RC_ASSERT(lazy.lines == eager.lines);
      RC_ASSERT(lazy.edges == eager.edges);
    }
    RC_ASSERT(support::state_of(lazy.crtc) == support::state_of(eager.crtc));
  });
}

}  // namespace
}  // namespace emu
