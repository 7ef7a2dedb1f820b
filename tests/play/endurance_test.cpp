// Racing for a long time uses no more memory than racing for a short one.
#include <gtest/gtest.h>

#if __GLIBC__ == 2 && __GLIBC_MINOR__ >= 33  // for mallinfo2()
#include <malloc.h>

#include <iostream>

#include "tests/play/strict_rig.hpp"
#include "tools/drive/headless_pad.hpp"

namespace stand_in::endurance_test {
namespace {

using namespace support;

constexpr int kMinute = 3000;

std::size_t heap_in_use() {
  const struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

/// REVS_TEST_MINUTES asks for a longer run.
TEST(Endurance, TheHeapDoesNotGrow) {
  SKIP_WITHOUT_DISC(kAcornsoftDisc);
  const char* asked = std::getenv("REVS_TEST_MINUTES");
  const int minutes = asked != nullptr ? std::stoi(asked) : 1;
  headless::Config config;
  config.capture = false;
  config.options = {{"revs_view", "enhanced"},
                    {"revs_resolution", "240"},
                    {"revs_pace", "steady"},
                    {"revs_start", "race"},
                    {"revs_laps", "20"}};
  const auto frontend = strict_rig_with(kAcornsoftDisc, config);
  TestDriver driver;
  int moving = 0;
  int still = 0;
  int tick = 0;
  const auto race = [&](int frames) {
    for (int frame = 0; frame < frames; ++frame) {
      drive(*frontend, driver);
      const RoadAhead road(ram_of(*frontend));
      const bool ticked = road.tick() != std::exchange(tick, road.tick());
      still = ticked && road.speed() > 0 ? 0 : still + 1;
      moving += still < 10 ? 1 : 0;
      if (still == kMinute / 2) frontend->reset();  // The race is over, one way or another.
      if (frame % 50 == 0) {
        ASSERT_TRUE(frontend->load_state(frontend->save_state()));
      }
    }
    frontend->record().rumble = std::vector<headless::Rumble>();
  };

  race(kMinute / 2);
  const std::size_t before = heap_in_use();
  for (int minute = 0; minute < minutes; ++minute) race(kMinute);
  const std::size_t after = heap_in_use();
  std::cout << before << " bytes in use, then " << after << "; moving in " << moving << " frames\n";
  EXPECT_GT(moving, minutes * kMinute * 3 / 4);
  // The allocator counts the small blocks that it keeps for reuse. One leaked on every frame of a
  // minute would be 96,000 bytes.
  EXPECT_LE(after, before + 32'768);
}

}  // namespace
}  // namespace stand_in::endurance_test
#endif
