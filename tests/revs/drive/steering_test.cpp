#include "revs/drive/steering.hpp"

#include <gtest/gtest.h>

#include "tests/support/cockpit.hpp"

namespace revs {
namespace {

using support::Cockpit;

TEST(Steering, BeginsFromNothingAtTheEdgeOfTheDeadZone) {
  EXPECT_EQ(without_dead_zone(6553, 20), 0);
  EXPECT_EQ(without_dead_zone(-6553, 20), 0);
  EXPECT_EQ(without_dead_zone(6554, 20), 1);
  EXPECT_NEAR(without_dead_zone(kFullTravel * 6 / 10, 20), 0x4000, 2);
  EXPECT_EQ(without_dead_zone(-0x8000, 20), -kFullTravel);
  EXPECT_EQ(without_dead_zone(1, 0), 1);
}

TEST(Steering, FollowsChangesToDeadZoneCurveAndRange) {
  SKIP_WITHOUT_DISC(Cockpit::kDisc);
  Cockpit car;
  car.pad().left_x = 0x4000;
  const auto share_of_lock = [&car](u8 dead_zone, u8 curve, u8 range) {
    PlaySettings settings = car.settings();
    settings.dead_zone = dead_zone;
    settings.steering_curve = curve;
    settings.steering_range = range;
    support::play_by(car.session, settings);
    car.run_ticks();
    return car.steering() / double{0x9100};
  };
  EXPECT_NEAR(share_of_lock(0, 0, 100), 0.5, 0.001);
  EXPECT_NEAR(share_of_lock(0, 100, 100), 0.25, 0.001);
  EXPECT_NEAR(share_of_lock(0, 40, 100), 0.4, 0.001);
  EXPECT_NEAR(share_of_lock(0, 0, 40), 0.2, 0.001);
  EXPECT_NEAR(share_of_lock(20, 0, 100), 0.375, 0.001);
}

TEST(Steering, TheDpadTurnsTheWheelByDegreesAndLetsItBack) {
  SKIP_WITHOUT_DISC(Cockpit::kDisc);
  Cockpit car;
  const int lock = steering_angle(kFullTravel, car.session.seat_settings()[0]).count;
  for (const auto& [button, sign] : {std::pair{Button::kRight, 1}, {Button::kLeft, -1}}) {
    car.pad().buttons = mask(button);
    int steps = 0;
    for (int frame = 0, last = 0; frame < 75; ++frame) {
      car.run();
      const int now = sign * car.steering();
      EXPECT_GE(now, last);
      EXPECT_LT(now - last, lock / 3);
      if (now != std::exchange(last, now)) ++steps;
    }
    EXPECT_GE(steps, 6);
    EXPECT_NEAR(sign * car.steering(), lock, 1);
    car.pad() = {};
    EXPECT_TRUE(car.run_until([&] { return car.steering() == 0; }, 30));
  }
}

/// Holds the stick over from a modest speed, and counts frames until the grass.
int frames_on_the_road(const PlaySettings& settings, int travel) {
  Cockpit car(settings);
  support::TestDriver driver(settings);
  car.drive_until(
      driver, [&] { return car.speed() > 25; }, 1000);
  car.pad() = {};
  car.pad().left_x = static_cast<i16>(travel);
  const int began = car.frames;
  car.run_until([&] { return car.on_grass(); }, 500);
  return car.frames - began;
}

// With assistance, steering to one side means "run along that edge of the road".
TEST(Steering, TheSuperiorEnginesAssistanceKeepsAHeldStickOnTheRoad) {
  SKIP_WITHOUT_DISC(Cockpit::kDisc);
  for (const int travel : {kFullTravel * 2 / 3, -kFullTravel * 2 / 3}) {
    PlaySettings settings = Cockpit::practice();
    const int unaided = frames_on_the_road(settings, travel);
    settings.seats[0].steering_assistance = true;
    EXPECT_LT(unaided, 100);
    EXPECT_GT(frames_on_the_road(settings, travel), 3 * unaided);
  }
}

TEST(Steering, TheGamesOwnKeysSwitchAssistanceToo) {
  SKIP_WITHOUT_DISC(Cockpit::kDisc);
  Cockpit car;
  car.press({emu::Key::kShift, emu::Key::kF6});
  EXPECT_TRUE(car.memory().flag(at::kConfigAssist));
  car.press({emu::Key::kShift, emu::Key::kF3});
  EXPECT_FALSE(car.memory().flag(at::kConfigAssist));
}

TEST(Steering, AssistanceChangesNothingOnTheAcornsoftEngine) {
  SKIP_WITHOUT_DISC(Cockpit::kAcornsoftDisc);
  const auto ram_after_a_drive = [](bool assistance) {
    PlaySettings settings = Cockpit::practice();
    settings.seats[0].steering_assistance = assistance;
    Cockpit car(settings, Cockpit::kAcornsoftDisc);
    support::TestDriver driver(settings);
    car.drive_until(
        driver, [&] { return car.speed() > 25; }, 1000);
    return support::Data(car.session.ram().begin(), car.session.ram().end());
  };
  EXPECT_TRUE(ram_after_a_drive(true) == ram_after_a_drive(false));
}

}  // namespace
}  // namespace revs
