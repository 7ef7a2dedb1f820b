#include "emu/chips/i8271.hpp"

#include "tests/support/machine_rig.hpp"
#include "tests/support/property.hpp"

namespace emu {
namespace {

struct FdcBench {
  // For drive 0.
  static constexpr u8 kWrite = 0x4B;
  static constexpr u8 kRead = 0x53;
  static constexpr u8 kReadId = 0x5B;
  static constexpr u8 kVerify = 0x5F;
  static constexpr u8 kSeek = 0x69;
  static constexpr u8 kDriveStatus = 0x6C;
  static constexpr u8 kWriteSpecial = 0x7A;
  static constexpr u8 kSize256 = 0x20;

  support::Data image = support::noise(8 * DiscImage::kTrackSize);
  DiscImage disc{image, DiscImage::Layout::kInterleaved};
  const DiscImage* drive = &disc;
  I8271 fdc;
  Cycles now = 0;
  support::Data received;

  void start(u8 command, const support::Data& parameters) {
    fdc.write(now, I8271::kCommand, command, drive);
    for (const u8 parameter : parameters) fdc.write(now, I8271::kParameter, parameter, drive);
  }

  void next_event() {
    now = fdc.next_event();
    fdc.run_until(now, drive);
  }

  /// Takes every byte that a command offers, and returns its result.
  u8 run(u8 command, const support::Data& parameters) {
    received.clear();
    start(command, parameters);
    while (fdc.next_event() != kNever) {
      next_event();
      if (fdc.read(I8271::kStatus) & I8271::kDataRequest)
        received.push_back(fdc.read(I8271::kData));
    }
    return fdc.read(I8271::kResult);
  }

  support::Data sectors(int side, int track, int first, int count) const {
    const auto start = image.begin() + ((2 * track + side) * 10 + first) * 256;
    return {start, start + count * 256};
  }
};

TEST(I8271, AnIdleDriveStopsAfterTheTurnsSpecifiedAndIsOnceNotReady) {
  constexpr u8 kSpecify = 0x35;
  constexpr u8 kReady = 0x04;
  constexpr Cycles kTurn = kCyclesPerSecond / 5;  // 300 rpm
  const auto ready_after = [](int turns, Cycles idle) {
    FdcBench bench;
    bench.run(kSpecify, {0x0D, 12, 10, low_byte(turns << 4 | 8)});
    bench.run(FdcBench::kSeek, {3});
    bench.now += idle;
    const bool ready = (bench.run(FdcBench::kDriveStatus, {}) & kReady) != 0;
    EXPECT_TRUE(bench.run(FdcBench::kDriveStatus, {}) & kReady);
    return ready;
  };
  EXPECT_TRUE(ready_after(12, 12 * kTurn - 1));
  EXPECT_FALSE(ready_after(12, 12 * kTurn));
  EXPECT_TRUE(ready_after(15, 1000 * kTurn));
}

TEST(I8271, ReadsSectorsFromTheSideThatTheOutputPortChooses) {
  FdcBench bench;
  for (const int side : {0, 1}) {
    bench.run(FdcBench::kWriteSpecial, {0x23, low_byte(side << 5)});
    EXPECT_EQ(bench.run(FdcBench::kRead, {3, 4, FdcBench::kSize256 | 2}), I8271::kGood);
    EXPECT_EQ(bench.received, bench.sectors(side, 3, 4, 2));
  }
}

TEST(I8271, InterruptsForEachByteAndGivesUpIfOneIsNotTakenIn64Microseconds) {
  FdcBench bench;
  bench.start(FdcBench::kRead, {0, 0, FdcBench::kSize256 | 1});
  EXPECT_EQ(bench.fdc.read(I8271::kStatus), I8271::kBusy);
  bench.next_event();
  EXPECT_TRUE(bench.fdc.interrupt());
  bench.fdc.read(I8271::kData);
  EXPECT_FALSE(bench.fdc.interrupt());
  EXPECT_EQ(bench.fdc.next_event() - bench.now, 128);
  bench.next_event();
  bench.next_event();
  EXPECT_EQ(bench.fdc.read(I8271::kStatus), I8271::kResultFull | I8271::kInterrupt);
  EXPECT_EQ(bench.fdc.read(I8271::kResult), I8271::kLateData);
  EXPECT_EQ(bench.fdc.read(I8271::kStatus), 0);
}

TEST(I8271, ReportsEachKindOfFailure) {
  FdcBench bench;
  const support::Data one_sector = {0, 0, FdcBench::kSize256 | 1};
  EXPECT_EQ(bench.run(FdcBench::kWrite, one_sector), I8271::kWriteProtected);
  EXPECT_EQ(bench.run(FdcBench::kRead, {0, 9, FdcBench::kSize256 | 2}), I8271::kSectorNotFound);
  EXPECT_EQ(bench.received.size(), 256U);
  EXPECT_EQ(bench.run(FdcBench::kRead, {80, 0, FdcBench::kSize256 | 1}), I8271::kSectorNotFound);
  EXPECT_EQ(bench.run(FdcBench::kRead, {0, 0, 1}), I8271::kDataCrcError);
  EXPECT_EQ(bench.received.size(), 128U);
  EXPECT_EQ(bench.run(FdcBench::kRead ^ 0xC0, one_sector), I8271::kNotReady);  // drive 1
  bench.drive = nullptr;
  EXPECT_EQ(bench.run(FdcBench::kRead, one_sector), I8271::kNotReady);
}

TEST(I8271, VerifiesWithoutOfferingBytes) {
  FdcBench bench;
  EXPECT_EQ(bench.run(FdcBench::kVerify, {1, 0, FdcBench::kSize256 | 10}), I8271::kGood);
  EXPECT_TRUE(bench.received.empty());
}

TEST(I8271, StepsByItsOwnCountOfTheTrack) {
  FdcBench bench;
  EXPECT_EQ(bench.run(FdcBench::kDriveStatus, {}), 0x0E);  // protected, ready, track 0
  bench.run(FdcBench::kSeek, {2});
  EXPECT_EQ(bench.run(FdcBench::kDriveStatus, {}), 0x0C);
  bench.run(FdcBench::kWriteSpecial, {0x12, 1});
  bench.run(FdcBench::kReadId, {2, 0, 2});
  EXPECT_EQ(bench.received, support::Data({3, 0, 0, 1, 3, 0, 1, 1}));
}

TEST(I8271, AnyCommandEndsAndLeavesALoadableState) {
  FdcBench bench;
  support::check_property([&](u32 seed) {
    const support::Data parameters = support::noise(6, seed);
    bench.run(0x40 | (parameters.back() & 0x3F), parameters);
    RC_ASSERT((bench.fdc.read(I8271::kStatus) & I8271::kBusy) == 0);
    RC_ASSERT(support::load_state(bench.fdc, support::state_of(bench.fdc)));
  });
}

}  // namespace
}  // namespace emu
