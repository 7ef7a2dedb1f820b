#include <gtest/gtest.h>

#include "tests/support/cockpit.hpp"

namespace revs {
namespace {

using support::Cockpit;

class Gears : public testing::Test {
 protected:
  void SetUp() override { SKIP_WITHOUT_DISC(Cockpit::kDisc); }

  static PlaySettings automatic(Start start = Start::kPractice) {
    PlaySettings settings = Cockpit::practice();
    settings.seats[0].automatic_gearbox = true;
    settings.start = start;
    return settings;
  }

  /// Brakes to a halt and waits there. Returns whether the engine ran throughout.
  static bool stops_with_engine_running(Cockpit& car) {
    car.pad() = {mask(Button::kY)};
    const bool stalled = car.run_until([&] { return !car.engine_runs(); }, 400);
    EXPECT_EQ(car.speed(), 0);
    car.pad() = {};
    return !stalled && !car.run_until([&] { return !car.engine_runs(); }, 100);
  }

  static bool reaches(Cockpit& car, int speed) {
    car.pad().right_trigger = kFullTravel;
    return car.run_until([&] { return car.speed() >= speed; }, 700);
  }
};

TEST_F(Gears, TwoQuickTapsChangeTwoGearsWhereverTheyFallInATick) {
  Cockpit car;
  const auto tap_key = [&car](emu::Key key) {
    for (const bool down : {true, false}) {
      car.controls.keyboard.set(key, down);
      car.run();
    }
  };
  for (int delay = 0; delay < 8; ++delay) {
    const auto gear_after_twice = [&](auto tap) {
      car.run(delay);
      tap();
      tap();
      car.run_ticks(3);
      return car.gear();
    };
    EXPECT_EQ(gear_after_twice([&] { car.tap(Button::kR); }), 2) << delay;
    EXPECT_EQ(gear_after_twice([&] { tap_key(emu::Key::kQ); }), 4) << delay;
    EXPECT_EQ(gear_after_twice([&] { car.tap(Button::kL); }), 2) << delay;
    EXPECT_EQ(gear_after_twice([&] { tap_key(emu::Key::kTab); }), 0) << delay;
  }
}

TEST_F(Gears, TheLeverStopsAtFifthAndAtReverse) {
  Cockpit car;
  for (const auto& [button, last] : {std::pair{Button::kR, 5}, {Button::kL, -1}}) {
    for (int tap = 0; tap < 8; ++tap) car.tap(button);
    car.run_ticks(9);
    EXPECT_EQ(car.gear(), last);
  }
}

TEST_F(Gears, AHeldButtonChangesOnceAndIsTheClutch) {
  Cockpit car;
  car.pad().right_trigger = kFullTravel;
  ASSERT_TRUE(car.run_until([&] { return car.engine_runs(); }, 400));
  car.pad().buttons = mask(Button::kR);
  car.run(100);
  EXPECT_EQ(car.gear(), 1);
  EXPECT_EQ(car.speed(), 0);
  car.pad().buttons = 0;
  EXPECT_TRUE(reaches(car, 15));
  EXPECT_FALSE(stops_with_engine_running(car)) << "a manual gearbox stalls, as on a BBC";
}

TEST_F(Gears, AutomaticUsesAllFiveThenStopsAndPullsAwayWithoutStalling) {
  Cockpit car(automatic());
  support::TestDriver driver(automatic());
  ASSERT_TRUE(car.drive_until(
      driver, [&] { return car.gear() == 5; }, 7000));
  driver.style().top_speed = 15;
  ASSERT_TRUE(car.drive_until(
      driver, [&] { return car.speed() < 20; }, 500));
  EXPECT_TRUE(stops_with_engine_running(car));
  EXPECT_EQ(car.gear(), 1);
  car.session.settings().automatic_starter = false;
  EXPECT_TRUE(reaches(car, 15));
}

TEST_F(Gears, AutomaticPullsAwayOnALightThrottle) {
  Cockpit car(automatic());
  car.pad().right_trigger = kFullTravel / 4;
  ASSERT_TRUE(car.run_until([&] { return car.engine_runs(); }, 400));
  EXPECT_FALSE(car.run_until([&] { return !car.engine_runs(); }, 300));
  EXPECT_GE(car.speed(), 5);
}

TEST_F(Gears, AnEngineStartedInGearReachesIdleBeforeTheClutchBites) {
  for (const PlaySettings& settings : {Cockpit::practice(), automatic()}) {
    Cockpit car(settings);
    car.tap(Button::kR);
    car.run_ticks();
    ASSERT_TRUE(reaches(car, 2));
    EXPECT_GE(car[at::kRevCount], 40);
  }
}

TEST_F(Gears, TapsDuringACrashAreForgotten) {
  Cockpit car;
  support::TestDriver driver;
  ASSERT_TRUE(car.drive_until(
      driver, [&] { return car.speed() >= 30; }, 2000));
  car.pad() = {0, kFullTravel / 2, 0, 0, 0, kFullTravel / 2};
  ASSERT_TRUE(car.run_until([&] { return car.crashed(); }, 2000));
  car.pad() = {};
  car.tap(Button::kL);
  car.run(200);
  EXPECT_EQ(car.gear(), 0);
}

TEST_F(Gears, AutomaticHoldsOnTheGridUntilGreen) {
  Cockpit car(automatic(Start::kRace));
  const auto green = [&car] { return !car.memory().flag(at::kRaceStarting); };
  ASSERT_FALSE(green());
  car.pad().right_trigger = kFullTravel;
  ASSERT_TRUE(car.run_until([&] { return green() || car.speed() > 0; }, 3000));
  EXPECT_TRUE(green());
  EXPECT_TRUE(car.engine_runs());
  EXPECT_TRUE(car.run_until([&] { return car.speed() > 10; }, 150));
}

TEST_F(Gears, AutomaticTakesReverseOnlyAtAStandstill) {
  Cockpit car(automatic());
  ASSERT_TRUE(reaches(car, 15));
  car.tap(Button::kL);
  ASSERT_TRUE(stops_with_engine_running(car));
  EXPECT_EQ(car.gear(), 1);

  const double stopped_at = car.road().along();
  car.tap(Button::kL);
  car.run_ticks();
  EXPECT_EQ(car.gear(), -1);
  EXPECT_TRUE(reaches(car, 12));
  EXPECT_TRUE(stops_with_engine_running(car));
  EXPECT_LT(car.road().along(), stopped_at - 1);

  car.tap(Button::kR);
  EXPECT_TRUE(reaches(car, 15));
  EXPECT_GE(car.gear(), 1);
}

}  // namespace
}  // namespace revs
