// Steering, pedals, gears, rumble and pace, against docs/controls.md and docs/options.md.
#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "tests/stand_in/rig.hpp"

namespace stand_in {
namespace {

constexpr int kLock = 0x9100;

/// Parked in practice, with the engine off.
struct Car : Rig {
  explicit Car(const Options& options = {}, const std::string& disc = superior_disc())
      : Rig(practice(options), read(disc)) {
    wait_for_cockpit();
  }

  /// Plays a script, and lets two ticks see what it holds.
  Car& after(const std::string& script) {
    play(script + "; wait 10");
    return *this;
  }
};

TEST(Steering, FullStickReachesTheRangeOnBothEngines) {
  for (const std::string& disc : {superior_disc(), acornsoft_disc()}) {
    Car car({}, disc);
    EXPECT_NEAR(car.after("axis pad.left_x 100%").steering(), kLock * 0.3, 2);
    EXPECT_NEAR(car.after("axis pad.left_x -100%").steering(), kLock * -0.3, 2);
    EXPECT_NEAR(car.after("option revs_steering_range 100").steering(), -kLock, 2);
    EXPECT_EQ(car.after("release all").steering(), 0);
  }
}

TEST(Steering, HasADeadZoneAndACurve) {
  Car car(Options{{"revs_steering_range", "100"}, {"revs_steering_curve", "linear"}});
  EXPECT_EQ(car.after("axis pad.left_x 9%").steering(), 0);
  EXPECT_NEAR(car.after("axis pad.left_x 55%").steering(), kLock * 0.5, 4);
  EXPECT_NEAR(car.after("option revs_steering_curve strong").steering(), kLock * 0.25, 4);
}

TEST(Steering, TheDpadTakesSevenTenthsOfASecond) {
  Car car(Options{{"revs_steering_range", "100"}, {"revs_steering_curve", "linear"}});
  car.play("hold pad.right; wait 20");
  EXPECT_NEAR(car.steering(), kLock * 0.5, kLock * 0.1);
  car.run(21);
  EXPECT_EQ(car.steering(), kLock);
  car.play("release all; wait 20");
  EXPECT_EQ(car.steering(), 0);
}

TEST(Steering, WhicheverSteeredLastKeepsTheWheel) {
  Car car;
  EXPECT_GT(car.after("axis pad.left_x 100%").steering(), 0);
  EXPECT_EQ(car.after("release all; hold l").steering(), -0x2000);
  EXPECT_GT(car.after("axis pad.left_x 100%").steering(), 0);
}

TEST(Steering, AssistanceIsSuperiorsAlone) {
  const Options on = {{"revs_steering_assist", "on"}};
  EXPECT_EQ(Car(on)[kAssistance], 0x80);
  EXPECT_EQ(Car(on).after("option revs_steering_assist off")[kAssistance], 0);
  EXPECT_EQ(Car(on, acornsoft_disc())[kAssistance], 0);
}

TEST(Steering, InJoystickModeTheStickIsTheBbcsJoystick) {
  Car car;
  car.play("tap shift f2 for 10");
  ASSERT_EQ(car[kJoystickMode], 0x80);
  car.after("axis pad.left_x -100%; hold pad.up; wait 5");
  EXPECT_EQ(car.steering(), -0x3F00);
  EXPECT_EQ(car[kPedalState], 1);
}

TEST(Pedals, EveryControlWorksThem) {
  struct Case {
    const char* script;
    int state;
    int amount;
  };
  Car car(Options{{"revs_dead_zone", "0"}});
  for (const Case& each : {Case{"hold pad.b", 1, 255},
                           {"hold pad.r2", 1, 255},
                           {"axis pad.r2 50%", 1, 124},
                           {"axis pad.right_y -50%", 1, 124},
                           {"hold pad.y", 0, 250},
                           {"axis pad.l2 50%", 0, 121},
                           {"axis pad.right_y 100%", 0, 250},
                           {"hold pad.b pad.y", 0, 250},
                           {"hold pad.b a", 0, 250},
                           {"axis pad.r2 2%", 0x80, 0}}) {
    car.after(std::string("release all; wait 10; ") + each.script);
    EXPECT_EQ(car[kPedalState], each.state) << each.script;
    EXPECT_NEAR(car[kPedal], each.amount, 1) << each.script;
  }
}

TEST(Pedals, ATapOfOneFrameIsNeverLost) {
  for (const char* input : {"pad.y", "a"}) {
    Car car;
    for (int gap = 10; gap < 15; ++gap) {
      car.play(std::string("hold ") + input + "; wait 1; release all");
      EXPECT_NO_THROW(car.play("wait until &3E == 0 within 6")) << input;
      car.run(gap);
    }
  }
}

TEST(Starter, IsWorkedByTheThrottleUnlessItIsManual) {
  EXPECT_EQ(Car().after("hold pad.b")[kEngineRuns], 255);
  Car car(Options{{"revs_starter", "manual"}, {"revs_gearbox", "manual"}});
  EXPECT_EQ(car.after("hold pad.b")[kEngineRuns], 0);
  EXPECT_EQ(car.after("tap pad.a for 1")[kEngineRuns], 255);
}

TEST(Starter, DeclutchesToStartInGear) {
  Car car;
  car.play("tap pad.r; wait 10; hold pad.b; wait 100");
  EXPECT_EQ(car[kGear], 2);
  EXPECT_GT(car[kSpeed], 15);
}

TEST(Gearbox, QueuesQuickTapsAndStopsAtEachEnd) {
  Car car;
  for (int tap = 0; tap < 3; ++tap) car.play("tap pad.r for 1 gap 1");
  EXPECT_EQ(car.after("wait 10")[kGear], 4);
  car.tap("pad.r q pad.r");
  EXPECT_EQ(car.after("wait 5")[kGear], 6);
  car.tap("pad.l tab pad.l pad.l pad.l pad.l pad.l");
  EXPECT_EQ(car.after("wait 5")[kGear], 0);
}

TEST(Gearbox, AHeldLeverIsTheClutchAndLettingGoStalls) {
  Car car;
  car.play("tap pad.a; hold pad.r; wait 50");
  EXPECT_EQ(car[kGear], 2);
  EXPECT_EQ(car[kEngineRuns], 255);
  EXPECT_EQ(car.after("release all")[kEngineRuns], 0);
}

TEST(Gearbox, TheAutomaticGoesUpAndDownInOrderAndNeverStalls) {
  Car car(assisted({}));
  std::vector<int> gears = {car[kGear]};
  const auto watch = [&](const std::string& script, int frames) {
    car.play(script);
    for (int frame = 0; frame < frames; ++frame) {
      car.run();
      if (car[kGear] != gears.back()) gears.push_back(car[kGear]);
    }
  };
  watch("hold pad.b", 400);
  watch("release all; axis pad.l2 60%", 300);
  EXPECT_EQ(gears, (std::vector{1, 2, 3, 4, 5, 6, 5, 4, 3, 2}));
  EXPECT_EQ(car[kSpeed], 0);
  EXPECT_EQ(car[kEngineRuns], 255);
}

TEST(Gearbox, TheAutomaticSurvivesBeingStoppedDead) {
  Car car(assisted({}));
  car.play("hold pad.b; wait until &63 > 15; wait 3");
  car.system_ram()[kSpeed] = 0;
  car.run(30);
  EXPECT_EQ(car[kEngineRuns], 255);
  EXPECT_GT(car[kSpeed], 3);
}

TEST(Gearbox, TheAutomaticReversesOnlyFromAStandstill) {
  Car car(Options{{"revs_gearbox", "automatic"}});
  const int start = car[kCarSegment];
  EXPECT_EQ(car.after("tap pad.l")[kGear], 0);
  car.play("hold pad.b; wait 100; tap pad.r");
  EXPECT_EQ(car[kGear], 0);
  EXPECT_LT(car[kCarSegment], start);
}

TEST(Gearbox, TheAutomaticHoldsOnTheGridUntilTheGreenLight) {
  Car car(assisted(race()));
  car.play("hold pad.b; wait 60");
  ASSERT_GE(car[kLights], 0x80);
  EXPECT_NE(car[kClutchDown], 0);
  car.play("wait until &6D < &80; wait 25");
  EXPECT_GT(car[kSpeed], 5);
}

TEST(Rumble, IsStillOnTheRoadThenFeelsKerbGrassAndFence) {
  Car car(Options{{"revs_gearbox", "automatic"}});
  car.play("hold pad.b; wait 100");
  EXPECT_TRUE(car.record().rumble.empty());
  int kerb = 0;
  while (car[kOnGrass] == 0 && car.frame() < 1000) {
    car.run();
    kerb = std::max(kerb, car.motor(RETRO_RUMBLE_WEAK));
  }
  EXPECT_GT(kerb, 0);
  car.run(6);
  EXPECT_GT(car.motor(RETRO_RUMBLE_STRONG), 0);
  EXPECT_LT(car.motor(RETRO_RUMBLE_STRONG), 0x8000);
  car.play("wait until &0B07 != 0");
  EXPECT_GT(car.motor(RETRO_RUMBLE_STRONG), 0xF000);
  car.run(30);
  EXPECT_EQ(car.motor(RETRO_RUMBLE_STRONG), 0);
}

TEST(Rumble, TheLightMotorIsTheFrontTyresAndItsStrengthIsAnOption) {
  Car car(assisted({{"revs_rumble", "50"}}));
  car.play("hold pad.b; wait until &63 > 60; option revs_steering_range 45; axis pad.left_x 100%");
  car.play("wait until &62A6 >= &80 within 10; wait 5");
  EXPECT_EQ(car.motor(RETRO_RUMBLE_WEAK), 130 * 0x101 / 2);
  EXPECT_EQ(car.motor(RETRO_RUMBLE_STRONG), 0);
  car.tap("pad.start");
  EXPECT_EQ(car.motor(RETRO_RUMBLE_WEAK), 0);
}

TEST(Rumble, AHumpAndAnotherCarJoltBothMotors) {
  Car hills(assisted({{"revs_track", "brands_hatch"}}));
  hills.play("hold pad.b; wait until &2D != 0");
  EXPECT_GT(hills.motor(RETRO_RUMBLE_STRONG), 0xC000);

  // Unassisted, the car goes straight on, into the one that is two places ahead on the grid.
  Car grid(race({{"revs_gearbox", "automatic"}, {"revs_grid", "3"}}));
  grid.play("hold pad.b; wait until &6D < &80");
  for (int frame = 0; frame < 200 && grid.record().rumble.empty(); ++frame) {
    grid.system_ram()[kCarSpeed] = 0;
    grid.run();
  }
  EXPECT_EQ(grid.motor(RETRO_RUMBLE_STRONG), 200 * 0x101);
  EXPECT_EQ(grid.motor(RETRO_RUMBLE_WEAK), 100 * 0x101);
}

/// Hundredths of a second that the game's clock gains in twenty of the player's.
int clock_gain(Options options, int refresh) {
  options["revs_refresh"] = std::to_string(refresh);
  Car car(assisted(options));
  car.play("hold pad.b; wait until &6D < &80; wait 10");
  const int before = car.clock();
  car.run(20 * refresh);
  return car.clock() - before;
}

TEST(Pace, SteadyKeepsTrueTimeToATick) {
  EXPECT_NEAR(clock_gain(practice(), 50), 2000, 18);
  EXPECT_NEAR(clock_gain(race(), 50), 2000, 18);
  EXPECT_NEAR(clock_gain(race(), 60), 2000, 18);
}

TEST(Pace, TheOriginalIsSlowerInTraffic) {
  const Options original = {{"revs_pace", "original"}};
  EXPECT_LT(clock_gain(race(original), 50), clock_gain(practice(original), 50) - 18);
}

TEST(Sound, TheEngineIsHeardAndRisesWithTheRevs) {
  Car car;
  const auto crossings = [&car](const std::string& script) {
    car.play(script + "; wait 150");
    int count = 0;
    for (int frame = 0; frame < 10; ++frame) {
      car.run();
      const headless::Samples& sound = car.audio();
      for (std::size_t i = 2; i < sound.size(); i += 2)
        count += sound[i - 2] < 0 && sound[i] >= 0 ? 1 : 0;
    }
    return count;
  };
  EXPECT_EQ(crossings("release all"), 0);
  // A pitch of 48 more is an octave higher.
  const int idle = crossings("tap pad.a");
  const int revs = car[kRevs];
  const int fast = crossings("axis pad.r2 76%");
  ASSERT_NEAR(car[kRevs], revs + 48, 1);
  EXPECT_GT(idle, 20);
  EXPECT_NEAR(fast, 2 * idle, 4);
}

}  // namespace
}  // namespace stand_in
