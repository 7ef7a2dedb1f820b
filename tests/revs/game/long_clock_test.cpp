// Time and laps past the game's own limits, in made-up memory that wraps as AddTimeToTimer does.
#include "revs/game/long_clock.hpp"

#include <gtest/gtest.h>

#include "revs/game/readings.hpp"

namespace revs::long_clock_test {
namespace {

constexpr int kMinute = 6000;

class LongClockTest : public testing::Test {
 protected:
  /// Runs a tick with the game's clock at this many whole minutes.
  Timing tick_at(int minutes) {
    memory[at::kClockMinutes] = to_bcd(minutes);
    Tick tick;
    tick.timing.clock = read_clock(memory);
    tick.timing.lap = std::max(read_lap_time(memory), Timing::kNoTime);
    tick.progress[0].lap = memory[at::kDriverLapNumber];
    clock.correct(tick);
    return tick.timing;
  }

  /// The game counts the lap before the hook, and notes its time after it.
  int cross_line() {
    u8& lap = memory[at::kDriverLapNumber];
    if (lap < 128) ++lap;
    const int time = clock.cross_line(memory).count;
    memory[at::kTotalRaceMinutes] = memory[at::kClockMinutes];
    return time;
  }

  Timing wrap() {
    tick_at(79);
    memory[at::kClockSeconds] = 0x59;
    tick_at(79);
    memory[at::kClockSeconds] = 0;
    memory[at::kTotalRaceMinutes] = 0x80;
    return tick_at(0);
  }

  std::vector<u8> ram = std::vector<u8>(0x8000);
  Memory memory{ram};
  LongClock clock;
};

TEST_F(LongClockTest, GoesOnPast80MinutesAndTimesTheLapThatSpansThem) {
  tick_at(78);
  cross_line();
  EXPECT_EQ(wrap().clock.count, 80 * kMinute);
  EXPECT_EQ(tick_at(1).lap.count, 3 * kMinute);
  EXPECT_EQ(cross_line(), 3 * kMinute);
  tick_at(3);
  EXPECT_EQ(cross_line(), 2 * kMinute);
  EXPECT_EQ(wrap().clock.count, 160 * kMinute);
}

TEST_F(LongClockTest, BeginsAgainWhenTheGameRestartsItsClock) {
  wrap();
  tick_at(30);
  EXPECT_EQ(tick_at(0).clock.count, 0);
}

TEST_F(LongClockTest, CountsTheLapsThatTheGameDoesNot) {
  for (int lap = 1; lap <= 300; ++lap) {
    cross_line();
    ASSERT_EQ(memory[at::kDriverLapNumber] + tick_at(1).uncounted_laps, lap);
  }
}

}  // namespace
}  // namespace revs::long_clock_test
