// The original view. The game changes palette four times a field, by timers that it sets against
// vertical sync only once, and hides its own code in the sky by making every colour there blue.
#include <algorithm>

#include "emu/base/checksum.hpp"
#include "tests/play/strict_rig.hpp"

namespace stand_in::picture_test {
namespace {

using namespace support;

constexpr unsigned kCockpitWidth = 160;
constexpr emu::u8 kBlue = 4;

/// Rows 24 to 183 of the cockpit, parked at Silverstone, on which b2 and jsbeeb agree.
constexpr emu::u32 kParkedCrc = 0x0BDE81C8;

/// Rows of the cockpit's 160 x 208 pixels, as BBC colour numbers.
Data cockpit_rows(const headless::Picture& picture, unsigned first, unsigned count) {
  constexpr unsigned kLinesAbove = 24;
  Data colours(kCockpitWidth * count);
  emu::u8* colour = colours.data();
  for (unsigned row = first; row < first + count; ++row) {
    const emu::u8* rgb = &picture.rgb.at(3 * picture.width * 2 * (kLinesAbove + row));
    for (unsigned x = 0; x < kCockpitWidth; ++x, rgb += 3 * picture.width / kCockpitWidth) {
      *colour++ = static_cast<emu::u8>((rgb[0] & 1) | (rgb[1] & 2) | (rgb[2] & 4));
    }
  }
  return colours;
}

bool sky_is_clear(const headless::Picture& picture) {
  constexpr unsigned kFirstRow = 18;  // below the two lines of text
  constexpr unsigned kRows = 63;      // down to the top of the track view
  return cockpit_rows(picture, kFirstRow, kRows) == Data(kCockpitWidth * kRows, kBlue);
}

/// Runs ten frames. The game redraws its needle every tick, so a few of them may differ.
testing::AssertionResult shows_parked_cockpit(Frontend& frontend) {
  int matches = 0;
  for (int frame = 0; frame < 10; ++frame) {
    frontend.run();
    if (!sky_is_clear(frontend.picture())) return testing::AssertionFailure() << "code in the sky";
    matches += emu::crc32(cockpit_rows(frontend.picture(), 24, 160)) == kParkedCrc;
  }
  if (matches > 5) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "only " << matches << " of ten frames have the CRC";
}

/// A parked car would soon have a hint drawn across its sky.
std::unique_ptr<Rig> without_hints() {
  headless::Config config;
  config.options["revs_hints"] = "off";
  return strict_rig_with(kAcornsoftDisc, config);
}

class Cockpit : public testing::Test {
 protected:
  void SetUp() override { SKIP_WITHOUT_DISC(kAcornsoftDisc); }
};

TEST_F(Cockpit, MatchesOtherEmulatorsThroughout30000Frames) {
  const auto frontend = without_hints();
  go_to_practice(*frontend);
  ASSERT_TRUE(shows_parked_cockpit(*frontend));
  for (const auto end = frontend->frame() + 30'000; frontend->frame() < end;) {
    play_unwatched(*frontend, "wait 991");
    ASSERT_TRUE(shows_parked_cockpit(*frontend)) << "frame " << frontend->frame();
  }
}

TEST_F(Cockpit, IsTheSameFromAHundredConsecutiveStartingFields) {
  const auto waiting = without_hints();
  const auto driving = without_hints();
  go_to_pits(*waiting);
  for (int field = 0; field < 100; ++field) {
    ASSERT_TRUE(driving->load_state(waiting->save_state()));
    leave_pits(*driving);
    ASSERT_TRUE(shows_parked_cockpit(*driving)) << "field " << field;
    play_unwatched(*waiting, "wait 1");
  }
}

TEST_F(Cockpit, IsTheSameAfterAStateLoadInEitherField) {
  const auto saved = without_hints();
  go_to_practice(*saved);
  for (int field = 0; field < 2; ++field) {
    const auto loaded = without_hints();
    ASSERT_TRUE(loaded->load_state(saved->save_state()));
    EXPECT_TRUE(shows_parked_cockpit(*loaded));
    saved->run();
  }
}

// Sound and keys lengthen the OS's interrupts, which could make a palette change late.
TEST(Sky, ShowsNoCodeDuringARace) {
  for (const char* disc : {kAcornsoftDisc, kSuperiorDisc}) {
    SKIP_WITHOUT_DISC(disc);
    const auto frontend = strict_rig_with(disc, with_track("silverstone"));
    go_to_race(*frontend);
    headless::Player player(*frontend, headless::parse_script("wait 200\ntap l space for 100"));
    while (player.step()) {
      ASSERT_TRUE(sky_is_clear(frontend->picture())) << disc << ", frame " << frontend->frame();
    }
  }
}

TEST(Picture, KeepsOneSizeFromTheTrackMenuToTheCockpit) {
  SKIP_WITHOUT_DISC(kSuperiorDisc);
  const auto frontend = strict_rig_with(kSuperiorDisc);
  const retro_game_geometry geometry = frontend->record().av_info.geometry;
  headless::Player player(*frontend, headless::parse_script(R"(
      tap space
      wait 30
      tap 1
      tap space
      tap 9
      tap return
      tap 9
      tap return
      tap space
      wait 50
      hold t
      wait until &61 == 255 within 500)"));
  while (player.step()) {
    ASSERT_EQ(frontend->video_refreshes(), 1U);
    ASSERT_EQ(frontend->picture().width, geometry.base_width);
    ASSERT_EQ(frontend->picture().height, geometry.base_height);
  }
  EXPECT_TRUE(frontend->record().geometry_changes.empty());
  EXPECT_TRUE(frontend->record().av_info_changes.empty());
}

// PAL's square pixels are 14.75 to a microsecond, with two rows to a scanline of one field.
TEST(Picture, HasTheShapeOf40MicrosecondsBy250LinesOfPal) {
  const auto frontend = strict_rig();
  ASSERT_TRUE(frontend->load_no_content());
  EXPECT_NEAR(frontend->record().av_info.geometry.aspect_ratio, 40 * 14.75 / 500, 0.005);
  EXPECT_EQ(frontend->record().av_info.timing.fps, 50);
}

}  // namespace
}  // namespace stand_in::picture_test
