// No grass shows through the road, and nothing shows through a car.
#include <gtest/gtest.h>

#include <cstring>

#include "revs/race/live_scene.hpp"
#include "tests/revs/render/road_scan.hpp"
#include "tests/support/cockpit.hpp"
#include "tests/support/made_up_scene.hpp"

namespace revs::seams_test {
namespace {

using support::Image;

/// Draws the road alone, or a car alone, on grass, and counts the faults.
class TestView {
 public:
  explicit TestView(int lines)
      : layout_(Layout::of(Aspect::k16To9, lines)), image_(layout_.width, layout_.height) {}

  int lines() const { return layout_.height; }

  int cracks(const Circuit& circuit, const Camera& camera) {
    const Projection projection(layout_, camera);
    clear();
    road_->project(circuit, projection);
    road_->draw(circuit, projection, 0, *painter_);
    const int step = 6 * layout_.pixel_width;
    return noted(support::RoadScan(circuit, camera).cracks(image_, layout_, step));
  }

  /// Each part is a pile of blocks, so no column of its picture can have a hole.
  int seams(const Shapes& shapes, const Car& car, const Camera& camera) {
    int count = 0;
    for (const int part : {kFrontTyres, kBodyAndHelmet, kRearTyres, kRearWing}) {
      Shapes alone;
      alone[part] = shapes[part];
      draw(alone, car, camera);
      count += noted(thin_runs(colour::kGreen));
    }
    return count;
  }

  void draw(const Shapes& shapes, const Car& car, const Camera& camera) {
    const Projection projection(layout_, camera);
    clear();
    draw_car(car, Projection::sight(projection.from_eye(car.position + kShapeLift)), shapes,
             projection, *painter_);
  }

  /// Counts the runs of a colour, down a column, that are one or two pixels long, and not at its
  /// ends.
  int thin_runs(Pixel wanted) const {
    const int width = image_.width;
    int count = 0;
    for (int y = 1; y < image_.height - 2; ++y) {
      const Pixel* row = &image_.pixels[static_cast<std::size_t>(y) * width];
      for (int left = 0; left < width; left += 32) {
        const int end = left + 32 < width ? left + 32 : width;
        if (std::memcmp(row + left, row + left - width, (end - left) * sizeof(Pixel)) == 0)
          continue;
        for (int x = left; x < end; ++x) {
          if (row[x] == wanted && row[x - width] != wanted &&
              (row[x + width] != wanted || row[x + 2 * width] != wanted))
            ++count;
        }
      }
    }
    return count;
  }

  const Image& image() const { return image_; }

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

std::array<TestView, 3> test_views() { return {TestView(240), TestView(480), TestView(1080)}; }

/// A red car, in a different place near the eye and at a different angle for each number.
Car car_near(const Camera& camera, int number) {
  const int bearing = camera.yaw + number * 2731 % 14000 - 7000;
  const int heading = camera.yaw + (number % 3 == 0 ? number * 9973 : number * 577 % 4000 - 2000);
  const int distance = 85 + number * 37 % (number % 4 == 0 ? 900 : 150);
  const Vector way = Vector{sine(bearing), 0, cosine(bearing)}.scaled(distance * kUnit, kSineBits);
  Vector direction = Vector{sine(heading), 0, cosine(heading)}.scaled(kSegmentLength, kSineBits);
  direction.y = (number % 7 - 3) * 12 * kUnit;
  return {camera.position + way - Vector{0, kEyeHeight, 0}, direction, CarKind::kRival, 1};
}

class SeamsOverLaps : public testing::TestWithParam<int> {};

TEST_P(SeamsOverLaps, AreInNeitherRoadNorCar) {
  SKIP_WITHOUT_DISC(support::Cockpit::kDisc);
  const PlaySettings settings = support::Cockpit::practice(support::nth_circuit(GetParam()));
  support::Cockpit car(settings);
  support::TestDriver driver(settings);
  auto all = test_views();
  std::vector<int> cracked;
  std::vector<int> seamed;
  const auto scan = [&] {
    if (car.frames % 5 != 0) return false;
    const Scene view = live_scene(car.session.race(), 0, true, nullptr);
    for (TestView& test_view : all) {
      if (test_view.cracks(view.circuit, view.camera) > 0) cracked.push_back(car.frames);
      if (car.frames % 200 != 0) continue;
      const Car other = car_near(view.camera, car.frames / 200 + 100 * GetParam());
      if (test_view.seams(view.artwork.shapes, other, view.camera) > 0)
        seamed.push_back(car.frames);
    }
    return view.tick.progress[view.tick.backdrop.player].lap == 2;
  };
  EXPECT_TRUE(car.drive_until(driver, scan, 15'000));
  EXPECT_EQ(cracked, std::vector<int>{});
  EXPECT_EQ(seamed, std::vector<int>{});
}

INSTANTIATE_TEST_SUITE_P(FirstTrack, SeamsOverLaps, testing::Values(0));
INSTANTIATE_TEST_SUITE_P(SlowOtherTracks, SeamsOverLaps, testing::Range(1, 6));

void expect_no_cracks(support::MadeUpScene& scene, int stride) {
  for (TestView& test_view : test_views()) {
    for (int step = 0; step < 250; ++step) {
      scene.stand_at(step * stride);
      scene.camera.yaw += static_cast<u16>(step * 331 % 3000);
      scene.camera.pitch = step * 53 % kLine;
      scene.camera.horizon = 15 * kLine;
      ASSERT_EQ(test_view.cracks(*scene.circuit, scene.camera), 0)
          << test_view.lines() << " lines, step " << step;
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

TEST(Seams, AreNotInAMadeUpCar) {
  Shapes shapes;
  for (const int part : {kFrontTyres, kBodyAndHelmet, kRearTyres, kRearWing}) {
    shapes[part].add({-40, 40, -30, -12, 0, 2});
    shapes[part].add({-40, -14, -12, -2, 2, 2});
    shapes[part].add({-14, 30, -12, -2, 0, 2});
    shapes[part].add({-20, 20, -2, 5, 2, 0});
    shapes[part].add({-7, 9, 5, 14, 0, 0});
  }
  for (TestView& test_view : test_views()) {
    for (int number = 0; number < 60; ++number)
      ASSERT_EQ(test_view.seams(shapes, car_near({}, number), {}), 0)
          << test_view.lines() << " lines, car " << number;
  }
}

TEST(Seams, LeaveNoDotsOfAFacesEdgeColour) {
  Shapes shapes;
  shapes[kRearTyres].add({-50, 50, -30, -8, 1, 2});
  TestView test_view(480);
  for (int number = 1; number < 200; number += 2) {
    test_view.draw(shapes, car_near({}, number), {});
    ASSERT_EQ(test_view.thin_runs(colour::kWhite), 0) << "car " << number;
  }
}

TEST(Seams, DoNotShowOneBlockThroughTheTopOfAnother) {
  // The white block stands within the red one, so a column can meet it only once.
  Shapes shapes;
  shapes[kRearTyres].add({-50, 50, -30, -12, 1, 1});
  shapes[kRearTyres].add({-45, -25, -28, -4, 2, 2});
  TestView test_view(480);
  for (int number = 1; number < 200; number += 2) {
    test_view.draw(shapes, car_near({}, number), {});
    const Image& image = test_view.image();
    for (int x = 0; x < image.width; x += 3) {
      int runs = 0;
      const Pixel* pixel = &image.pixels[x];
      for (int y = 1; y < image.height; ++y, pixel += image.width) {
        if (pixel[0] != colour::kWhite && pixel[image.width] == colour::kWhite) ++runs;
      }
      ASSERT_LE(runs, 1) << "car " << number << ", column " << x;
    }
  }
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

TEST(Painter, ClosesOnlyTheSeamsOfASolid) {
  const auto painter = std::make_unique<Painter>();
  for (const bool see_through : {false, true}) {
    for (const int gap : {3, 2, 1, 0}) {
      Image image(200, 12);
      painter->begin(image.picture());
      painter->set_see_through(see_through);
      painter->begin_solid();
      painter->box(-300, -5, 30, 4, colour::kRed);
      painter->box(-70, 4 + gap, 300, 20, colour::kRed);
      painter->end_solid(colour::kRed);
      const int area = 130 * 4 + 170 * (8 - gap) + (gap < 3 ? 100 * gap : 0);
      EXPECT_EQ(image.count(colour::kRed), see_through ? area / 2 : area) << gap;
    }
  }
}

}  // namespace
}  // namespace revs::seams_test
