// Each source of rumble is provoked by driving, and recognised by the game's own state.

#include <gtest/gtest.h>

#include <set>

#include "tests/support/cockpit.hpp"

namespace revs {
namespace {

using support::Cockpit;

class Rumbling : public testing::Test {
 protected:
  void SetUp() override { SKIP_WITHOUT_DISC(Cockpit::kDisc); }

  static int strong(Cockpit& car) { return car.session.motors(0).strong; }
  static int weak(Cockpit& car) { return car.session.motors(0).weak; }
  static bool still(Cockpit& car) { return strong(car) == 0 && weak(car) == 0; }
  static bool front_skids(Cockpit& car) { return car.memory().flag(at::kTyreSqueal); }
  static bool rear_skids(Cockpit& car) { return car.memory().flag(at::kTyreSqueal + 1); }

  static Cockpit at_speed(int speed, const PlaySettings& settings = Cockpit::practice()) {
    Cockpit car(settings);
    support::TestDriver driver;
    EXPECT_TRUE(car.drive_until(
        driver, [&] { return car.speed() >= speed; }, 4000));
    car.pad() = {};
    return car;
  }

  static Cockpit on_the_grass() {
    Cockpit car = at_speed(25);
    car.pad().left_x = kFullTravel / 3;
    EXPECT_TRUE(car.run_until([&] { return car.on_grass(); }, 500));
    car.pad() = {};
    car.run_ticks(2);
    return car;
  }
};

TEST_F(Rumbling, GentleDrivingIsSmooth) {
  Cockpit car = at_speed(25);
  car.run_until([&] { return still(car); }, 50);
  support::TestDriver driver;
  driver.style().grip = 60;
  driver.style().top_speed = 35;
  EXPECT_FALSE(car.drive_until(
      driver, [&] { return !still(car); }, 2000));
}

TEST_F(Rumbling, AFrontSkidIsTheLightMotorAlone) {
  Cockpit car = at_speed(25);
  car.run(30);
  car.pad().left_x = kFullTravel;
  ASSERT_TRUE(car.run_until([&] { return !still(car); }, 50));
  EXPECT_TRUE(front_skids(car));
  EXPECT_GT(weak(car), 100);
  EXPECT_EQ(strong(car), 0);
}

TEST_F(Rumbling, ARearSkidIsTheHeavyMotorAlone) {
  Cockpit car = at_speed(30);
  car.run(30);
  car.pad().left_x = kFullTravel * 3 / 8;
  car.pad().left_trigger = kFullTravel;
  ASSERT_TRUE(car.run_until([&] { return strong(car) > 0 && weak(car) == 0; }, 200));
  EXPECT_TRUE(rear_skids(car));
  EXPECT_FALSE(car.on_grass());
}

TEST_F(Rumbling, KerbsOnEitherSideAreTheLightMotor) {
  for (const double across : {0.1, 0.9}) {
    Cockpit car = at_speed(25);
    support::TestDriver driver(car.settings(), {across, 60, 35, false});
    int frames = 0;
    const auto count = [&] {
      const bool nothing_else = !front_skids(car) && !car.on_grass() && strong(car) == 0;
      if (weak(car) > 0 && nothing_else) {
        EXPECT_LT(std::abs(car.road().across() - across), 0.2);
        ++frames;
      }
      return frames == 100;
    };
    EXPECT_TRUE(car.drive_until(driver, count, 3000)) << across;
  }
}

TEST_F(Rumbling, GrassIsUneven) {
  Cockpit car = on_the_grass();
  std::set<int> strengths;
  for (int tick = 0; tick < 6; ++tick, car.run_ticks()) {
    ASSERT_FALSE(rear_skids(car));
    strengths.insert(strong(car));
  }
  EXPECT_GT(*strengths.begin(), 0);
  EXPECT_GT(strengths.size(), 1U);
}

// Only a novice's race drops the car back where it crashed.
TEST_F(Rumbling, ACrashIsTheHardestJoltAndTheDropBackOnToTheTrackIsALanding) {
  PlaySettings settings = Cockpit::practice();
  settings.start = Start::kRace;
  Cockpit car = at_speed(30, settings);
  car.pad() = {0, kFullTravel / 2, 0, 0, 0, kFullTravel / 2};
  ASSERT_TRUE(car.run_until([&] { return car.crashed(); }, 2000));
  car.pad() = {};
  EXPECT_TRUE(car.run_until([&] { return strong(car) == 255; }, 2));
  ASSERT_TRUE(car.run_until([&] { return still(car); }, 50));

  EXPECT_GT(car[at::kHeightAboveTrack], 0);
  ASSERT_TRUE(car.run_until([&] { return !still(car); }, 500));
  EXPECT_LT(car[at::kHeightAboveTrack], 128);
  EXPECT_GT(strong(car), 90);
  EXPECT_LT(strong(car), 255);
  EXPECT_TRUE(car.run_until([&] { return still(car); }, 200));
}

TEST_F(Rumbling, ContactIsAJolt) {
  PlaySettings settings = Cockpit::practice();
  settings.start = Start::kRace;
  Cockpit car(settings);
  // In line with the car in front, and blind to it.
  car.pad().right_trigger = kFullTravel;
  ASSERT_TRUE(car.run_until([&] { return car.engine_runs(); }, 400));
  support::TestDriver driver(settings, {car.road().across(), 95, 255, false});
  ASSERT_TRUE(car.drive_until(
      driver, [&] { return strong(car) == 200; }, 3000));
  const auto cars = car.road().cars();
  EXPECT_TRUE(std::any_of(cars.begin(), cars.end(),
                          [](const auto& other) { return std::abs(other.ahead) < 1.5; }));
}

TEST_F(Rumbling, ItStopsForTheGamesOwnPause) {
  Cockpit car = on_the_grass();
  ASSERT_FALSE(still(car));
  car.press({emu::Key::kShift, emu::Key::kCopy});
  EXPECT_TRUE(still(car));
  EXPECT_GT(car.speed(), 0);
}

TEST_F(Rumbling, ItStopsInTheMenus) {
  Cockpit car = on_the_grass();
  PlaySettings settings = car.settings();
  settings.start = Start::kMenu;
  support::play_by(car.session, settings);
  car.controls.keyboard.set(emu::Key::kShift, true);
  car.controls.keyboard.set(emu::Key::kRight, true);
  ASSERT_FALSE(still(car));
  ASSERT_TRUE(car.run_until([&] { return !car.driving(); }, 50));
  EXPECT_TRUE(still(car));
}

}  // namespace
}  // namespace revs
