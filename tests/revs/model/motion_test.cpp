#include "revs/model/motion.hpp"

#include <gtest/gtest.h>

namespace revs::motion_test {
namespace {

constexpr int kLap = 100;
constexpr Cycles kTickLength = 1000;

Motion after(std::initializer_list<Pose> poses) {
  Motion motion;
  Cycles now = 0;
  for (const Pose& pose : poses) {
    Tick tick;
    tick.pose = pose;
    motion.record(tick, kLap, now += kTickLength, kTickLength);
    motion.record_horizon(0);
  }
  return motion;
}

Pose pose(int z, int yaw, int along) {
  return {{{0, 0, z * kUnit}, static_cast<u16>(yaw)}, {{{along, 0}}}};
}

TEST(Motion, TakesTheShortWayAcrossNorthAndTheLine) {
  const Motion motion = after({pose(0, -100, kLap * 256 - 20), pose(100, 300, 60)});
  const Pose half_way = motion.at(2 * kTickLength + kTickLength / 2);
  EXPECT_EQ(half_way.camera.position.z, 50 * kUnit);
  EXPECT_EQ(half_way.camera.yaw, 100);
  EXPECT_EQ(half_way.cars[0].along, 20);
}

TEST(Motion, CarriesOnForHalfATickWhenTheNextIsLate) {
  const Motion motion = after({pose(0, 0, 0), pose(100, 0, 0)});
  EXPECT_EQ(motion.at(9 * kTickLength).camera.position.z, 150 * kUnit);
}

TEST(Motion, DoesNotSweepThroughAJump) {
  const Motion motion = after({pose(0, 0, 0), pose(5000, 0, 0)});
  EXPECT_EQ(motion.at(2 * kTickLength).camera.position.z, 5000 * kUnit);
}

}  // namespace
}  // namespace revs::motion_test
