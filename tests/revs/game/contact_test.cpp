#include "revs/game/contact.hpp"

#include <gtest/gtest.h>

#include "tests/support/two_cockpits.hpp"

namespace revs::contact_test {
namespace {

Vector in_units(int x, int z) { return {x * kUnit, 0, z * kUnit}; }

TEST(Contact, IsFoundBetweenTicksAtAnySpeedAndTurnsTheCarsApart) {
  for (int speed = 2; speed < 300; speed += 7) {
    for (const int aside : {-38, -10, 0, 25}) {
      const Vector place = in_units(aside, 40 + speed / 3);
      const Vector velocity = in_units(0, -speed - 40);
      const std::optional<Contact> ours = collide(place, velocity, true);
      const std::optional<Contact> theirs = collide(Vector{} - place, Vector{} - velocity, false);
      ASSERT_TRUE(ours && theirs) << speed << ", " << aside;
      EXPECT_EQ(ours->push.x, -theirs->push.x);
      EXPECT_EQ(ours->push.z, -theirs->push.z);
      EXPECT_LE(ours->push.z, 0);
      EXPECT_LE(ours->push.x * aside, 0);
      if (aside == 0) {
        EXPECT_NEAR(2 * ours->push.z, velocity.z * 1.25, kUnit);
      }
    }
  }
}

TEST(Contact, NeedsTheCarsToComeWithinAWidth) {
  EXPECT_FALSE(collide(in_units(42, 50), in_units(0, -100), true));
  EXPECT_FALSE(collide(in_units(0, 150), in_units(0, -100), true));
}

TEST(Contact, PartsCarsThatWerePutDownTogether) {
  EXPECT_GT(std::abs(collide({}, {}, true)->push.z + collide({}, {}, true)->push.x), kUnit);
}

using support::TwoCockpits;

TEST(Contact, RammingAParkedFriendShovesThemAndBothFeelIt) {
  SKIP_WITHOUT_DISC(support::Cockpit::kDisc);
  PlaySettings settings = TwoCockpits::starting(Start::kPractice);
  settings.seats[0].automatic_gearbox = true;
  TwoCockpits parked(settings);
  parked.autopilot[1] = false;
  parked.drivers[0].style() = {0.5, 95, 25, false};
  parked.run(900);
  parked.autopilot = {false, true};
  parked.controls.pads[0] = {mask(Button::kY)};
  parked.run_until([&] { return parked.road(0).speed() == 0; }, 300);

  for (const double aside : {0.0, 0.04, -0.08}) {
    TwoCockpits pair = parked;
    pair.controls.pads[0] = {};
    pair.drivers[1].style() = {pair.road(0).across() + aside, 95, 33, false};  // 60 mph
    const auto gap = [&] {
      const auto eye = [&](int player) {
        return pair.game(player).motion().latest().pose.camera.position;
      };
      const Vector way = (eye(0) - eye(1)).wrapped();
      return to_polar(way.x, way.z).distance / kUnit;
    };
    int speed = 0;
    const auto felt = [&] {
      if (gap() > 150) speed = pair.road(1).speed();
      return pair.session.motors(1).strong == 200;
    };
    ASSERT_TRUE(pair.run_until(felt, 2000)) << aside;
    ASSERT_GT(speed, 28);
    EXPECT_GE(pair.session.motors(0).strong, 180);
    int nearest = gap();
    for (int frame = 0; frame < 15; ++frame, pair.run()) nearest = std::min(nearest, gap());
    EXPECT_GT(nearest, 30) << aside;
    EXPECT_LT(pair.road(1).speed(), speed * 9 / 10) << aside;
    EXPECT_GT(pair.road(0).speed(), 3) << aside;
  }
}

}  // namespace
}  // namespace revs::contact_test
