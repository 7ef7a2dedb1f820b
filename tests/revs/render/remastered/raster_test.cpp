#include <gtest/gtest.h>

#include <random>
#include <set>

#include "revs/render/remastered/display_list.hpp"
#include "revs/render/remastered/reciprocal.hpp"
#include "tests/support/viewer.hpp"

namespace revs::remastered::raster_test {
namespace {

using support::Image;

constexpr Pixel kWhite = 0xFFFF;

template <class Draw>
Image painted(int samples, Draw draw) {
  Image image(64, 48);
  DisplayList list;
  list.begin(image.picture(), samples);
  list.polygon({{0, 0}, {1024, 0}, {1024, 768}, {0, 768}}, 0);
  list.end_layer();
  draw(list);
  list.paint();
  return image;
}

// Glass that is painted twice is lighter, and a crack is darker.
TEST(RemasteredRaster, PolygonsThatShareEdgesCoverEachSampleOnce) {
  std::mt19937 random(1985);
  const auto within = [&random](int size) { return static_cast<i32>(random() % size); };
  for (int round = 0; round < 150; ++round) {
    const ScreenPoint hub = {within(1024), within(768)};
    const std::array<ScreenPoint, 8> rim = {{{-900, -700},
                                             {within(1024), -700},
                                             {2000, -700},
                                             {2000, within(768)},
                                             {2000, 1500},
                                             {within(1024), 1500},
                                             {-900, 1500},
                                             {-900, within(768)}}};
    const Image image = painted(1 << round % 3, [&](DisplayList& list) {
      for (std::size_t i = 0; i < rim.size(); ++i)
        list.polygon({hub, rim[i], rim[(i + 1) % rim.size()]}, kWhite, Paint::kHalfOpaque);
    });
    ASSERT_NE(image.at(0, 0), 0);
    ASSERT_EQ(image.count(image.at(0, 0)), 64 * 48) << "round " << round;
  }
}

TEST(RemasteredRaster, ATriangleCoversItsAreaAndSmoothingAddsShades) {
  for (const int samples : {1, 2, 4}) {
    const Image image = painted(samples, [](DisplayList& list) {
      list.polygon({{100, 50}, {950, 210}, {300, 720}}, kWhite);
    });
    double covered = 0;
    for (const Pixel pixel : image.pixels) covered += (pixel >> 11) / 31.0;
    EXPECT_NEAR(covered, (850 * 670 - 160 * 200) / 2.0 / 256, 5);
    EXPECT_EQ(std::set<Pixel>(image.pixels.begin(), image.pixels.end()).size() > 2, samples > 1);
  }
}

// The picture is tall enough for several bands, and the fan reaches far beyond its sides.
TEST(RemasteredRaster, SharedEdgesLeaveNoCrackBetweenBandsOrOutsideTheWindow) {
  std::mt19937 random(1986);
  for (int round = 0; round < 30; ++round) {
    const i32 far = 10'000 << round % 15;
    const auto along = [&] { return static_cast<i32>(random() % (2 * far)) - far; };
    const ScreenPoint hub = {static_cast<i32>(random() % 640), static_cast<i32>(random() % 4800)};
    const std::array<ScreenPoint, 8> rim = {{{-far, -far},
                                             {along(), -far},
                                             {far, -far},
                                             {far, along()},
                                             {far, far},
                                             {along(), far},
                                             {-far, far},
                                             {-far, along()}}};
    Image image(40, 300);
    DisplayList list;
    list.begin(image.picture(), 1 << round / 10);
    list.polygon({{0, 0}, {640, 0}, {640, 4800}, {0, 4800}}, 0);
    for (std::size_t i = 0; i < rim.size(); ++i)
      list.polygon({hub, rim[i], rim[(i + 1) % rim.size()]}, kWhite, Paint::kHalfOpaque);
    list.paint();
    ASSERT_NE(image.at(0, 0), 0);
    ASSERT_EQ(image.count(image.at(0, 0)), 40 * 300) << "round " << round;
  }
}

TEST(RemasteredRaster, ASpanOfAnyLengthIsFilledAndItsNeighboursAreNot) {
  for (int width = 1; width <= 200; ++width) {
    for (const Paint paint : {Paint::kSolid, Paint::kHalfOpaque}) {
      Image image(203, 2);
      DisplayList list;
      list.begin(image.picture(), 1);
      list.polygon({{0, 0}, {4000, 0}, {4000, 32}, {0, 32}}, 0);
      const i32 right = kPixel * (3 + width);
      list.polygon({{48, 0}, {right, 0}, {right, 32}, {48, 32}}, kWhite, paint);
      list.paint();
      ASSERT_EQ(image.count(0), 2 * (203 - width));
      ASSERT_EQ(image.crop(3, 0, width, 2).count(image.at(3, 0)), 2 * width);
    }
  }
}

// What is trimmed off a box must be within a cell of what was covered, and nearer things stay.
TEST(RemasteredOcclusion, HidesOnlyWhatIsWellBehindAndInsideWhatCoversIt) {
  const auto box = [](int left, int top, int right, int bottom) {
    return ScreenBox{{kPixel * left, kPixel * top}, {kPixel * right, kPixel * bottom}};
  };
  Occlusion occlusion;
  occlusion.begin({0, 0, 854, 480}, kPixel * 200);
  occlusion.cover(box(100, 150, 200, 200), 50'000);
  occlusion.cover_below({0, kPixel * 198}, {kPixel * 400, kPixel * 190}, 90'000);
  occlusion.finish();
  const auto shows = [&](ScreenBox place, i32 depth) { return occlusion.trim(place, depth); };
  EXPECT_FALSE(shows(box(110, 160, 190, 190), 70'000));
  EXPECT_FALSE(shows(box(110, 160, 190, 190), 900'000));
  EXPECT_TRUE(shows(box(110, 160, 190, 190), 50'000));
  EXPECT_TRUE(shows(box(99, 160, 190, 190), 70'000));
  EXPECT_TRUE(shows(box(110, 160, 201, 190), 70'000));
  EXPECT_TRUE(shows(box(110, 149, 190, 190), 70'000));
  // The two together hide what neither does alone.
  EXPECT_TRUE(shows(box(110, 160, 190, 470), 70'000));
  EXPECT_FALSE(shows(box(110, 160, 190, 470), 110'000));

  ScreenBox tall = box(110, 20, 190, 470);
  ASSERT_TRUE(occlusion.trim(tall, 110'000));
  EXPECT_EQ(tall.least.y, kPixel * 20);
  EXPECT_NEAR(tall.most.y, kPixel * 151, kPixel);
}

TEST(RemasteredReciprocal, MultiplyingGivesExactlyWhatDividingDoes) {
  for (u32 value = 1; value < 1U << 31; value += value / 4096 + 1)
    ASSERT_EQ(reciprocal_by_multiplying(value), UINT32_MAX / value) << value;
}

TEST(RemasteredRaster, NearerGroupsAndLaterLayersAreOnTop) {
  const Image image = painted(1, [](DisplayList& list) {
    const auto band = [&list](i32 left, Pixel colour, i32 depth) {
      list.polygon({{left, 0}, {1024, 0}, {1024, 768}, {left, 768}}, colour);
      list.end_group(depth);
    };
    band(512, 3, 1000);
    band(0, 1, 900'000);
    band(256, 2, 20'000);
    list.end_layer();
    band(768, 4, 500'000);
  });
  for (int quarter = 0; quarter < 4; ++quarter) EXPECT_EQ(image.at(16 * quarter, 9), quarter + 1);
}

TEST(RemasteredRaster, AHugePolygonFillsItsWindowAndNoMore) {
  constexpr i32 kFar = 1 << 28;
  for (const int samples : {1, 4}) {
    const Image image = painted(samples, [](DisplayList& list) {
      list.set_window({5, 7, 30, 20});
      list.polygon({{-kFar, -kFar}, {kFar, -kFar}, {0, kFar}}, kWhite);
    });
    EXPECT_EQ(image.crop(5, 7, 25, 13).count(kWhite), 25 * 13);
    EXPECT_EQ(image.count(0), 64 * 48 - 25 * 13);
  }
}

TEST(RemasteredRaster, ShadowsFallOnlyOnTheGroundAndNeverDeepen) {
  const auto under = [](Pixel colour, int shadows) {
    return painted(1,
                   [=](DisplayList& list) {
                     for (int layer = 0; layer <= shadows; ++layer)
                       list.polygon({{0, 0}, {1024, 0}, {0, 768}}, layer == 0 ? colour : kSkyLight,
                                    layer == 0 ? Paint::kSolid : Paint::kShadow);
                   })
        .at(3, 3);
  };
  const Pixel grey = ground_pixel(0x808080);
  EXPECT_EQ(under(grey, 1) >> 11, (grey >> 11) * 5 / 8);
  EXPECT_EQ(under(grey, 3), under(grey, 1));
  EXPECT_EQ(under(solid_pixel(0x808080), 1), solid_pixel(0x808080));
}

}  // namespace
}  // namespace revs::remastered::raster_test
