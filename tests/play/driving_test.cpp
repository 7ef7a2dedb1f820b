// Steering, pace and the game's own sound.
#include <gtest/gtest.h>

#include "tests/stand_in/rig.hpp"

namespace stand_in::driving_test {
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
}  // namespace stand_in::driving_test
