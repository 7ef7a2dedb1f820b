// What the pad's two motors are told.
#include "tests/play/each_disc.hpp"

namespace stand_in::rumble_test {
namespace {

int strong(const Rig& rig) { return rig.motor(RETRO_RUMBLE_STRONG); }
int weak(const Rig& rig) { return rig.motor(RETRO_RUMBLE_WEAK); }

class Rumble : public OnEachDisc {
 protected:
  Rig& on_the_move() {
    Rig& car = in_cockpit(automatic(practice()));
    drive_off(car);
    car.play("release all; axis pad.r2 40%; wait 15");
    return car;
  }

  static void run_on_to_grass(Rig& car) {
    car.play("axis pad.left_x 45%; wait until &5D != 0 within 500; axis pad.left_x 0; wait 15");
  }

  Rig& on_grass() {
    Rig& car = on_the_move();
    run_on_to_grass(car);
    EXPECT_GT(strong(car), 0);
    return car;
  }
};

TEST_P(Rumble, GoesToTheDriverAloneAndStopsOnPauseAndUnload) {
  Rig& car = on_grass();
  car.play("tap pad.start for 1 gap 1");
  EXPECT_EQ(strong(car), 0);
  car.play("tap pad.start for 1 gap 1");
  EXPECT_GT(strong(car), 0);
  car.unload();
  EXPECT_EQ(strong(car), 0);
  EXPECT_EQ(weak(car), 0);
  EXPECT_THAT(car.record().rumble, testing::Each(testing::Field(&headless::Rumble::port, 0U)));
}

TEST_P(Rumble, StopsOnReset) {
  Rig& car = on_grass();
  car.play("reset; wait 1");
  EXPECT_EQ(strong(car), 0);
}

TEST_P(Rumble, IsScaledByTheOption) {
  Rig& car = on_grass();
  const headless::Bytes state = car.save_state();
  const auto strength_at = [&](const std::string& percent) {
    EXPECT_TRUE(car.load_state(state));
    car.play("option revs_rumble " + percent + "; wait 1");
    return strong(car);
  };
  const int full = strength_at("100");
  EXPECT_GT(full, 0);
  EXPECT_EQ(strength_at("50"), full / 2);
  EXPECT_EQ(strength_at("0"), 0);
}

TEST_P(Rumble, IsNotSentForDiscardedFrames) {
  Rig& car = on_the_move();
  const headless::Bytes state = car.save_state();
  const auto calls_during_an_excursion = [&](bool seen, bool heard, bool second_instance) {
    EXPECT_TRUE(car.load_state(state));
    car.config().video_enabled = seen;
    car.config().audio_enabled = heard;
    car.config().hard_disable_audio = second_instance;
    car.record().rumble.clear();
    run_on_to_grass(car);
    return car.record().rumble.size();
  };
  EXPECT_EQ(calls_during_an_excursion(false, false, false), 0U);
  EXPECT_EQ(calls_during_an_excursion(true, false, true), 0U);
  EXPECT_GT(calls_during_an_excursion(false, true, false), 0U);
}

// Some handhelds have one motor, which obeys whichever call came last.
TEST_P(Rumble, TheStrongerMotorIsSentLast) {
  Rig& car = on_the_move();
  car.play("hold pad.b; axis pad.left_x 45%");
  int rumbling = 0;
  for (int frame = 0; frame < 400; ++frame) {
    car.run();
    const int stronger = std::max(strong(car), weak(car));
    if (stronger == 0) continue;
    ++rumbling;
    ASSERT_EQ(car.record().rumble.back().strength, stronger) << frame;
  }
  EXPECT_GT(rumbling, 10);
}

PLAY_ON_EACH_DISC(Rumble);

/// These tests know where the stand-in's kerbs, humps and rivals are.
struct Car : Rig {
  explicit Car(const Options& options) : Rig(practice(options)) { wait_for_cockpit(); }
};

TEST(RumbleOnTheStandIn, IsStillOnTheRoadThenFeelsKerbGrassAndFence) {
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

TEST(RumbleOnTheStandIn, TheLightMotorIsTheFrontTyresAndItsStrengthIsAnOption) {
  Car car(assisted({{"revs_rumble", "50"}}));
  car.play("hold pad.b; wait until &63 > 60; option revs_steering_range 45; axis pad.left_x 100%");
  car.play("wait until &62A6 >= &80 within 10; wait 5");
  EXPECT_EQ(car.motor(RETRO_RUMBLE_WEAK), 130 * 0x101 / 2);
  EXPECT_EQ(car.motor(RETRO_RUMBLE_STRONG), 0);
  car.tap("pad.start");
  EXPECT_EQ(car.motor(RETRO_RUMBLE_WEAK), 0);
}

TEST(RumbleOnTheStandIn, AHumpAndAnotherCarJoltBothMotors) {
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

}  // namespace
}  // namespace stand_in::rumble_test
