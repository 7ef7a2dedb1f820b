#include "revs/race/ghost.hpp"

#include <gtest/gtest.h>

#include "tests/revs/race/straight_path.hpp"

namespace {

using support::straight_path;

TEST(Ghost, IsLevelWithALapAtItsOwnSpeedHoweverFarPastTheLineEachBegan) {
  const revs::GhostPath path = straight_path(100, 12);
  const revs::Ghost ghost(path, {41, {4}, {4 + 41 * 16}});
  EXPECT_NEAR(ghost.at({}).position.x, (4 + 41 * 16) * 120 / 32.0 * revs::kUnit, revs::kUnit);
  EXPECT_NEAR(ghost.at(revs::Fraction::ratio(1, 2)).position.x - ghost.at({}).position.x,
              30 * revs::kUnit, 2);
  EXPECT_EQ(ghost.time_lost().parts, 0);
}

TEST(Ghost, SaysHowLateThePlayerIs) {
  const revs::GhostPath path = straight_path(100);
  EXPECT_EQ(revs::Ghost(path, {50, {0}, {40 * 16}}).time_lost(), revs::Fraction::wholes(10));
  EXPECT_EQ(revs::Ghost(path, {50, {0}, {53 * 16}}).time_lost(), revs::Fraction::wholes(-3));
}

}  // namespace
