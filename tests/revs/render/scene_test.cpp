// The renderer on a circuit of our own, against the projection worked out in floating point.
#include <gtest/gtest.h>

#include <cmath>

#include "tests/support/made_up_scene.hpp"
#include "tests/support/viewer.hpp"

namespace {

using revs::Aspect;
using revs::kUnit;
using revs::Layout;
using support::Image;
using support::MadeUpScene;
namespace colour = revs::colour;

constexpr Layout kWide = Layout::of(Aspect::k21To9, 480);

Image picture_of(MadeUpScene& scene, const Layout& layout = kWide) {
  Image image(layout.width, layout.height, colour::kMagenta);
  scene.draw(layout, image.picture());
  return image;
}

struct Extent {
  int left = 1 << 30;
  int right = -1;
  int top = 1 << 30;
  int bottom = -1;
};

Extent extent_of(const Image& image, emu::Pixel wanted) {
  Extent e;
  for (int y = 180; y < 400; ++y) {
    const emu::Pixel* row = &image.pixels[static_cast<std::size_t>(y) * image.width];
    for (int x = 0, width = image.width; x < width; ++x) {
      if (row[x] != wanted) continue;
      e = {std::min(e.left, x), std::max(e.right, x + 1), std::min(e.top, y), y + 1};
    }
  }
  return e;
}

TEST(WorldRenderer, LayoutsHaveTheirRatiosAndWholePixels) {
  EXPECT_EQ(Layout::of(Aspect::k16To9, 1080).width, 1920);
  EXPECT_EQ(Layout::of(Aspect::k16To9, 480).width, 854);
  EXPECT_EQ(Layout::of(Aspect::k3To2, 480).width, 720);
  for (const int lines : {240, 480, 720, 1080}) {
    const Layout layout = Layout::of(Aspect::k4To3, lines);
    EXPECT_EQ(layout.x(0), 0);
    EXPECT_EQ(layout.x(160), lines * 4 / 3);
    EXPECT_GE(layout.y(0), 0);
  }
}

TEST(WorldRenderer, ASignIsWhereTheGamesFormulaPutsItAndOfItsSize) {
  MadeUpScene scene;
  scene.circuit->add_sign({{400 * kUnit, 300 * kUnit, 500 * kUnit}, 7});
  const Extent sign = extent_of(picture_of(scene), colour::kRed);

  const double distance = std::hypot(400, 500);
  const double column = 80 + std::atan2(400, 500) * 32768 / M_PI / 64;  // beyond the game's 160
  const double line = 60 + 32 * (300 - 172) / distance;
  EXPECT_NEAR((sign.left + sign.right) / 2.0, kWide.x(0) + 4 * column, 1);
  EXPECT_NEAR((sign.top + sign.bottom) / 2.0, kWide.y(160) - 2 * line, 1.5);
  EXPECT_NEAR(sign.bottom - sign.top, 2 * 8192 / distance, 1);
  EXPECT_NEAR(sign.right - sign.left, 4 * 8192 / distance / 2, 1);
}

void expect_no_jump_at_the_old_edge(MadeUpScene& scene) {
  scene.camera.yaw = static_cast<emu::u16>(-3500);
  const Extent first = extent_of(picture_of(scene), colour::kRed);
  ASSERT_LT(first.right, kWide.x(160));
  Extent last = first;
  for (int step = 0; step < 24; ++step) {
    scene.camera.yaw -= 128;  // eight pixels
    const Extent next = extent_of(picture_of(scene), colour::kRed);
    EXPECT_NEAR(next.left, last.left + 8, 1);
    EXPECT_NEAR(next.right, last.right + 8, 1);
    EXPECT_EQ(next.top, first.top);
    last = next;
  }
  EXPECT_GT(last.left, kWide.x(160));
}

TEST(WorldRenderer, ASignCrossesTheOldEdgeWithoutAJump) {
  MadeUpScene scene;
  scene.circuit->add_sign({{0, 200 * kUnit, 600 * kUnit}, 7});
  expect_no_jump_at_the_old_edge(scene);
}

TEST(WorldRenderer, ACarCrossesTheOldEdgeWithoutAJump) {
  MadeUpScene scene;
  scene.add_car({4 * 256, 2048});
  expect_no_jump_at_the_old_edge(scene);
}

TEST(WorldRenderer, ACarAlongsideShowsBeyondTheOldEdge) {
  MadeUpScene scene;
  scene.add_car({100, 1000});
  EXPECT_EQ(picture_of(scene, Layout::of(Aspect::k4To3, 480)).count(colour::kRed), 0);
  EXPECT_GT(picture_of(scene).count(colour::kRed), 2000);
}

TEST(WorldRenderer, ANearCarHidesAFarOne) {
  MadeUpScene scene;
  scene.add_car({256, 2048});
  scene.add_car({3 * 256, 2048});
  scene.cars[1].kind = revs::CarKind::kPlayer;
  scene.cars[1].driver = 0;  // the yellow one
  EXPECT_EQ(picture_of(scene).count(colour::kYellow), 0);
  scene.cars.erase(scene.cars.begin());
  EXPECT_GT(picture_of(scene).count(colour::kYellow), 500);
}

TEST(WorldRenderer, ACrestHidesTheRoadAndTheCarBehindIt) {
  for (const int drop : {0, 60}) {
    MadeUpScene scene([drop](int n) { return n > 8 && n < 200 ? -drop * std::min(n - 8, 30) : 0; });
    scene.add_car({22 * 256, 2048});
    const Image image = picture_of(scene);
    EXPECT_EQ(image.count(colour::kRed) > 0, drop == 0);
    // On the level, the road bends away through this pixel; and beside the crest there is grass.
    EXPECT_EQ(image.at(kWide.width / 2 + 100, kWide.y(102)),
              drop == 0 ? colour::kBlack : colour::kGreen);
    EXPECT_EQ(image.at(kWide.width / 2 + 240, kWide.y(108)), colour::kGreen);
  }
}

TEST(WorldRenderer, TheRoadUnderTheCarHasNoCracksWhicheverWayItFaces) {
  MadeUpScene scene;
  for (int step = 0; step < 40; ++step) {
    scene.stand_at(step * 77);
    scene.camera.yaw = static_cast<emu::u16>(step * 1709);
    const Image near = picture_of(scene).crop(0, kWide.y(145), kWide.width, 40);
    ASSERT_EQ(near.count(colour::kBlack), near.width * near.height) << "step " << step;
  }
}

TEST(WorldRenderer, EveryPixelIsDrawnAtEverySize) {
  MadeUpScene scene;
  for (const int lines : {240, 1080}) {
    EXPECT_EQ(picture_of(scene, Layout::of(Aspect::k32To9, lines)).count(colour::kMagenta), 0);
  }
}

TEST(CockpitSides, AreOneRunFromTheEdgeInEveryRow) {
  for (int row = revs::kSideFirstRow; row < Layout::kRows; ++row) {
    int out = 0;
    while (revs::cockpit_side(out, row, false)) ++out;
    EXPECT_GT(out, 0) << "row " << row;
    EXPECT_LT(out, revs::kSideColumns) << "row " << row;
    for (; out < revs::kSideColumns; ++out) EXPECT_FALSE(revs::cockpit_side(out, row, false));
  }
}

}  // namespace
