#include <gtest/gtest.h>

#include <random>
#include <set>

#include "revs/render/remastered/display_list.hpp"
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
                       list.polygon({{0, 0}, {1024, 0}, {0, 768}}, colour,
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
