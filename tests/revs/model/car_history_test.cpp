// The chase camera's heading and the smoothing of pans, for a car that is moved by hand.
#include "revs/model/car_history.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "revs/model/trig.hpp"

namespace revs::car_history_test {
namespace {

constexpr int kFramesInATick = 8;
constexpr int kDegree = kTurn / 360;

/// Drives at 110 mph, and notes the headings of the car and of the chase camera in every frame.
struct Drive {
  Drive() { history.record(tick, true, now); }

  void step(int turn, int turn_of_travel) {
    Camera& eye = tick.pose.camera;
    const int from = yaw;
    yaw += turn;
    travel += turn_of_travel;
    eye.yaw = static_cast<u16>(yaw);
    eye.position =
        eye.position + Vector{sine(travel), 0, cosine(travel)}.scaled(120 * kUnit, kSineBits);
    history.record(tick, false, now += 187'200);
    for (int frame = 0; frame < kFramesInATick; ++frame) {
      const Fraction time = Fraction::ratio(frame, kFramesInATick);
      car.push_back(from + time.of(turn) + history.yaw_smoothing(time));
      camera.push_back(wrap(car.back() - history.chase(time).lag, kTurn));
    }
  }

  CarHistory history;
  Tick tick;
  Cycles now = 1;
  int yaw = 0;
  int travel = 0;
  std::vector<int> car;
  std::vector<int> camera;
};

/// A tap to the right. The car's path turns a tick after its nose does.
Drive tap() {
  Drive drive;
  int last = 0;
  for (const int turn : {0, 0, 200, 420, 300, 130, 50, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0})
    drive.step(turn, std::exchange(last, turn));
  return drive;
}

int worst_change_of_rate(const std::vector<int>& angles) {
  int worst = 0;
  for (std::size_t i = 2; i < angles.size(); ++i)
    worst = std::max(worst, std::abs(angles[i] - 2 * angles[i - 1] + angles[i - 2]));
  return worst;
}

TEST(ChaseCamera, FollowsATapWithoutEverTurningAgainstIt) {
  const Drive drive = tap();
  constexpr int kRounding = 1;
  for (std::size_t i = 1; i < drive.camera.size(); ++i)
    EXPECT_GE(drive.camera[i], drive.camera[i - 1] - kRounding) << i;
  EXPECT_GT(drive.camera[3 * kFramesInATick], 0) << "it moves within the tap's first tick";
  EXPECT_LT(drive.camera[4 * kFramesInATick], drive.car[4 * kFramesInATick] / 2);
  EXPECT_NEAR(drive.camera.back(), drive.yaw, 10);
}

// Turning evenly through each tick, the rate would jump by 220 / 8 in one frame.
TEST(ChaseCamera, AndTheCarBothChangeTheirRateOfTurnSmoothly) {
  const Drive drive = tap();
  EXPECT_LE(worst_change_of_rate(drive.car), 8);
  EXPECT_LE(worst_change_of_rate(drive.camera), 4);
}

TEST(ChaseCamera, HoldsTheDirectionOfTravelThroughASpin) {
  Drive drive;
  for (int tick = 0; tick < 36; ++tick) drive.step(20 * kDegree, 0);
  for (const int heading : drive.camera) EXPECT_LT(std::abs(heading), 9 * kDegree);
}

TEST(CarHistory, KeepsThePlaceInWhichTheFlagWasTaken) {
  Drive drive;
  drive.tick.timing.session = Timing::Session::kRace;
  drive.tick.timing.race_laps = 1;
  drive.tick.place = {2};
  drive.step(0, 0);
  EXPECT_FALSE(drive.history.moments(drive.now).since_finish);
  drive.tick.progress[0].lap = 2;
  drive.step(0, 0);
  drive.tick.place = {5};
  drive.step(0, 0);
  EXPECT_EQ(drive.history.moments(drive.now).since_finish, 93);
  EXPECT_EQ(drive.history.moments(drive.now).finishing_place.count, 2);
}

}  // namespace
}  // namespace revs::car_history_test
