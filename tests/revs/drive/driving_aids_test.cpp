// The aids and the hints as plain values, on the core's own circuit.
#include "revs/drive/driving_aids.hpp"

#include <gtest/gtest.h>

#include "revs/circuit/made_tracks.hpp"
#include "revs/drive/adviser.hpp"
#include "revs/model/trig.hpp"

namespace revs::copilot_test {
namespace {

constexpr int kMiddle = CarPlace::kRoad / 2;
constexpr Pedals kFlatOut = {Pedals::Down::kThrottle, Pedals::kFullThrottle};

class Aided : public testing::Test {
 protected:
  Aided() {
    lay_showcase_circuit(*circuit);
    line.lay(*circuit);
    for (int segment = 0; segment < circuit->length(); ++segment) {
      if (line[segment].speed < line[corner].speed) corner = segment;
      if (bending_from(segment) < bending_from(straight)) straight = segment;
    }
    car.engine_runs = true;
    car.gear = Gear::kSecond;
    car.gear_ratios = {100, 0, 100, 66, 53, 46, 42};
    car.revs = {80};
    car.front_wing = car.rear_wing = kUsualWing;
  }

  int bearing_at(int segment) const {
    const Vector way =
        circuit->direction({modulo(segment, circuit->length()) * CarPlace::kSegment, kMiddle});
    return to_polar(way.x, way.z).bearing;
  }
  int bending_from(int segment) const {
    int sum = 0;
    for (int ahead = 4; ahead <= 20; ahead += 4)
      sum += std::abs(wrap(bearing_at(segment + ahead) - bearing_at(segment), kTurn));
    return sum;
  }

  /// `turned` and `sliding` are to the right, in degrees: of its nose from the road, and of its
  /// motion from its nose.
  void place(int segment, int across, int speed, int turned = 0, int sliding = 0) {
    const CarPlace where = {modulo(segment, circuit->length()) * CarPlace::kSegment,
                            static_cast<i16>(across)};
    const int yaw = bearing_at(segment) + turned * kTurn / 360;
    const int course = yaw + sliding * kTurn / 360;
    tick.pose.cars.fill(where);
    tick.pose.camera = {circuit->position(where).wrapped(), static_cast<u16>(yaw)};
    car.speed = speed_steps(speed);
    car.velocity = {static_cast<i16>(car.speed.count * sine(course) >> kSineBits),
                    static_cast<i16>(car.speed.count * cosine(course) >> kSineBits)};
  }

  /// Every rival is there. `ahead` is in 256ths of a segment.
  void add_rivals(int ahead, int across, int speed) {
    tick.backdrop.has_rivals = true;
    for (int rival = 1; rival < kDrivers; ++rival) {
      tick.pose.cars[rival] = {tick.pose.cars[0].along + ahead, static_cast<i16>(across)};
      tick.progress[rival].speed = speed_steps(speed);
    }
  }

  /// The stick is in percent. It takes two ticks, as a rival's sideways motion needs both.
  Command ask(Aids aids, int stick, Pedals pedals = kFlatOut) {
    SeatSettings settings;
    settings.aids = aids;
    const WorldView world = {*circuit, line, tick, false};
    copilot = {};
    Command command;
    for (int round = 0; round < 2; ++round) {
      command = {};
      command.steering = Lock{kFullLock.count * settings.steering_range / 100 * stick / 100};
      command.pedals = pedals;
      copilot.steer(car, world, settings, command);
      copilot.drive(car, world, command);
    }
    return command;
  }
  int lock(Aids aids, int stick) { return ask(aids, stick).steering->count; }

  std::unique_ptr<Circuit> circuit = std::make_unique<Circuit>();
  RacingLine line;
  int straight = 0;
  int corner = 0;
  Tick tick;
  CarState& car = tick.car;
  DrivingAids copilot;
};

TEST_F(Aided, OffLeavesTheCommandAlone) {
  place(corner - 3, kMiddle, 70, 20, -20);
  const Command command = ask(Aids::kOff, 100);
  EXPECT_EQ(command.steering->count, kFullLock.count * 30 / 100);
  EXPECT_FALSE(command.pedals != kFlatOut);
  EXPECT_FALSE(copilot.aid_activity().steadies || copilot.aid_activity().brakes ||
               copilot.aid_activity().steers);
}

TEST_F(Aided, FullStickGivesLessLockAsTheSpeedRisesAndNoStickGivesNone) {
  int last = INT32_MAX;
  for (const int speed : {25, 40, 55, 70}) {
    place(straight, kMiddle, speed);
    const int right = lock(Aids::kStability, 100);
    EXPECT_GT(right, 0);
    EXPECT_LT(right, last);
    EXPECT_NEAR(lock(Aids::kStability, -100), -right, right / 10.0);
    last = right;
  }
  place(corner, kMiddle, 20);
  EXPECT_NEAR(lock(Aids::kBraking, 0), 0, 50) << "only the full aid steers by itself";
}

TEST_F(Aided, ASlideGetsOppositeLockAndLessThrottle) {
  for (const int side : {-1, 1}) {
    place(straight, kMiddle, 40, 12 * side, -12 * side);
    const Command command = ask(Aids::kStability, 0);
    EXPECT_LT(side * command.steering->count, -1000);
    EXPECT_LT(command.pedals.travel, Pedals::kFullThrottle / 2);
    EXPECT_TRUE(copilot.aid_activity().steadies);
  }
}

TEST_F(Aided, TheBrakeIsEasedInATurn) {
  constexpr Pedals kStamp = {Pedals::Down::kBrake, Pedals::kFullBrake};
  place(straight, kMiddle, 50);
  EXPECT_LT(ask(Aids::kStability, 100, kStamp).pedals.travel,
            ask(Aids::kStability, 0, kStamp).pedals.travel * 3 / 4);
}

TEST_F(Aided, BrakingSlowsForACornerAndNotOnAStraight) {
  place(corner - 6, kMiddle, 65);
  EXPECT_TRUE(ask(Aids::kStability, 0).pedals.throttle());
  EXPECT_TRUE(ask(Aids::kBraking, 0).pedals.brake());
  EXPECT_TRUE(copilot.aid_activity().brakes);
  place(straight, kMiddle, 40);
  EXPECT_TRUE(ask(Aids::kBraking, 0).pedals.throttle());
  EXPECT_FALSE(copilot.aid_activity().brakes);
}

TEST_F(Aided, BrakingSlowsForACarAheadOnlyIfItIsInTheWay) {
  place(straight, CarPlace::kRoad / 4, 45);
  add_rivals(3 * CarPlace::kSegment, CarPlace::kRoad / 4, 20);
  EXPECT_TRUE(ask(Aids::kBraking, 0).pedals.brake());
  add_rivals(3 * CarPlace::kSegment, 3 * CarPlace::kRoad / 4, 20);
  EXPECT_TRUE(ask(Aids::kBraking, 0).pedals.throttle());
}

TEST_F(Aided, FullLeansAwayFromAnEdgeAndFromACarAlongside) {
  place(straight, CarPlace::kRoad / 8, 40, 6);
  EXPECT_LT(lock(Aids::kFull, 0), -200);
  EXPECT_TRUE(copilot.aid_activity().steers);
  place(straight, 7 * CarPlace::kRoad / 8, 40, -6);
  EXPECT_GT(lock(Aids::kFull, 0), 200);

  place(straight, kMiddle, 40);
  const int alone = lock(Aids::kFull, 30);
  EXPECT_GT(alone, 0) << "the player chooses the line";
  add_rivals(0, kMiddle - CarPlace::kRoad / 6, 40);
  EXPECT_LT(lock(Aids::kFull, 30), 0);
}

TEST_F(Aided, FullTurnsACarRoundTheShortWay) {
  for (const int side : {-1, 1}) {
    place(straight, kMiddle, 3, 130 * side);
    EXPECT_LT(side * lock(Aids::kFull, 100 * side), -kFullLock.count / 2);
  }
}

TEST(Adviser, WaitsAndThenNamesWhatIsWrongAndThenTheMenu) {
  struct Case {
    bool engine_runs;
    Gear gear;
    bool backwards;
    bool automatic_starter;
    Advice advice;
  };
  for (const Case& each : {Case{false, Gear::kNeutral, false, true, Advice::kStartByThrottle},
                           Case{false, Gear::kNeutral, false, false, Advice::kStartByButton},
                           Case{false, Gear::kThird, false, false, Advice::kStalledInGear},
                           Case{true, Gear::kNeutral, false, true, Advice::kNeutral},
                           Case{true, Gear::kReverse, false, true, Advice::kReverse},
                           Case{true, Gear::kFirst, true, true, Advice::kWrongWay}}) {
    CarState car;
    car.engine_runs = each.engine_runs;
    car.gear = each.gear;
    Backdrop backdrop;
    backdrop.backwards = each.backwards;
    SeatSettings settings;
    settings.automatic_starter = each.automatic_starter;
    Adviser adviser;
    const auto after = [&](int ticks) {
      while (ticks-- > 0) adviser.watch(car, backdrop, {}, settings);
      return adviser.advice();
    };
    EXPECT_EQ(after(10), Advice::kNone);
    EXPECT_EQ(after(25), each.advice);
    EXPECT_EQ(after(110), Advice::kMenu);
    car.speed = speed_steps(20);
    car.gear = Gear::kSecond;
    car.engine_runs = true;
    backdrop = {};
    EXPECT_EQ(after(200), Advice::kNone);
  }
}

}  // namespace
}  // namespace revs::copilot_test
