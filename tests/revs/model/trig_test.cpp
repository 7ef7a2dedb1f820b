#include "revs/model/trig.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <random>

namespace {

constexpr double kRadian = revs::kTurn / (2 * M_PI);

TEST(Trig, SinesAgreeWithTheMathsLibrary) {
  for (int angle = -revs::kTurn; angle <= revs::kTurn; angle += 7) {
    ASSERT_NEAR(revs::sine(angle), 32768 * std::sin(angle / kRadian), 1.7) << angle;
  }
}

TEST(Trig, BearingsAndDistancesAgreeWithTheMathsLibrary) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 20000; ++trial) {
    const auto coordinate = [&] { return static_cast<int>(random()) >> (11 + trial % 16); };
    const int x = coordinate();
    const int z = coordinate();
    const revs::Polar polar = revs::to_polar(x, z);
    ASSERT_NEAR(polar.bearing, std::atan2(x, z) * kRadian, 1.2) << x << ", " << z;
    ASSERT_NEAR(polar.distance, std::hypot(x, z), 1 + std::hypot(x, z) / 10000) << x << ", " << z;
  }
}

}  // namespace
