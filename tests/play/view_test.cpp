// The original and enhanced views of the stand-in.
#include <gtest/gtest.h>

#include <set>

#include "tests/stand_in/rig.hpp"

namespace stand_in::view_test {
namespace {

constexpr Area kSky = {0, 15, 100, 40};

struct Viewer : Rig {
  explicit Viewer(const Options& options) : Rig(assisted(options)) { wait_for_cockpit(); }

  int count(Colour colour, const Area& area) { return count_pixels(look(), colour, area); }

  /// Whether an area of the last picture has this colour and no other.
  bool is_all(Colour colour, const Area& area) const {
    int others = 0;
    for (const Colour other : {kBlack, kRed, kGreen, kYellow, kBlue, kMagenta, kCyan, kWhite})
      others += other == colour ? 0 : count_pixels(picture(), other, area);
    return others == 0;
  }
};

TEST(OriginalView, HasTextSkyRoadAndDashboardInTheirOwnPalettes) {
  Viewer viewer(practice({{"revs_view", "original"}}));
  EXPECT_GT(viewer.count(kYellow, {0, 8, 100, 17}), 1000);
  EXPECT_TRUE(viewer.is_all(kBlue, {0, 18, 100, 46}));
  EXPECT_TRUE(viewer.is_all(kGreen, {90, 51, 100, 52}));
  EXPECT_TRUE(viewer.is_all(kCyan, {0, 88, 100, 91}));
}

TEST(EnhancedView, HasEachSizeWithTheCaptionSkyAndDashboard) {
  struct Case {
    const char* aspect;
    const char* lines;
    unsigned width;
  };
  Viewer viewer(practice());
  for (const Case& each : {Case{"4:3", "240", 320},
                           {"16:9", "480", 854},
                           {"21:9", "720", 1680},
                           {"32:9", "1080", 3840}}) {
    viewer.set_option("revs_aspect", each.aspect);
    viewer.set_option("revs_resolution", each.lines);
    EXPECT_EQ(viewer.look().width, each.width);
    EXPECT_GT(count_pixels(viewer.picture(), kYellow, {0, 0, 100, 10}), 0) << each.aspect;
    EXPECT_TRUE(viewer.is_all(kBlue, {45, 20, 55, 25})) << each.aspect;
    EXPECT_TRUE(viewer.is_all(kCyan, {45, 97, 55, 100})) << each.aspect;
  }
}

TEST(EnhancedView, AWiderPictureHasTheSameMiddle) {
  Viewer narrow(race({{"revs_aspect", "4:3"}}));
  Viewer wide(race({{"revs_aspect", "32:9"}}));
  const headless::Picture& inner = narrow.look();
  const headless::Picture& outer = wide.look();
  int different = 0;
  for (unsigned y = 0; y < inner.height; y += 2) {
    for (unsigned x = 0; x < inner.width; x += 2)
      different += inner.pixel(x, y) != outer.pixel(x + (outer.width - inner.width) / 2, y) ? 1 : 0;
  }
  EXPECT_EQ(different, 0);
}

// The car starts a quarter of the road, 68 units, from its right edge, with the eye 172 above it.
// So the edge, 344 units ahead, is at atan(68 / 344) = 11.2 degrees and 32 x 172 / 351 = 15.7 lines
// down: 127 pixels right of the middle and on row 295, at four pixels and two rows to the game's.
TEST(EnhancedView, DrawsTheRoadsEdgeWhereTheGamesProjectionPutsIt) {
  Viewer viewer(practice());
  const headless::Picture& picture = viewer.look();
  EXPECT_EQ(picture.pixel(427 + 127 - 8, 295), kBlack);
  EXPECT_EQ(picture.pixel(427 + 127 + 34, 295), kGreen);
}

TEST(EnhancedView, MovesOnEveryFrameOrOnEveryTick) {
  const auto pictures_in_a_second = [](const char* motion) {
    Viewer viewer(practice({{"revs_motion", motion}, {"revs_resolution", "240"}}));
    viewer.play("hold pad.b; wait 300");
    std::set<int> pictures;
    for (int frame = 0; frame < 50; ++frame) {
      const Area beside_the_car = {70, 50, 100, 68};
      pictures.insert(viewer.count(kGreen, beside_the_car) * 4096 +
                      count_pixels(viewer.picture(), kWhite, beside_the_car));
    }
    return pictures.size();
  };
  EXPECT_GT(pictures_in_a_second("smooth"), 40U);
  EXPECT_LE(pictures_in_a_second("original"), 12U);
}

TEST(EnhancedView, ShowsRivalsAndLightsOnlyInARace) {
  constexpr Area kLightsArea = {77, 47, 88, 52};
  Viewer alone(practice());
  Viewer last(race());
  EXPECT_EQ(alone.count(kBlack, kLightsArea), 0);
  EXPECT_GT(last.count(kBlack, kLightsArea), 100);
  EXPECT_GT(last.count(kWhite, {30, 55, 70, 62}), 5 * alone.count(kWhite, {30, 55, 70, 62}));
  last.play("tap pad.a; wait until &6D == 0; wait 6");
  EXPECT_EQ(last.count(kBlack, kLightsArea), 0);
}

TEST(EnhancedView, ShowsTheFenceAcrossTheWholeWidth) {
  constexpr Area kFarLeft = {0, 51, 5, 54};
  Viewer viewer(practice({{"revs_steering_assist", "off"}, {"revs_aspect", "32:9"}}));
  EXPECT_EQ(viewer.count(kWhite, kFarLeft), 0);
  viewer.play("hold pad.b; wait until &0B07 != 0; release all; wait 10");
  EXPECT_GT(viewer.count(kWhite, kFarLeft), 200);
  viewer.wait_for_cockpit();
  EXPECT_EQ(viewer.count(kWhite, kFarLeft), 0);
}

TEST(EnhancedView, KeepsRoadUnderTheCarAndSkyAboveItThroughARaceOverHills) {
  Viewer viewer(race({{"revs_track", "brands_hatch"}, {"revs_resolution", "240"}}));
  viewer.play("hold pad.b; wait until &04C7 == 1");
  for (int look = 0; look < 100; ++look) {
    viewer.run(9);
    EXPECT_GT(viewer.count(kBlack, {30, 68, 70, 75}), 200) << viewer.frame();
    EXPECT_TRUE(viewer.is_all(kBlue, kSky)) << viewer.frame();
  }
}

// The game rubs the bar out before it draws it again, and at its own pace a frame may end between.
TEST(EnhancedView, NeverCatchesTheDialsHalfDrawn) {
  Viewer viewer(practice({{"revs_pace", "original"}, {"revs_resolution", "240"}}));
  viewer.play("tap pad.a; wait 50");
  std::set<int> sizes;
  for (int frame = 0; frame < 200; ++frame) sizes.insert(viewer.count(kWhite, {20, 88, 80, 91}));
  EXPECT_EQ(sizes.size(), 1U);
  EXPECT_GT(*sizes.begin(), 0);
}

TEST(EnhancedView, ShowsTheGamesPagesAtEverySize) {
  Rig rig(Options{{"revs_track", "silverstone"}});
  rig.wait_for_page("WHAT NOW?");
  for (const char* lines : {"240", "480", "720", "1080"}) {
    rig.set_option("revs_resolution", lines);
    EXPECT_GT(count_pixels(rig.look(), kRed, {30, 0, 70, 15}), 0) << lines;
    EXPECT_GT(count_pixels(rig.picture(), kWhite, {0, 94, 70, 100}), 0)
        << "the legend, at " << lines;
  }
}

}  // namespace
}  // namespace stand_in::view_test
