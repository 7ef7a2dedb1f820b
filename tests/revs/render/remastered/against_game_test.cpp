// The remastered view against what the game says, and against the enhanced view.
#include <gtest/gtest.h>

#include <iostream>

#include "revs/race/live_scene.hpp"
#include "revs/render/enhanced/projection.hpp"
#include "revs/render/remastered/cameras.hpp"
#include "revs/render/remastered/cars.hpp"
#include "revs/render/remastered/renderer.hpp"
#include "revs/render/remastered/road.hpp"
#include "tests/revs/render/remastered/clearance.hpp"
#include "tests/support/cockpit.hpp"
#include "tests/support/hook_addresses.hpp"
#include "tests/support/viewer.hpp"

namespace revs::remastered::against_game_test {
namespace {

using support::Cockpit;
using support::Image;

constexpr double kDegree = kTurn / 360.0;

class Sample {
 public:
  void add(double value) { values_.push_back(std::abs(value)); }
  std::size_t size() const { return values_.size(); }
  double percentile(int percent) {
    std::sort(values_.begin(), values_.end());
    return values_.at((values_.size() - 1) * percent / 100);
  }
  void print(const char* name) {
    std::cout << name << ": " << size() << " samples, median " << percentile(50) << ", 95% "
              << percentile(95) << ", 99% " << percentile(99) << ", worst " << percentile(100)
              << '\n';
  }

 private:
  std::vector<double> values_;
};

PlaySettings racing(CircuitId track, int grid) {
  PlaySettings settings = Cockpit::practice(track);
  settings.start = Start::kRace;
  settings.grid_position = static_cast<u8>(grid);
  return settings;
}

class RemasteredAgreement : public testing::TestWithParam<int> {
 protected:
  void SetUp() override { SKIP_WITHOUT_DISC(Cockpit::kDisc); }
  static CircuitId track() { return support::nth_circuit(GetParam()); }
};

/// The ground round the car, as it is painted, from above.
class Ground {
 public:
  Ground(const Scenery& scenery, const CarPose& car)
      : car_(car),
        camera_{car.transform.apply({0, 2500, -kMetre}), car.yaw, 16 * 80, {16 * 80, 0}},
        viewport_(begun(), theme_, camera_, {60 * kMetre, 300}) {
    draw_meadows(viewport_, scenery.course, scenery.land);
    draw_road(viewport_, scenery.course);
    list_.paint();
  }

  /// Grass and gravel lack blue. Asphalt and paint do not, and a kerb's red lacks green too.
  bool is_off_road(const Point& in_car) const {
    const ScreenPoint point = viewport_.project(viewport_.to_camera(car_.transform.apply(in_car)));
    const Pixel pixel = image_.at(point.x / 16, point.y / 16);
    const int green = pixel >> 6 & 31;
    return (pixel & 31) * 4 < green * 3 && pixel >> 11 < 2 * green;
  }

 private:
  DisplayList& begun() {
    list_.begin(image_.picture(), 1);
    return list_;
  }

  static inline DisplayList list_;
  // Some landscapes have pink or grey gravel, which is_off_road() would take for road.
  const Theme theme_{Landscape::kAirfield, Daylight::kCircuitDefault};
  const CarPose& car_;
  PerspectiveCamera camera_;
  Image image_{160, 120};
  Viewport viewport_;
};

// The driver weaves off one side of the road and then the other, for a whole lap.
TEST_P(RemasteredAgreement, TyresAreOnDrawnGrassWhenTheGameSaysSo) {
  const PlaySettings settings = Cockpit::practice(track());
  Cockpit car(settings);
  support::TestDriver driver(settings, {0.5, 55, 40, false});
  const Scenery scenery(car.session.race().circuit());
  std::array<int, 2> said{};
  Sample errors;
  for (int tick = -1; car.frames < 9000; car.run()) {
    car.pad() = driver.drive(car.session.ram());
    driver.style().across = 0.5 + 0.62 * std::sin(car.frames / 130.0);
    if (car.session.seat().machine().cpu().pc != support::hook::kTick || !car.driving() ||
        std::exchange(tick, car.road().tick()) == car.road().tick())
      continue;
    const CarPose pose =
        pose_car(live_scene(car.session.race(), 0, false, nullptr).watched(), scenery.course);
    const Ground ground(scenery, pose);
    const bool grass = car[at::kLeftSurface] == 0xFF || car[at::kRightSurface] == 0xFF;
    const auto agrees = [&](i32 wider) {
      const i32 tyre = kWheelTrack + 130 + wider;  // its outer edge
      return (ground.is_off_road({-tyre, 0, kFrontAxle + 2 * kEyeAhead}) ||
              ground.is_off_road({tyre, 0, kFrontAxle + 2 * kEyeAhead})) == grass;
    };
    i32 error = 0;
    while (error < kMetre && !agrees(grass ? error : -error)) error += 50;
    ++said[grass ? 1 : 0];
    errors.add(error);
  }
  errors.print("Millimetres from a tyre to the surface that the game says");
  EXPECT_GT(std::min(said[0], said[1]), 200);
  // The game looks at two bytes of its screen, whose ground moves as the car pitches.
  EXPECT_EQ(errors.percentile(95), 0);
  EXPECT_LE(errors.percentile(99), 350);
}

TEST_P(RemasteredAgreement, SceneryStandsClearOfTheRoad) {
  Cockpit car(Cockpit::practice(track()));
  EXPECT_GT(support::least_clearance(car.session.race().circuit()), kMetre);
}

bool overlaps_another(const std::array<CarPose, kDrivers>& poses, const CarPose& car) {
  return std::any_of(poses.begin() + 1, poses.end(), [&](const CarPose& other) {
    const Point way = car.transform.unrotate(other.transform.origin - car.transform.origin);
    return &other != &car && std::abs(way.x) < 1200 && std::abs(way.z) < 3000;
  });
}

TEST_P(RemasteredAgreement, CarsAndSignsHaveTheEnhancedViewsBearingsAndRivalsDoNotTwitch) {
  PlaySettings settings = racing(track(), 12);
  settings.modern_rivals = true;
  Cockpit car(settings);
  support::TestDriver driver(settings);
  const Race& race = car.session.race();
  const Scenery scenery(race.circuit());
  Image image(854, 480);
  DisplayList list;
  list.begin(image.picture(), 1);
  Sample cars;
  Sample signs;
  Sample jerks;
  int in_view = 0;
  int merged = 0;
  std::array<std::array<int, 2>, kDrivers> yaws{};
  for (; car.frames < 6000; car.run()) {
    car.pad() = driver.drive(car.session.ram());
    const Scene field = live_scene(race, 0, true, nullptr);
    std::array<CarPose, kDrivers> poses;
    for (int i = 0; i < kDrivers; ++i) {
      poses[i] = pose_car(field.cars()[i], scenery.course);
      auto& [last, older] = yaws[i];
      if (i > 0 && car.frames > 200)
        jerks.add(static_cast<i16>(poses[i].yaw - 2 * last + older) / kDegree);
      older = std::exchange(last, poses[i].yaw);
    }
    if (car.frames % 10 != 0) continue;
    const Projection enhanced(Layout::of(Aspect::k16To9, 480), field.camera);
    const PerspectiveCamera camera =
        mounted_camera(CameraMount::kCockpit, field, poses[0], scenery.course, image.picture());
    const Viewport viewport(list, scenery.theme, camera, {500 * kMetre, 100});
    const auto compare = [&](const Vector& in_game, const Point& drawn, Sample& sample) {
      const Sighting seen = Projection::sight(enhanced.from_eye(in_game));
      const i32 distance = viewport.distance_to(drawn);
      if (std::abs(seen.bearing) > 35 * kDegree || distance < 8 * kMetre || distance > 200 * kMetre)
        return;
      const double x = viewport.project(viewport.to_camera(drawn)).x - camera.horizon.x;
      sample.add(std::atan2(x, camera.focal) * 180 / M_PI - seen.bearing / kDegree);
    };
    for (int i = 1; i < kDrivers; ++i)
      compare(race.circuit().position(field.cars()[i].game_place),
              poses[i].transform.apply({0, 0, kRearWingPlace}), cars);
    for (int i = 1; i < kDrivers; ++i) {
      const Point seen = viewport.to_camera(poses[i].transform.origin);
      if (seen.z < 0 || std::abs(seen.x) > seen.z || seen.z > 60 * kMetre) continue;
      ++in_view;
      merged += static_cast<int>(overlaps_another(poses, poses[i]));
    }
    for (std::size_t i = 0; i < race.circuit().signs().size(); ++i)
      compare(race.circuit().signs()[i].position, scenery.signs.boards()[i].foot, signs);
  }
  cars.print("Degrees between the views' cars");
  signs.print("Degrees between the views' signs");
  jerks.print("Degrees by which a rival's turn in a frame changes");
  std::cout << merged << " of " << in_view << " cars in view overlap another\n";
  EXPECT_GT(std::min(cars.size(), signs.size()), 200U);
  EXPECT_LT(signs.percentile(100), 0.6);
  // A rival's changes of line are smoothed, so it is drawn a little way from where the game has it.
  EXPECT_LT(cars.percentile(50), 0.1);
  EXPECT_LT(cars.percentile(95), 1);
  EXPECT_LT(merged, in_view / 50);
  EXPECT_LT(jerks.percentile(99), 1);
}

// The pixels that change with a car's colours are those of it that can be seen.
TEST_P(RemasteredAgreement, NoTelevisionCameraLosesItsCarBehindAnything) {
  Cockpit car(Cockpit::practice(track()));
  const Race& race = car.session.race();
  Renderer renderer;
  OutputSettings settings = support::plain_output();
  settings.detail = Detail::kLow;
  Sample seen;
  for (int step = 0; step < 2 * race.circuit().length() / 3; ++step) {
    const auto picture = [&](int driver) {
      Scene field = {race.circuit(), race.artwork(), car.game().motion().latest()};
      field.add({CarKind::kRival,
                 driver,
                 {step * 3 * CarPlace::kSegment / 2, static_cast<i16>(step % 2 == 0 ? 700 : 3400)},
                 0,
                 {}});
      Image image(320, 180);
      renderer.broadcast(field, ReplayCamera::kTelevision, settings, image.picture());
      return image;
    };
    const Image one = picture(18);
    const Image other = picture(19);
    int pixels = 0;
    for (int at = 0; at < 320 * 180; ++at)
      pixels += one.at(at % 320, at / 320) != other.at(at % 320, at / 320) ? 1 : 0;
    seen.add(pixels);
  }
  seen.print("Pixels of the car's paint");
  EXPECT_GT(seen.percentile(0), 20);
}

INSTANTIATE_TEST_SUITE_P(FirstTrack, RemasteredAgreement, testing::Values(0));
INSTANTIATE_TEST_SUITE_P(SlowOtherTracks, RemasteredAgreement, testing::Range(1, 6));

/// From any side or corner of the player's car to the nearest other, as 3.8 by 1.62 m boxes.
i32 nearest_gap(const Scene& field, const Course& course) {
  const Transform own = pose_car(field.watched(), course).transform;
  i32 least = INT32_MAX;
  for (std::size_t i = 1; i < field.car_count; ++i) {
    if (std::abs(field.cars()[i].place.along - field.watched().place.along) > 1000) continue;
    const Transform other = pose_car(field.cars()[i], course).transform;
    for (int spot = 0; spot < 3 * 9; ++spot) {
      const Point way =
          other.unrotate(own.apply({(spot % 3 - 1) * 810, 0, (spot / 3 - 4) * 475}) - other.origin);
      least = std::min(least, std::max({std::abs(way.x) - 810, std::abs(way.z) - 1900, 0}));
    }
  }
  return least;
}

TEST(SlowRemasteredAgreementInTraffic, ARivalIsDrawnTouchingWhenTheGameMakesContact) {
  SKIP_WITHOUT_DISC(Cockpit::kDisc);
  constexpr int kContactRumble = 200;
  constexpr int kCollisionDriver = 0x67;
  constexpr int kRoadSign = 23;
  constexpr int kTick = 5;  // frames
  Sample gaps;
  for (int round = 0; round < 12; ++round) {
    const PlaySettings settings = racing(support::nth_circuit(round % 6), 20 - round);
    Cockpit car(settings);
    support::TestDriver driver(settings, {0.3 + 0.1 * (round % 5), 110, 255, false});
    const Course course(car.session.race().circuit());
    std::vector<i32> history;
    std::vector<int> contacts;
    for (bool touching = false; car.frames < 2400; car.run()) {
      car.pad() = driver.drive(car.session.ram());
      const bool now = car.session.motors(0).strong == kContactRumble;
      if (!std::exchange(touching, now) && now && car[kCollisionDriver] != kRoadSign)
        contacts.push_back(static_cast<int>(history.size()));
      history.push_back(nearest_gap(live_scene(car.session.race(), 0, true, nullptr), course));
    }
    history.resize(history.size() + kTick, INT32_MAX);
    for (const int frame : contacts)
      gaps.add(*std::min_element(&history.at(frame - kTick), &history.at(frame + kTick)));
  }
  gaps.print("Millimetres between cars, within a tick of contact");
  EXPECT_GT(gaps.size(), 10U);
  EXPECT_LE(gaps.percentile(100), 100);
}

TEST(RemasteredAgreementInSteering, AStepShowsNoLaterThanInTheEnhancedView) {
  SKIP_WITHOUT_DISC(Cockpit::kDisc);
  Cockpit car;
  support::TestDriver driver;
  const auto drive = [&](int frames) {
    car.drive_until(
        driver, [] { return false; }, frames);
  };
  drive(500);
  support::Viewer enhanced;
  support::Viewer remastered = support::Viewer::of(View::kRemastered);
  for (int phase = 0; phase < 9; ++phase) {
    drive(1);
    const auto delay = [&car](support::Viewer& viewer, int top) {
      const auto steered = std::make_unique<Cockpit>(car);
      const auto straight = std::make_unique<Cockpit>(car);
      steered->pad().left_x = 24000;
      const auto scene = [&](Cockpit& own) {
        own.run();
        return viewer.look(own.session).crop(0, top, 854, 96);
      };
      int frames = 0;
      while (frames < 20 && scene(*steered) == scene(*straight)) ++frames;
      return frames;
    };
    EXPECT_LE(delay(remastered, 150), delay(enhanced, 200)) << "phase " << phase;
  }
}

}  // namespace
}  // namespace revs::remastered::against_game_test
