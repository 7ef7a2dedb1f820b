// Wheels, mice and touch screens, and pads that come and go.
#include <gmock/gmock.h>

#include "tests/stand_in/rig.hpp"
#include "tools/headless/frontend/rollback.hpp"

namespace stand_in::devices_test {
namespace {

constexpr int kUsualRange = 0x9100 * 30 / 100;
constexpr int kThrottle = 1;
constexpr int kBrake = 0;
constexpr int kNoPedal = 0x80;

/// Script lines that put a wheel's controls in each position.
struct Hardware {
  const char* name;
  const char* rest;
  const char* left;
  const char* right;
  const char* half_right;
  const char* throttle;
  const char* half_throttle;
  const char* brake;
};

void PrintTo(const Hardware& hardware, std::ostream* out) { *out << hardware.name; }

class Wheel : public testing::TestWithParam<Hardware> {
 protected:
  static void hold(Rig& rig, const std::string& position) {
    rig.play(GetParam().rest + (";" + position) + ";wait 12");
  }

  static void expect_to_drive(Rig& rig) {
    const Hardware& wheel = GetParam();
    hold(rig, "");
    EXPECT_EQ(rig.steering(), 0);
    EXPECT_EQ(rig[kPedalState], kNoPedal);
    hold(rig, wheel.left);
    EXPECT_NEAR(rig.steering(), -kUsualRange, 4);
    hold(rig, wheel.half_right);
    EXPECT_NEAR(rig.steering(), kUsualRange / 2.0, 20) << "with no dead zone or curve";
    hold(rig, wheel.half_throttle);
    EXPECT_EQ(rig[kPedalState], kThrottle);
    EXPECT_NEAR(rig[kPedal], 124, 3);
    hold(rig, wheel.brake);
    EXPECT_EQ(rig[kPedalState], kBrake);
    EXPECT_EQ(rig[kPedal], 250);
  }
};

TEST_P(Wheel, DrivesOnceCalibratedAndIsRemembered) {
  const Hardware& wheel = GetParam();
  Rig rig(practice());
  rig.play("device pad 517");
  rig.wait_for_cockpit();
  rig.tap("pad.start");
  hold(rig, "");
  rig.choose("SETTINGS > CONTROLS > CALIBRATE WHEEL");
  // The second A comes before the wheel has been turned, and is asked for again.
  for (const char* position : {"", "", wheel.left, wheel.right, wheel.throttle, wheel.brake}) {
    hold(rig, position);
    rig.tap("pad.a");
  }
  rig.tap("pad.start");
  expect_to_drive(rig);

  Rig next(practice());
  next.load_save_ram(rig.save_ram().bytes());
  next.play("device pad 517");
  next.wait_for_cockpit();
  expect_to_drive(next);

  next.play("device pad 1; release all; wait 12");
  EXPECT_EQ(next[kPedalState], kNoPedal) << "a pad in its place is not calibrated";
}

INSTANTIATE_TEST_SUITE_P(
    Devices, Wheel,
    testing::Values(
        Hardware{"SeparateInvertedPedals",
                 "axis pad.left_x 1000; axis pad.left_y 100%; axis pad.right_x 100%",
                 "axis pad.left_x -7000", "axis pad.left_x 11000", "axis pad.left_x 6000",
                 "axis pad.left_y -32768", "axis pad.left_y 0", "axis pad.right_x -100%"},
        Hardware{"CombinedPedalsAndAnInvertedWheel", "axis pad.left_x 0; axis pad.right_y 0",
                 "axis pad.left_x 100%", "axis pad.left_x -100%", "axis pad.left_x -50%",
                 "axis pad.right_y 80%", "axis pad.right_y 40%", "axis pad.right_y -90%"},
        Hardware{"InvertedTriggers", "axis pad.left_x 0; axis pad.r2 100%; axis pad.l2 100%",
                 "axis pad.left_x -100%", "axis pad.left_x 100%", "axis pad.left_x 50%",
                 "axis pad.r2 0", "axis pad.r2 50%", "axis pad.l2 0"}),
    testing::PrintToStringParamName());

TEST(Mouse, IsAWheelThatStaysWhereItIsLeftWithButtonsForPedals) {
  Rig rig(practice());
  rig.play("device pad 2");
  rig.wait_for_cockpit();
  rig.play("axis mouse.x 25; wait 10; axis mouse.x 0; hold mouse.left; wait 30");
  EXPECT_NEAR(rig.steering(), kUsualRange / 2.0, 60);
  EXPECT_EQ(rig[kPedalState], kThrottle);
  headless::roll_back(rig, 5);
  rig.play("tap mouse.wheel_up for 1 gap 15");
  EXPECT_NEAR(rig.steering(), kUsualRange / 2.0, 60);
  EXPECT_EQ(rig[kGear], 2);
  rig.play("axis mouse.x -32768; hold mouse.right; wait 12");
  EXPECT_NEAR(rig.steering(), -kUsualRange, 4);
  EXPECT_EQ(rig[kPedalState], kBrake);
}

TEST(Mouse, WorksTheMenusButNotWithAButtonThatWasAPedal) {
  Rig rig(Options{{"revs_start", "home"}});
  rig.play("device pad 2");
  rig.tap("mouse.wheel_down mouse.wheel_down mouse.left mouse.left");
  rig.wait_for_cockpit();
  EXPECT_GE(rig[kQualifyingTime], 0x80) << "practice";
  rig.play("hold mouse.left; tap mouse.middle");
  const int tick = rig[kTickCount];
  rig.play("wait 20; release all; wait 2");
  EXPECT_EQ(rig[kTickCount], tick);
  rig.tap("mouse.left");
  EXPECT_NE(rig[kTickCount], tick);
}

void poke(Rig& rig, const std::string& place) {
  rig.play("touch " + place + "; wait 3; lift; wait 3");
}

TEST(TouchScreen, ChoosesItemsWhereTheyAreDrawnAtAnyShape) {
  // Where the right and left halves of a value are.
  for (const auto& [aspect, more, less] :
       {std::tuple("4:3", "58%", "38%"), std::tuple("32:9", "29%", "22%")}) {
    Rig rig(Options{{"revs_start", "home"}, {"revs_aspect", aspect}, {"revs_laps", "3"}});
    rig.play("device pad 6; wait 1");
    poke(rig, "15% 55%");  // RECORDS
    poke(rig, "15% 14%");  // the heading, to go back
    poke(rig, "15% 26%");  // QUICK RACE
    for (const std::string across : {more, more, less}) poke(rig, across + " 48%");  // LAPS
    poke(rig, "95% 26%");
    EXPECT_EQ(rig[kRaceLaps], 0) << "that was beside START RACE";
    poke(rig, "15% 26%");
    rig.wait_for_cockpit();
    EXPECT_EQ(rig[kRaceLaps], 5) << aspect;
  }
}

TEST(TouchScreen, WorksTheGamesMenusAndDrivesWithTwoFingers) {
  Rig rig(Options{{"revs_steering_curve", "linear"}, {"revs_dead_zone", "0"}});
  rig.play("device pad 6; wait 1");
  poke(rig, "15% 26%");  // the first track
  rig.run(30);
  for (int press = 0; press < 3; ++press) {
    poke(rig, "93% 85%");  // A
    rig.run(30);
  }
  rig.wait_for_cockpit();
  rig.play("touch 90% 80%; touch finger 2 16% 80%; wait 12");
  EXPECT_EQ(rig[kPedalState], kThrottle);
  EXPECT_NEAR(rig.steering(), -kUsualRange / 3.0, 100);
  rig.play("lift finger 2; lift finger 1; wait 1; touch 70% 80%; wait 12");
  EXPECT_EQ(rig[kPedalState], kBrake);
  EXPECT_EQ(rig.steering(), 0);
  rig.play("lift; wait 1; touch 7% 45%; wait 3");  // MENU
  const int tick = rig[kTickCount];
  rig.run(20);
  EXPECT_EQ(rig[kTickCount], tick);
}

TEST(TouchScreen, AFingerKeepsTheControlThatItLandedOn) {
  Rig rig(practice());
  rig.play("device pad 6");
  rig.wait_for_cockpit();
  rig.play("touch finger 1 90% 80%; wait 20; touch finger 2 10% 60%; wait 10");
  const int steering = rig.steering();
  EXPECT_LT(steering, -0x500);
  rig.play("touch finger 2 10% 53%; wait 10");  // on to MENU
  EXPECT_EQ(rig.menu().title, "");
  EXPECT_EQ(rig.steering(), steering);
}

TEST(TouchScreen, LeavesTheWheelToAStickOnTheSamePort) {
  Rig rig(practice());
  rig.play("device pad 6");
  rig.wait_for_cockpit();
  rig.play("axis pad.left_x 100%; wait 15");
  EXPECT_NEAR(rig.steering(), kUsualRange, 4);
}

TEST(CalibratedPedal, CountsOnlyOnceItHasBeenSeenAtRest) {
  const std::string at_rest = "axis pad.left_x 0; axis pad.left_y 100%; axis pad.right_x 100%;";
  Rig first(practice());
  first.play("device pad 517");
  first.wait_for_cockpit();
  first.pause_and_choose("SETTINGS > CONTROLS > CALIBRATE WHEEL");
  for (const char* position : {"", "axis pad.left_x -100%", "axis pad.left_x 100%",
                               "axis pad.left_y -100%", "axis pad.right_x -100%"})
    first.play(at_rest + position + "; tap pad.a");

  Rig rig(practice());
  rig.load_save_ram(first.save_ram().bytes());
  rig.play("device pad 517");
  rig.wait_for_cockpit();
  EXPECT_EQ(rig[kPedalState], kNoPedal) << "both read 0, which is half way down";
  rig.play("axis pad.left_y 100%; wait 2; axis pad.left_y -100%; wait 12");
  EXPECT_EQ(rig[kPedalState], kThrottle) << "the brake has still not moved";
  rig.play(at_rest + "wait 12; release all; wait 12");
  EXPECT_EQ(rig[kPedalState], kNoPedal) << "the wheel has been unplugged";
}

TEST(Pad, PausesAsItIsUnpluggedAndDrivesOnFromAnotherPort) {
  Rig rig(practice());
  rig.wait_for_cockpit();
  rig.play("tap pad.b for 50 gap 30; device pad1 0; wait 5");
  EXPECT_EQ(rig.menu().title, "PAUSED");
  rig.play("tap pad2.b; hold pad2.b; wait 12");
  EXPECT_EQ(rig[kPedalState], kThrottle);
}

TEST(Pad, TheOnlyOneIsOnePlayerEvenInTheSecondPort) {
  Rig rig(Options{{"revs_start", "home"}});
  rig.choose("QUICK RACE > START RACE", "pad2");
  rig.wait_for_cockpit();
  rig.play("hold pad2.b; wait until &6D < &80 within 500");
  EXPECT_EQ(rig[kPedalState], kThrottle);
}

TEST(TouchScreen, AThumbThatHasSlidKeepsSteeringWhenAnotherFingerLifts) {
  Rig rig(practice());
  rig.play("device pad 6");
  rig.wait_for_cockpit();
  rig.play("touch finger 1 90% 80%; wait 20; touch finger 2 10% 60%; wait 10");
  rig.play("touch finger 2 10% 53%; wait 10; lift finger 1; wait 12");
  EXPECT_EQ(rig[kPedalState], kNoPedal);
  EXPECT_LT(rig.steering(), -0x500);
  EXPECT_EQ(rig.menu().title, "");
}

TEST(TouchScreen, TheStateHoldsWhatWasTouchedAndNotWhere) {
  Rig narrow(Options{{"revs_start", "home"}, {"revs_aspect", "4:3"}});
  Rig wide(Options{{"revs_start", "home"}, {"revs_aspect", "32:9"}});
  narrow.play("device pad 6; wait 1; touch 40% 50%; wait 1");
  wide.play("device pad 6; wait 1; touch 15% 51%; wait 1");
  EXPECT_EQ(wide.menu().title, "RECORDS");
  EXPECT_TRUE(narrow.save_state() == wide.save_state());
}

TEST(HostKeyboard, TheArrowsSteerAndWorkThePedals) {
  Rig rig(practice());
  rig.wait_for_cockpit();
  rig.play("hold left up; wait 50");
  EXPECT_NEAR(rig.steering(), -kUsualRange, 4);
  EXPECT_EQ(rig[kPedalState], kThrottle);
  rig.play("release all; hold right down; wait 60");
  EXPECT_NEAR(rig.steering(), kUsualRange, 4);
  EXPECT_EQ(rig[kPedalState], kBrake);
}

}  // namespace
}  // namespace stand_in::devices_test
