// From devices to pads: which port drives, fingers on a screen, and pedals that have yet to rest.
#include "revs/drive/inputs.hpp"

#include <gtest/gtest.h>

namespace revs::inputs_test {
namespace {

Controls pressing_on(int port) {
  Controls controls;
  controls.pads[port].buttons = mask(Button::kA);
  return controls;
}

TEST(Inputs, TheLowestPortThatHasBeenUsedDrivesUntilAnotherWorksAMenu) {
  Inputs inputs;
  inputs.update(pressing_on(2), {}, true);
  EXPECT_EQ(inputs.solo_port(0), 2);
  inputs.update(pressing_on(0), {}, true);
  inputs.update(pressing_on(2), {}, true);
  EXPECT_EQ(inputs.solo_port(0), 0);
  inputs.let_pad_in_use_drive();
  EXPECT_EQ(inputs.solo_port(0), 2);
}

TEST(Inputs, APlayerWhosePortIsEmptyTakesASpareOne) {
  Controls controls;
  controls.devices = {Device::kNone, Device::kPad, Device::kNone, Device::kPad};
  Inputs inputs;
  inputs.update(controls, {}, true);
  EXPECT_EQ(inputs.port_of(0), 3);
  EXPECT_EQ(inputs.port_of(1), 1);
  EXPECT_EQ(inputs.solo_port(0), 1);
}

TEST(Inputs, TheStyleIsThatOfTheDeviceUsedLast) {
  Controls typing;
  typing.keyboard.set(emu::Key::kSpace, true);
  Inputs inputs;
  inputs.update(typing, {}, true);
  inputs.update({}, {}, true);
  EXPECT_EQ(inputs.style, InputStyle::kKeyboard);
  inputs.update(pressing_on(1), {}, true);
  EXPECT_EQ(inputs.style, InputStyle::kPad);
}

class Fingers : public testing::Test {
 protected:
  static constexpr Touch kOnSteering = {true, 360, 800};
  static constexpr Touch kOnMenu = {true, 60, 450};
  static constexpr Touch kOnThrottle = {true, 900, 800};

  Pad press(const Touches& touches) {
    Pad pad;
    screen_.press(touches, true, pad);
    return pad;
  }

 private:
  TouchPad screen_;
};

TEST_F(Fingers, KeepTheControlThatTheyLandedOnUntilTheyLift) {
  EXPECT_EQ(press({kOnSteering}).left_x, kFullTravel);
  const Pad slid = press({kOnMenu});
  EXPECT_EQ(slid.left_x, -kFullTravel);
  EXPECT_EQ(slid.buttons, 0);
  press({});
  EXPECT_EQ(press({kOnMenu}).buttons, mask(Button::kStart));
}

TEST_F(Fingers, KeepTheirControlsWhenTheyAreNumberedAfresh) {
  press({kOnSteering, kOnThrottle});
  const Pad pad = press({kOnThrottle});
  EXPECT_EQ(pad.left_x, 0);
  EXPECT_EQ(pad.buttons, mask(Button::kB));
}

TEST(RestedPedals, APedalCountsOnlyOnceSeenAtRestAndUntilItsWheelIsUnplugged) {
  Calibration wheel;
  wheel.ranges = {{{0, 0, -kFullTravel},
                   {0, 0, kFullTravel},
                   {1, kFullTravel, -kFullTravel},
                   {3, kFullTravel, -kFullTravel}}};
  RestedPedals rested;
  const auto pedals = [&](i16 throttle_axis, i16 brake_axis) {
    const Pad raw = {0, 0, throttle_axis, brake_axis};
    wheel.note_rest(raw, rested);
    const Pad pad = wheel.apply(raw, rested);
    return std::pair<int, int>(pad.right_trigger, pad.left_trigger);
  };
  pedals(kFullTravel, 0);
  EXPECT_EQ(pedals(-kFullTravel, 0), std::pair(kFullTravel, 0));
  pedals(kFullTravel, kFullTravel);
  EXPECT_EQ(pedals(kFullTravel, 0), std::pair(0, kFullTravel / 2));
  EXPECT_EQ(pedals(0, 0), std::pair(0, 0));
}

}  // namespace
}  // namespace revs::inputs_test
