// Pedals, starter, and the game's own keys and joystick, read back from the running game.

#include <gmock/gmock.h>

#include <set>
#include <vector>

#include "tests/support/cockpit.hpp"

namespace revs {
namespace {

using emu::Key;
using support::Cockpit;

/// What the driving model is given: the brake is negative, and neither pedal is 0.
int pedal_of(Cockpit& car) {
  if (car.memory().flag(at::kThrottleBrakeState)) return 0;
  return car[at::kThrottleBrakeState] == 1 ? car[at::kThrottleBrake] : -car[at::kThrottleBrake];
}

int pedal_for(Cockpit& car, const Pad& pad) {
  car.pad() = pad;
  car.run_ticks();
  return pedal_of(car);
}

Pad holding(int buttons) { return {static_cast<u16>(buttons)}; }

Pad moving(i16 Pad::*axis, int travel) {
  Pad pad;
  pad.*axis = static_cast<i16>(travel);
  return pad;
}

class Driving : public testing::TestWithParam<const char*> {
 protected:
  void SetUp() override { SKIP_WITHOUT_DISC(GetParam()); }

  static Cockpit sit(const PlaySettings& settings = Cockpit::practice()) {
    return Cockpit(settings, GetParam());
  }

  static Cockpit sit_with_joystick() {
    Cockpit car = sit();
    car.press({Key::kShift, Key::kF2});
    return car;
  }
};

INSTANTIATE_TEST_SUITE_P(Engine, Driving, testing::Values(Cockpit::kAcornsoftDisc, Cockpit::kDisc),
                         [](const auto& disc) { return disc.index ? "Superior" : "Acornsoft"; });

TEST_P(Driving, EachPedalSweepsInOrderUpToWhatItsKeyGives) {
  struct Sweep {
    i16 Pad::*axis;
    int end;
    int full;
  };
  Cockpit car = sit();
  for (const auto& [axis, end, full] :
       {Sweep{&Pad::right_trigger, 0x7FFF, 255}, Sweep{&Pad::left_trigger, 0x7FFF, -250},
        Sweep{&Pad::right_y, -0x8000, 255}, Sweep{&Pad::right_y, 0x7FFF, -250}}) {
    std::vector<int> seen;
    for (int step = 0; step <= 50; ++step)
      seen.push_back(pedal_for(car, moving(axis, end * step / 50)) * (full < 0 ? -1 : 1));
    EXPECT_TRUE(std::is_sorted(seen.begin(), seen.end())) << testing::PrintToString(seen);
    EXPECT_GE(std::set<int>(seen.begin(), seen.end()).size(), 40U);
    EXPECT_EQ(seen.front(), 0);
    EXPECT_EQ(seen.back(), std::abs(full));
  }
}

TEST_P(Driving, TheStickSweepsInOrderFromLockToLock) {
  for (const int range : {int{PlaySettings{}.steering_range}, 100}) {
    PlaySettings settings = Cockpit::practice();
    settings.steering_range = emu::low_byte(range);
    Cockpit car = sit(settings);
    std::vector<int> seen;
    for (int step = 0; step <= 100; ++step) {
      car.pad().left_x = static_cast<i16>(-0x8000 + 0xFFFF * step / 100);
      car.run_ticks();
      seen.push_back(car.steering());
    }
    EXPECT_TRUE(std::is_sorted(seen.begin(), seen.end())) << testing::PrintToString(seen);
    EXPECT_GE(std::set<int>(seen.begin(), seen.end()).size(), 81U);
    EXPECT_NEAR(seen.back(), 0x9100 * range / 100.0, 1);  // keys11 limits it to &91xx
    EXPECT_EQ(seen.front(), -seen.back());
  }
}

TEST_P(Driving, TheBrakeWins) {
  Cockpit car = sit();
  Pad both = moving(&Pad::right_trigger, kFullTravel);
  both.left_trigger = kFullTravel / 4;
  EXPECT_THAT(pedal_for(car, both), testing::AllOf(testing::Lt(-40), testing::Gt(-80)));
  EXPECT_EQ(pedal_for(car, holding(mask(Button::kB) | mask(Button::kY))), -250);

  car.controls.keyboard.set(Key::kA, true);
  EXPECT_EQ(pedal_for(car, holding(mask(Button::kB))), -250);
  car.controls.keyboard = {};
  car.controls.keyboard.set(Key::kS, true);
  EXPECT_EQ(pedal_for(car, holding(mask(Button::kY))), -250);
}

TEST_P(Driving, ATriggerThatIsOnlyAButtonGivesFullTravel) {
  Cockpit car = sit();
  EXPECT_EQ(pedal_for(car, holding(mask(Button::kR2))), 255);
  EXPECT_EQ(pedal_for(car, holding(mask(Button::kL2))), -250);

  // An analogue one is also a button from part way down.
  Pad pad = moving(&Pad::right_trigger, kFullTravel * 6 / 10);
  pad.buttons = mask(Button::kR2);
  EXPECT_NEAR(pedal_for(car, pad), 150, 5);
}

TEST_P(Driving, ATapOfOneFrameArrivesWhereverItFallsInATick) {
  Cockpit car = sit();
  for (int delay = 0; delay < 8; ++delay) {
    const auto arrives = [&](const Controls& tap, auto seen) {
      car.run_ticks(2);
      car.run(delay);
      car.controls = tap;
      car.run();
      car.controls = {};
      return car.run_until(seen, 15);
    };
    Controls key;
    key.keyboard.set(Key::kA, true);
    const auto braking = [&car] { return pedal_of(car) < 0; };
    EXPECT_TRUE(arrives(key, braking)) << delay;
    EXPECT_TRUE(arrives({{holding(mask(Button::kY))}, {}}, braking)) << delay;
    EXPECT_TRUE(arrives({{holding(mask(Button::kB))}, {}}, [&] { return pedal_of(car) > 0; }));
    EXPECT_TRUE(arrives({{holding(mask(Button::kLeft))}, {}}, [&] { return car.steering() < 0; }));
  }
}

TEST_P(Driving, TheThrottleStartsTheEngineUnlessTheStarterIsManual) {
  for (const bool automatic : {true, false}) {
    PlaySettings settings = Cockpit::practice();
    settings.automatic_starter = automatic;
    Cockpit car = sit(settings);
    const auto runs = [&car] { return car.engine_runs(); };
    EXPECT_FALSE(car.run_until(runs, 200));
    car.pad().right_trigger = kFullTravel / 2;
    EXPECT_EQ(car.run_until(runs, 400), automatic);
    car.pad() = holding(mask(Button::kA));
    EXPECT_TRUE(car.run_until(runs, 400));
  }
}

TEST_P(Driving, TheThrottleStartsTheEngineInGearAndPullsAway) {
  Cockpit car = sit();
  car.tap(Button::kR);
  car.run_ticks(2);
  car.pad().right_trigger = kFullTravel;
  EXPECT_TRUE(car.run_until([&] { return car.speed() > 10; }, 600));
}

TEST_P(Driving, TheOriginalKeysWorkBesideAnIdlePad) {
  PlaySettings settings = Cockpit::practice();
  settings.automatic_starter = false;
  Cockpit car = sit(settings);
  car.pad().left_x = kFullTravel;  // it has been used, and now rests a little off centre
  car.run_ticks();
  car.pad() = {0, 1500, -1500, 1500, 500, 500};
  car.run_ticks();

  const auto hold = [&car](Key key, int ticks) {
    car.controls.keyboard = {};
    car.controls.keyboard.set(key, true);
    car.run_ticks(ticks);
  };
  hold(Key::kT, 0);
  EXPECT_TRUE(car.run_until([&] { return car.engine_runs(); }, 400));
  hold(Key::kA, 1);
  EXPECT_EQ(pedal_of(car), -250);
  hold(Key::kS, 1);
  EXPECT_EQ(pedal_of(car), 255);
  hold(Key::kSemicolon, 5);
  EXPECT_GT(car.steering(), 0x200);
  hold(Key::kL, 15);
  const int turned = car.steering();
  EXPECT_LT(turned, -0x200);
  hold(Key::kQ, 3);
  EXPECT_EQ(car.gear(), 1);
  EXPECT_LT(car.steering(), turned / 2) << "at a standstill the wheel stays where it was left";
  hold(Key::kTab, 3);
  EXPECT_EQ(car.gear(), 0);
}

TEST_P(Driving, KeysTappedInTheGamesOwnPauseDoNotActAfterIt) {
  Cockpit car = sit();
  car.press({Key::kShift, Key::kCopy});
  for (const Key key : {Key::kQ, Key::kShift, Key::kF2, Key::kDelete}) car.press({key});
  const int tick = car.road().tick();
  car.run_ticks(2);
  ASSERT_NE(car.road().tick(), tick);
  EXPECT_EQ(car.gear(), 0);
  EXPECT_FALSE(car.memory().flag(at::kConfigJoystick));
}

TEST_P(Driving, AnIdlePadIsACentredJoystick) {
  Cockpit car = sit_with_joystick();
  ASSERT_TRUE(car.memory().flag(at::kConfigJoystick));
  EXPECT_EQ(pedal_for(car, {}), 0);
  EXPECT_EQ(car.steering(), 0);
}

TEST_P(Driving, TheLeftStickAndXAreTheJoystickAndItsButton) {
  Cockpit car = sit_with_joystick();
  EXPECT_EQ(pedal_for(car, moving(&Pad::left_y, -0x8000)), 255);
  EXPECT_EQ(pedal_for(car, moving(&Pad::left_y, 0x7FFF)), -250);

  // The game squares a reading of 127, and quarters it.
  pedal_for(car, moving(&Pad::left_x, 0x7FFF));
  EXPECT_NEAR(car.steering(), 127 * 127 / 4.0, 2);
  pedal_for(car, moving(&Pad::left_x, -0x8000));
  EXPECT_NEAR(car.steering(), -127 * 127 / 4.0, 2);

  // Fire changes up on full throttle, and down otherwise.
  pedal_for(car, holding(mask(Button::kUp)));
  pedal_for(car, holding(mask(Button::kUp) | mask(Button::kX)));
  EXPECT_EQ(car.gear(), 1);
  pedal_for(car, {});
  pedal_for(car, holding(mask(Button::kX)));
  EXPECT_EQ(car.gear(), 0);
}

// Sound and the fire button both go through the port that acknowledges the converter's interrupt.
TEST_P(Driving, TheJoystickNeverFreezes) {
  Cockpit car = sit_with_joystick();
  for (int move = 0; move < 100; ++move) {
    car.pad().left_y = static_cast<i16>(move % 2 == 0 ? -kFullTravel : kFullTravel);
    car.run_ticks(2);
    ASSERT_EQ(pedal_of(car), move % 2 == 0 ? 255 : -250) << "move " << move;
  }
}

}  // namespace
}  // namespace revs
