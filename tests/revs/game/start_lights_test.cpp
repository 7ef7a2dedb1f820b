// The wait on the grid, against a model of the game's own count.
#include "revs/game/start_lights.hpp"

#include <gtest/gtest.h>

namespace revs::start_lights_test {
namespace {

/// Runs the count as the game's commentary describes it, and returns how many ticks that took.
int ticks_until_green(StartLights lights) {
  for (int ticks = 1;; ++ticks) {
    ++lights.ticks;
    if (lights.count == 160 && lights.ticks % 64 == 0) return ticks;
    if (lights.count != 160) --lights.count;
  }
}

TEST(StartLights, KnowHowLongIsLeftAndCanBeHurriedToThreeSeconds) {
  for (int count = 160; count < 240; ++count) {
    for (int ticks = 0; ticks < 256; ticks += 5) {
      const StartLights lights = {static_cast<u8>(count), static_cast<u8>(ticks)};
      const int wait = ticks_until_green(lights);
      ASSERT_EQ(lights.ticks_to_green(), wait);
      ASSERT_EQ(ticks_until_green(lights.hurried()), wait > Timing::kCountdownTicks ? 32 : wait);
    }
  }
}

TEST(StartLights, AreNotHurriedBeforeEveryEngineRunsOrAfterTheStart) {
  for (const u8 count : std::array<u8, 4>{0, 40, 128, 240})
    EXPECT_EQ((StartLights{count, 7}.hurried().count), count);
}

}  // namespace
}  // namespace revs::start_lights_test
