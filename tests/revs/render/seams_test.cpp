// No grass shows through the road.
#include <gtest/gtest.h>

#include "revs/race/look.hpp"
#include "tests/revs/render/road_scan.hpp"
#include "tests/support/cockpit.hpp"
#include "tests/support/made_up_scene.hpp"

namespace revs::seams_test {
namespace {

using support::Image;

/// Draws the road alone on grass, and counts the faults.
class Easel {
 public:
  explicit Easel(int lines)
      : layout_(Layout::of(Aspect::k16To9, lines)), image_(layout_.width, layout_.height) {}

  int lines() const { return layout_.height; }

  int cracks(const Circuit& circuit, const Camera& camera) {
    const Projection projection(layout_, camera);
    clear();
    road_->look(circuit, projection);
    road_->draw(circuit, projection, 0, *painter_);
    const int step = 6 * layout_.pixel_width;
    return noted(support::RoadScan(circuit, camera).cracks(image_, layout_, step));
  }

 private:
  void clear() {
    fill_pixels(image_.pixels.data(), image_.width * image_.height, colour::kGreen);
    painter_->begin(image_.picture());
  }

  int noted(int faults) const {
    if (faults > 0) image_.keep("seam-" + std::to_string(lines()));
    return faults;
  }

  Layout layout_;
  Image image_;
  std::unique_ptr<Road> road_ = std::make_unique<Road>();
  std::unique_ptr<Painter> painter_ = std::make_unique<Painter>();
};

std::array<Easel, 3> easels() { return {Easel(240), Easel(480), Easel(1080)}; }

class SeamsOverLaps : public testing::TestWithParam<int> {};

TEST_P(SeamsOverLaps, AreNotInTheRoad) {
  SKIP_WITHOUT_DISC(support::Cockpit::kDisc);
  const PlaySettings settings = support::Cockpit::practice(static_cast<TrackId>(GetParam()));
  support::Cockpit car(settings);
  support::TestDriver driver(settings);
  auto all = easels();
  std::vector<int> cracked;
  const auto scan = [&] {
    if (car.frames % 5 != 0) return false;
    const Outlook view = look(car.session.race(), 0, true, nullptr);
    for (Easel& easel : all) {
      if (easel.cracks(view.circuit, view.camera) > 0) cracked.push_back(car.frames);
    }
    return view.tick.progress[view.tick.backdrop.player].lap == 2;
  };
  EXPECT_TRUE(car.drive_until(driver, scan, 15'000));
  EXPECT_EQ(cracked, std::vector<int>{});
}

INSTANTIATE_TEST_SUITE_P(EveryTrack, SeamsOverLaps, testing::Range(0, 6));

void expect_no_cracks(support::MadeUpScene& scene, int stride) {
  for (Easel& easel : easels()) {
    for (int step = 0; step < 250; ++step) {
      scene.stand_at(step * stride);
      scene.camera.yaw += static_cast<u16>(step * 331 % 3000);
      scene.camera.pitch = step * 53 % kLine;
      scene.camera.horizon = 15 * kLine;
      ASSERT_EQ(easel.cracks(*scene.circuit, scene.camera), 0)
          << easel.lines() << " lines, step " << step;
    }
  }
}

TEST(Seams, AreNotInABend) {
  support::MadeUpScene scene;
  expect_no_cracks(scene, 409);
}

TEST(Seams, AreNotInAStraight) {
  support::MadeUpScene scene;
  for (int segment = 0; segment < 80; ++segment) {
    const i32 z = segment * kSegmentLength;
    scene.circuit->set_segment(segment, {150 * kUnit, 0, z}, {-150 * kUnit, 0, z}, 0);
  }
  expect_no_cracks(scene, 7);
}

TEST(Seams, AreNotBetweenACrestAndTheRoadBeyond) {
  support::MadeUpScene scene([](int n) { return 500 * sine(n * kTurn / 40) >> kSineBits; });
  expect_no_cracks(scene, 409);
}

TEST(Painter, FillsAnOutlineThatWaversAlongARow) {
  std::vector<ScreenPoint> outline = {{1600, 0}, {-1600, 0}};
  for (int i = 0; i <= 20; ++i) outline.push_back({160 * i - 1600, i % 2 == 0 ? 41 : 39});
  Image image(200, 4);
  const auto painter = std::make_unique<Painter>();
  painter->begin(image.picture());
  painter->polygon(outline, colour::kRed);
  EXPECT_EQ(image.crop(0, 2, 200, 1).count(colour::kRed), 100);
}

}  // namespace
}  // namespace revs::seams_test
