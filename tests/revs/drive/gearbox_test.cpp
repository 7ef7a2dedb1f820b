// The gearbox against the real engine's timing and torque, which the stand-in only resembles.
#include <gtest/gtest.h>

#include "tests/support/cockpit.hpp"

namespace revs {
namespace {

using support::Cockpit;

class Gears : public testing::Test {
 protected:
  void SetUp() override { SKIP_WITHOUT_DISC(Cockpit::kDisc); }

  static PlaySettings automatic() {
    PlaySettings settings = Cockpit::practice();
    settings.seats[0].automatic_gearbox = true;
    return settings;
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

}  // namespace
}  // namespace revs
