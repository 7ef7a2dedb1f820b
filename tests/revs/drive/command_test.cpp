// From a pad to a Command, with no machine.
#include <gtest/gtest.h>

#include "revs/drive/driver.hpp"
#include "revs/drive/rumble.hpp"

namespace revs::command_test {
namespace {

using Lever = Command::Lever;

/// With its engine running. Fifth gear gives as many revs as the car has steps of speed.
CarState rolling(Gear gear, int speed) {
  CarState car;
  car.gear = gear;
  car.gear_ratios = {96, 0, 96, 64, 48, 40, 32};
  car.speed = speed_steps(speed);
  car.engine_runs = true;
  car.revs = std::max(kIdleRevs, car.revs_in(gear));
  return car;
}

class Commanding : public testing::Test {
 protected:
  /// A frame with each pad, and then a tick.
  Command tick(const CarState& car, std::initializer_list<Pad> pads) {
    for (const Pad& pad : pads) driver_.update(pad, keyboard, settings, false);
    Command command;
    command.gear = car.gear;
    driver_.steer(settings, command);
    driver_.drive(car, settings, command);
    return command;
  }

  static Pad holding(Button button) { return {mask(button)}; }

  SeatSettings settings;
  emu::Keyboard keyboard;

 private:
  Driver driver_;
};

TEST_F(Commanding, AnIdlePadLeavesEverythingToTheGame) {
  const Command command = tick(rolling(Gear::kSecond, 30), {{}});
  EXPECT_FALSE(command.steering);
  EXPECT_EQ(command.pedals.down, Pedals::Down::kNeither);
  EXPECT_EQ(command.lever, Lever::kLeftToTheGame);
}

TEST_F(Commanding, FullStickIsTheChosenShareOfFullLock) {
  EXPECT_EQ(tick({}, {{0, -0x8000}}).steering, Lock{-0x9100 * 30 / 100});
  EXPECT_EQ(tick({}, {{}}).steering, Lock{0}) << "a centred stick keeps the wheel";
}

TEST_F(Commanding, ATapBetweenTicksArrivesOnce) {
  const CarState car = rolling(Gear::kSecond, 30);
  EXPECT_EQ(tick(car, {holding(Button::kY), {}}).pedals.travel, Pedals::kFullBrake);
  EXPECT_FALSE(tick(car, {{}}).pedals.brake());
}

TEST_F(Commanding, TwoTapsOfTheLeverTakeTwoTicks) {
  const Pad up = holding(Button::kR);
  EXPECT_EQ(tick(rolling(Gear::kFirst, 30), {up, {}, up, {}}).gear, Gear::kSecond);
  EXPECT_EQ(tick(rolling(Gear::kSecond, 30), {{}}).gear, Gear::kThird);
  EXPECT_EQ(tick(rolling(Gear::kThird, 30), {{}}).gear, Gear::kThird);
}

TEST_F(Commanding, ThePedalsAreTheGamesOnceTheSessionIsEnding) {
  CarState car = rolling(Gear::kThird, 50);
  car.stopping = true;
  EXPECT_FALSE(tick(car, {holding(Button::kB)}).pedals.throttle());
}

TEST_F(Commanding, TheThrottleWorksTheStarterAndThenTheClutch) {
  CarState car = rolling(Gear::kFirst, 0);
  car.engine_runs = false;
  EXPECT_TRUE(tick(car, {holding(Button::kB)}).starter);
  car.engine_runs = true;
  const Command fired = tick(car, {holding(Button::kB)});
  EXPECT_FALSE(fired.starter);
  EXPECT_TRUE(fired.declutch);
  EXPECT_FALSE(tick(car, {holding(Button::kB)}).declutch);
}

TEST_F(Commanding, TheAutomaticKeepsTheRevsInTheirBandButNotInTheAir) {
  settings.automatic_gearbox = true;
  EXPECT_EQ(tick(rolling(Gear::kSecond, 50), {{}}).gear, Gear::kSecond);
  EXPECT_EQ(tick(rolling(Gear::kSecond, 51), {{}}).gear, Gear::kThird);
  EXPECT_EQ(tick(rolling(Gear::kThird, 43), {{}}).gear, Gear::kSecond);
  CarState flying = rolling(Gear::kSecond, 60);
  flying.airborne = true;
  EXPECT_EQ(tick(flying, {{}}).gear, Gear::kSecond);
}

constexpr i16 kResting = kFullTravel * 15 / 100;

TEST_F(Commanding, ARestingPedalNeverOverridesADeliberateOne) {
  const CarState car = rolling(Gear::kSecond, 30);
  for (i16 Pad::*axis : {&Pad::left_trigger, &Pad::right_y}) {
    Pad pad;
    pad.*axis = kResting;
    EXPECT_TRUE(tick(car, {pad}).pedals.brake()) << "alone, it is a light brake";
    pad.right_trigger = kFullTravel / 5;
    EXPECT_TRUE(tick(car, {pad}).pedals.throttle());
  }
  for (const emu::Key key : {emu::Key::kS, emu::Key::kA}) {
    keyboard = {};
    keyboard.set(key, true);
    EXPECT_EQ(tick(car, {{0, 0, 0, -kResting, kResting, kResting}}).pedals.down,
              Pedals::Down::kNeither);
  }
}

TEST_F(Commanding, ThePedalDeadZoneSilencesTriggersAndTheRightStick) {
  settings.pedal_dead_zone = 16;
  EXPECT_EQ(tick({}, {{0, 0, 0, kResting, kResting, kResting}}).pedals.down,
            Pedals::Down::kNeither);
}

TEST_F(Commanding, ARestingStickLeavesTheWheelToTheDpadAndTheKeys) {
  EXPECT_LT(tick({}, {{mask(Button::kLeft), kResting}}).steering, Lock{0});
  keyboard.set(emu::Key::kL, true);
  tick({}, {{0, kResting}});
  keyboard = {};
  EXPECT_FALSE(tick({}, {{0, kResting}}).steering);
  EXPECT_GT(tick({}, {{0, 2 * kResting}}).steering, Lock{0});
}

TEST(Rumble, StopsByItselfWhenTheTicksDo) {
  CarState car = rolling(Gear::kSecond, 30);
  car.front_skids = true;
  Rumble rumble;
  rumble.feel_road(car);
  rumble.fade();
  EXPECT_GT(rumble.motors().weak, 100);
  EXPECT_EQ(rumble.motors().strong, 0);
  for (int frame = 0; frame < 10; ++frame) rumble.fade();
  EXPECT_EQ(rumble.motors().weak, 0);
}

}  // namespace
}  // namespace revs::command_test
