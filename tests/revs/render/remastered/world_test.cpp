// The remastered view of circuits of our own.
#include <gtest/gtest.h>

#include "revs/render/remastered/renderer.hpp"
#include "revs/replay/builtin_circuit.hpp"
#include "revs/replay/demonstration.hpp"
#include "tests/revs/render/remastered/clearance.hpp"
#include "tests/support/made_up_scene.hpp"
#include "tests/support/viewer.hpp"

namespace revs::remastered::world_test {
namespace {

using support::Image;

/// The player stands on the made-up ring, ten segments before the line.
class RemasteredWorld : public testing::Test {
 protected:
  static constexpr int kHere = (support::MadeUpScene::kLength - 10) * CarPlace::kSegment;

  RemasteredWorld() { scene_.stand_at(kHere); }

  /// `ahead` is in 256ths of a segment.
  static SceneCar rival(int ahead, int across, int driver = 3) {
    return {CarKind::kRival, driver, {kHere + ahead, static_cast<i16>(across)}, 0, {}};
  }
  SceneCar free_car(CarKind kind, int ahead) {
    scene_.stand_at(kHere + ahead);
    FreeCar car;
    car.eye = scene_.camera.position;
    car.yaw = scene_.camera.yaw;
    car.skid_marks = kind == CarKind::kGhost ? nullptr : &trail_;
    car.since_tick = kWhole;
    return {kind, 19, {kHere + ahead, 2048}, 0, speed_, car};
  }

  Image look(CameraMount camera, std::initializer_list<SceneCar> others = {}) {
    Scene field = {*scene_.circuit, artwork_, scene_.tick};
    field.since_crash = since_crash_;
    field.line = line_.get();
    field.add(free_car(CarKind::kPlayer, 0));
    for (const SceneCar& runner : others) field.add(runner);
    Image image(426, 240);
    renderer_.draw(field, camera, settings_, image.picture());
    return image;
  }

  support::MadeUpScene scene_;
  Artwork artwork_;
  SkidMarks trail_;
  Speed speed_;
  std::unique_ptr<RacingLine> line_ = std::make_unique<RacingLine>();
  std::optional<Fraction> since_crash_;
  OutputSettings settings_;
  Renderer renderer_;
};

/// The pixels that differ, and the box round them.
struct Change {
  Change(const Image& one, const Image& other) {
    for (int i = 0; i < one.width * one.height; ++i) {
      if (one.pixels[i] == other.pixels[i]) continue;
      ++count;
      left = std::min(left, i % one.width);
      right = std::max(right, i % one.width);
      top = std::min(top, i / one.width);
      bottom = std::max(bottom, i / one.width);
    }
  }

  int count = 0;
  int left = INT32_MAX;
  int right = -1;
  int top = INT32_MAX;
  int bottom = -1;
};

TEST(RemasteredScenery, StandsClearOfTheRoadOnUnknownCircuits) {
  const auto home = std::make_unique<Circuit>();
  lay_builtin_circuit(*home);
  EXPECT_GT(support::least_clearance(*home), kMetre);
  const support::MadeUpScene hilly([](int segment) { return sine(segment * 655) / 30; });
  EXPECT_GT(support::least_clearance(*hilly.circuit), kMetre);
}

TEST(RemasteredCars, EveryModelIsTheSizeOfAFormula3CarAndFitsItsBuffers) {
  std::size_t finer = SIZE_MAX;
  for (const CarDetail detail : {kNearCar, kMiddleCar, kFarCar}) {
    const CarModel model = make_car_model(detail);
    EXPECT_LE(model.size(), 32U);
    Point least;
    Point most;
    std::size_t faces = 0;
    for (const CarPart& part : model) {
      EXPECT_LE(part.mesh.vertices.size(), Mesh::kMostVertices);
      faces += part.mesh.faces.size();
      for (const Point& vertex : part.mesh.vertices) {
        const Point place = vertex + part.hub;
        least = {std::min(least.x, place.x), 0, std::min(least.z, place.z)};
        most = {std::max(most.x, place.x), 0, std::max(most.z, place.z)};
      }
    }
    EXPECT_NEAR(most.x - least.x, 1620, 60);
    EXPECT_NEAR(most.z - least.z, 3800, 200);
    EXPECT_LT(faces, std::exchange(finer, faces));
  }
}

// The nose camera's focal length is 1.05 of the picture's height, and it is 0.6 m ahead of the eye.
TEST_F(RemasteredWorld, ARivalIsAsWideAsPerspectiveSays) {
  const Image alone = look(CameraMount::kNose);
  const Change car(alone, look(CameraMount::kNose, {rival(512, 2048)}));
  const double rear_axle = 2 * 4.56 - 0.6 + 0.63;
  // Its shadow adds a little to one side.
  EXPECT_NEAR(car.right - car.left, 1.05 * 240 * 1.62 / rear_axle + 8, 10);
}

TEST_F(RemasteredWorld, EachDriverHasALiveryOfTheirOwn) {
  std::vector<Image> seen;
  for (int driver = 0; driver < kDrivers; ++driver) {
    const Image image = look(CameraMount::kNose, {rival(400, 2048, driver)});
    for (const Image& other : seen) EXPECT_GT(Change(image, other).count, 200) << driver;
    seen.push_back(image);
  }
}

TEST_F(RemasteredWorld, ACarBehindShowsInTheMirrorOnItsOwnSide) {
  const Image alone = look(CameraMount::kCockpit);
  const Change left(alone, look(CameraMount::kCockpit, {rival(-600, 3600)}));
  const Change right(alone, look(CameraMount::kCockpit, {rival(-600, 400)}));
  EXPECT_GT(std::min(left.count, right.count), 15);
  EXPECT_LT(left.right, 426 / 4);
  EXPECT_GT(right.left, 426 * 3 / 4);
  EXPECT_GT(std::min(left.top, right.top), 240 * 2 / 3);
}

TEST_F(RemasteredWorld, TheGhostIsSeeThrough) {
  const SceneCar ghost = free_car(CarKind::kGhost, 400);
  const SceneCar hidden = rival(800, 2048);
  const Change past_ghost(look(CameraMount::kNose, {ghost}),
                          look(CameraMount::kNose, {ghost, hidden}));
  const SceneCar solid = free_car(CarKind::kPlayer, 400);
  const Change past_car(look(CameraMount::kNose, {solid}),
                        look(CameraMount::kNose, {solid, hidden}));
  EXPECT_GT(Change(look(CameraMount::kNose), look(CameraMount::kNose, {ghost})).count, 500);
  EXPECT_GT(past_ghost.count, 2 * past_car.count + 10);
}

TEST_F(RemasteredWorld, TheGantryShowsTheGamesLights) {
  settings_.detail = Detail::kLow;
  const auto lit = [this](Timing::Lights lights) {
    scene_.tick.timing.lights = lights;
    const Image image = look(CameraMount::kNose);
    std::pair<int, int> red_and_green;
    for (const Pixel pixel : image.crop(130, 50, 200, 50).pixels) {
      red_and_green.first += pixel >> 11 >= 30 && (pixel >> 5 & 63) < 20 ? 1 : 0;
      red_and_green.second += pixel >> 11 < 10 && (pixel >> 5 & 63) >= 60 ? 1 : 0;
    }
    return red_and_green;
  };
  const auto [red, green] = lit(Timing::Lights::kUnlit);
  EXPECT_GT(lit(Timing::Lights::kStop).first, red + 50);
  EXPECT_EQ(lit(Timing::Lights::kStop).second, green);
  EXPECT_GT(lit(Timing::Lights::kGo).second, green + 50);
  EXPECT_EQ(lit(Timing::Lights::kGo).first, red);
}

TEST_F(RemasteredWorld, OnlyTyresThatSlideLeaveMarks) {
  const Image clean = look(CameraMount::kChase);
  const auto after_driving = [this](bool sliding) {
    trail_ = {};
    for (int ahead = -400; ahead <= 0; ahead += 100) {
      Tick tick;
      scene_.stand_at(kHere + ahead);
      tick.pose.camera = scene_.camera;
      tick.pose.cars[0].along = kHere + ahead;
      tick.car.speed = speed_steps(20);
      tick.car.rear_skids = sliding;
      trail_.record(tick, false);
    }
    return look(CameraMount::kChase);
  };
  EXPECT_TRUE(after_driving(false) == clean);
  const Change marks(clean, after_driving(true));
  EXPECT_GT(marks.count, 300);
  EXPECT_GT(marks.top, 240 / 2);
}

TEST_F(RemasteredWorld, ACrashJarsTheViewAndRaisesDustThatSettles) {
  const Image before = look(CameraMount::kChase);
  since_crash_ = Fraction{300};
  EXPECT_LT(Change(before, look(CameraMount::kChase)).top, 240 / 4);
  since_crash_ = Fraction::wholes(8);
  const Change dust(before, look(CameraMount::kChase));
  EXPECT_GT(dust.count, 300);
  EXPECT_GT(dust.top, 240 / 4);
  since_crash_ = Fraction::wholes(20);
  EXPECT_TRUE(look(CameraMount::kChase) == before);
}

// The ring's radius is 290 m, which is no corner, but cannot be taken at 200 mph.
TEST_F(RemasteredWorld, TheRacingLineIsGreenOrRedByTheCarsSpeed) {
  line_->lay(*scene_.circuit);
  for (const int steps : {20, 110}) {
    speed_ = speed_steps(steps);
    settings_.line = LineShown::kOff;
    const Image bare = look(CameraMount::kChase);
    settings_.line = LineShown::kCorners;
    EXPECT_TRUE(look(CameraMount::kChase) == bare);
    settings_.line = LineShown::kFull;
    const Image lined = look(CameraMount::kChase);
    int redness = 0;
    for (std::size_t i = 0; i < bare.pixels.size(); ++i) {
      const Pixel pixel = lined.pixels[i];
      if (pixel != bare.pixels[i]) redness += pixel >> 11 > (pixel >> 6 & 31) ? 1 : -1;
    }
    const Change line(bare, lined);
    EXPECT_GT(line.top, 240 * 4 / 10);
    EXPECT_GT(redness * (steps > 100 ? 1 : -1), line.count * 9 / 10);
  }
}

// A pixel that was left out would keep what was there before.
TEST(RemasteredPicture, IsWholeAndOwesNothingToEarlierOnes) {
  Demonstration demonstration;
  Renderer used;
  for (int round = 0; round < 24; ++round) {
    const Scene field = demonstration.scene(nullptr, Cycles{round} * 7'300'000);
    const Layout layout = Layout::of(static_cast<Aspect>(round % 6), round % 5 == 0 ? 480 : 240);
    OutputSettings settings;
    settings.detail = static_cast<Detail>(round % 3);
    const auto draw = [&](Renderer& renderer, Pixel before) {
      Image image(layout.width, layout.height, before);
      if (round % 4 == 3) {
        renderer.broadcast(field, ReplayCamera::kTelevision, settings, image.picture());
      } else {
        renderer.draw(field, static_cast<CameraMount>(round % 4), settings, image.picture());
      }
      return image;
    };
    Renderer fresh;
    EXPECT_TRUE(draw(used, 0) == draw(fresh, 0xFFFF)) << "round " << round;
  }
}

}  // namespace
}  // namespace revs::remastered::world_test
