// The remastered view of circuits of our own.
#include <gtest/gtest.h>

#include "revs/circuit/made_tracks.hpp"
#include "revs/circuit/track_plan.hpp"
#include "revs/render/remastered/renderer.hpp"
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
    car.moments = moments_;
    return {kind, 19, {kHere + ahead, 2048}, 0, speed_, car};
  }

  Image look(CameraMount camera, std::initializer_list<SceneCar> others = {}) {
    Scene field = {*scene_.circuit, artwork_, scene_.tick};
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
  Moments moments_;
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
  lay_showcase_circuit(*home);
  EXPECT_GT(support::least_clearance(*home), kMetre);
  const support::MadeUpScene hilly([](int segment) { return sine(segment * 655) / 30; });
  EXPECT_GT(support::least_clearance(*hilly.circuit), kMetre);
}

TEST(RemasteredScenery, IsTheSameHoweverItsBuildingIsSplitOrInterrupted) {
  Demonstration demonstration;
  const Scene scene = demonstration.scene(nullptr, Cycles{7'300'000});
  const support::MadeUpScene other;
  other.circuit->identify(CircuitId::kNone, scene.circuit.checksum() + 1);
  const auto draw = [&scene](Renderer& renderer) {
    Image image(320, 240);
    renderer.draw(scene, CameraMount::kChase, {}, image.picture());
    return image;
  };
  Renderer at_once;
  Renderer split;
  int turns = 1;
  for (; !split.prepare_a_little(scene.circuit); ++turns) split.prepare_a_little(*other.circuit);
  EXPECT_GT(turns, 3);
  EXPECT_LE(turns, 12);
  Renderer unfinished;
  for (int turn = 0; turn < turns / 2; ++turn) unfinished.prepare_a_little(scene.circuit);
  const Image whole = draw(at_once);
  EXPECT_TRUE(draw(split) == whole);
  EXPECT_TRUE(draw(unfinished) == whole);
}

TEST(RemasteredScenery, IsKeptForTheThreeCircuitsLastUsed) {
  const std::vector<support::MadeUpScene> scenes(4);
  for (u32 number = 0; number < 4; ++number)
    scenes[number].circuit->identify(CircuitId::kNone, number);
  Renderer renderer;
  for (const int number : {0, 1, 2, 0, 3}) renderer.prepare(*scenes[number].circuit);
  for (const int number : {0, 2, 3})
    EXPECT_TRUE(renderer.prepare_a_little(*scenes[number].circuit));
  EXPECT_FALSE(renderer.prepare_a_little(*scenes[1].circuit));
}

TEST(RemasteredScenery, HasNoBarrierAcrossTheRoadOfAFigureOfEight) {
  TrackPlan plan;
  const i32 turn = plan_degrees(270) / 240;
  plan.pieces = {{102}, {240, turn}, {102}, {240, -turn}};
  const WrittenTrack written = write_track(plan);
  const auto eight = std::make_unique<Circuit>();
  ASSERT_TRUE(lay_circuit(written.bytes, *eight)) << written.problem;
  const Course course(*eight);
  int gaps = 0;
  for (int station = 0; station < course.size(); ++station) {
    for (const Side side : kSides) {
      const i32 barrier = course[station].roadsides[side].barrier;
      const auto road = course.nearest(course[station].beside(side, barrier));
      gaps += barrier == 0 ? 1 : 0;
      EXPECT_TRUE(barrier == 0 || !road || road->gap > 0) << station;
    }
  }
  EXPECT_GT(gaps, 8);
  EXPECT_LT(gaps, 60);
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

TEST_F(RemasteredWorld, TheGantrysLightsComeOnOneByOne) {
  settings_.detail = Detail::kLow;
  const auto lit = [this](Timing::Lights lights, u8 ticks_to_green) {
    scene_.tick.timing.lights = lights;
    scene_.tick.timing.ticks_to_green = ticks_to_green;
    const Image image = look(CameraMount::kNose);
    std::pair<int, int> red_and_green;
    for (const Pixel pixel : image.crop(130, 50, 200, 50).pixels) {
      red_and_green.first += pixel >> 11 >= 30 && (pixel >> 5 & 63) < 20 ? 1 : 0;
      red_and_green.second += pixel >> 11 < 12 && (pixel >> 5 & 63) >= 60 ? 1 : 0;
    }
    return red_and_green;
  };
  const auto [red, green] = lit(Timing::Lights::kNone, 0);
  int before = red;
  for (const u8 ticks : std::array<u8, 3>{30, 20, 10}) {
    EXPECT_GT(lit(Timing::Lights::kStop, ticks).first, before + 17);
    EXPECT_EQ(lit(Timing::Lights::kStop, ticks).second, green);
    before = lit(Timing::Lights::kStop, ticks).first;
  }
  EXPECT_GT(lit(Timing::Lights::kGo, 0).second, green + 50);
  EXPECT_EQ(lit(Timing::Lights::kGo, 0).first, red);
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

TEST_F(RemasteredWorld, ACrashNeverStandsStillAndEndsInAFade) {
  const Image driving = look(CameraMount::kNose);
  const auto is_black = [](const Image& image) {
    return std::all_of(image.pixels.begin(), image.pixels.end(),
                       [](Pixel pixel) { return (pixel & ~kTakesNoShadow) == 0; });
  };
  Image before = driving;
  for (i32 time = 0; time < kCrashLasts; time += 100) {
    moments_.since_crash = time;
    const Image now = look(CameraMount::kNose);
    EXPECT_GT(Change(before, now).count, 1000) << time;
    EXPECT_TRUE(now == look(CameraMount::kCockpit)) << "every camera steps outside, at " << time;
    before = now;
  }
  moments_.since_crash = kCrashLasts;
  EXPECT_TRUE(is_black(look(CameraMount::kNose)));

  moments_ = {0, true, {}, {}, {}, {}};
  EXPECT_TRUE(is_black(look(CameraMount::kNose)));
  moments_.since_placed = 500;
  EXPECT_TRUE(look(CameraMount::kNose) == driving);
}

TEST_F(RemasteredWorld, SparksFlyOnTheSideOfTheContactAndDieAway) {
  const SceneCar on_the_right = rival(-100, 1400);
  const Image clean = look(CameraMount::kChase, {on_the_right});
  moments_.since_contact = 50;
  const Change sparks(clean, look(CameraMount::kChase, {on_the_right}));
  EXPECT_GT(sparks.count, 30);
  EXPECT_GT(sparks.left + sparks.right, 426);
  moments_.since_contact = 500;
  EXPECT_TRUE(look(CameraMount::kChase, {on_the_right}) == clean);
}

TEST_F(RemasteredWorld, TheGantrySaysFinishAndTheFlagIsOutOnlyOnTheLastLap) {
  scene_.tick.timing.session = Timing::Session::kRace;
  scene_.tick.timing.race_laps = 3;
  const auto on_lap = [this](u8 lap) {
    scene_.tick.progress[0].lap = lap;
    return look(CameraMount::kNose);
  };
  EXPECT_GT(Change(on_lap(0), on_lap(1)).count, 20);
  EXPECT_TRUE(on_lap(1) == on_lap(2));
  const Change flag(on_lap(2), on_lap(3));
  EXPECT_GT(flag.count, 150);
  EXPECT_GT(flag.bottom - flag.top, 25) << "the marshal stands on the ground, under the word";
}

TEST_F(RemasteredWorld, EachLightIsDifferentAndMovesNothing) {
  std::vector<Image> seen;
  Scenery scenery(*scene_.circuit);
  const Point first_tree = scenery.woods.trees()[0].foot;
  for (const Daylight light :
       {Daylight::kMorning, Daylight::kNoon, Daylight::kEvening, Daylight::kMist}) {
    settings_.daylight = light;
    const Image image = look(CameraMount::kChase);
    for (const Image& other : seen) EXPECT_GT(Change(image, other).count, 426 * 240 / 2);
    seen.push_back(image);
    scenery.set_daylight(light);
    EXPECT_EQ(scenery.woods.trees()[0].foot.x, first_tree.x);
  }
  settings_.daylight = Daylight::kMorning;
  EXPECT_TRUE(look(CameraMount::kChase) == seen[0]);
}

// 120 mph is 66 steps of speed, and 11.8 segments a second. A visible change is two steps of
// RGB565's grey, and the near ground is the lowest third of the picture.
TEST_F(RemasteredWorld, AtSpeedATenthOfTheNearGroundChangesInEachFrame) {
  speed_ = speed_steps(66);
  const auto at = [this](int ahead) {
    Scene field = {*scene_.circuit, artwork_, scene_.tick};
    field.add(free_car(CarKind::kPlayer, ahead - 200 * CarPlace::kSegment));
    field.car_list[0].free->chase.pace = speed_;
    Image image(426, 240);
    renderer_.draw(field, CameraMount::kChase, settings_, image.picture());
    return image.crop(0, 160, 426, 80);
  };
  for (const int refresh : {50, 60, 120}) {
    const int step = 118 * CarPlace::kSegment / (10 * refresh);
    const int frames = 4 * CarPlace::kSegment / step;
    int changed = 0;
    Image before = at(0);
    for (int frame = 1; frame <= frames; ++frame) {
      const Image now = at(frame * step);
      for (std::size_t i = 0; i < now.pixels.size(); ++i)
        changed += std::abs((now.pixels[i] >> 6 & 31) - (before.pixels[i] >> 6 & 31)) >= 2 ? 1 : 0;
      before = now;
    }
    const int percent = changed * 100 / (frames * 426 * 80);
    RecordProperty("percent_at_" + std::to_string(refresh), percent);
    EXPECT_GE(percent, 10) << refresh;
    EXPECT_LT(percent, 35) << "a pattern that changes half of its pixels in a frame strobes";
  }
}

// The ring's radius is 290 m, which is no corner, but cannot be taken at 200 mph.
TEST_F(RemasteredWorld, TheRacingLineIsBlueOrOrangeByTheCarsSpeed) {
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
      if (pixel != bare.pixels[i]) redness += pixel >> 11 > (pixel & 31) ? 1 : -1;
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
