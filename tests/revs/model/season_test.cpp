#include "revs/model/season.hpp"

#include <gmock/gmock.h>

#include <numeric>

namespace revs::season_test {
namespace {

/// The rest follow in order of number.
Result result_of(const std::vector<u8>& leaders, int fastest) {
  std::vector<u8> order = leaders;
  for (u8 driver = 0; driver < kDrivers; ++driver) {
    if (std::count(leaders.begin(), leaders.end(), driver) == 0) order.push_back(driver);
  }
  Result result;
  for (int place = 0; place < kDrivers; ++place)
    result.entries[place] = {order[place], {}, {9000 + place}, {order[place] == fastest ? 80 : 90}};
  result.entries.back().best_lap = Timing::kNoTime;
  return result;
}

Season season_of(int rounds) {
  Season season;
  season.round_count = static_cast<u8>(rounds);
  return season;
}

TEST(SeasonPoints, GoToTheFirstSixAndTheFastestLap) {
  Season season = season_of(1);
  season.add(result_of({19, 3, 4, 5, 6, 7, 8}, 10));
  std::vector<int> points;
  for (const int driver : {19, 3, 4, 5, 6, 7, 8, 10, 18}) points.push_back(season.points(driver));
  EXPECT_THAT(points, testing::ElementsAre(9, 6, 4, 3, 2, 1, 0, 1, 0));
  EXPECT_TRUE(season.is_over());
  season.add(result_of({19}, 19));
  EXPECT_EQ(season.points(19), 9);
}

TEST(SeasonPoints, ThatAreEqualArePartedByWins) {
  Season season = season_of(2);
  season.add(result_of({8, 9, 10, 11, 12, 13}, 0));
  season.add(result_of({14, 9, 15, 8, 16, 17}, 0));
  EXPECT_EQ(season.points(8), season.points(9));
  EXPECT_EQ(season.standings()[0], 8);
  EXPECT_EQ(season.standings()[1], 9);
}

TEST(SeasonPoints, ASeasonIncludesOnlyItsOwnPast) {
  Season early = season_of(3);
  early.add(result_of({1}, 1));
  Season late = early;
  late.add(result_of({2}, 2));
  Season other = early;
  other.add(result_of({3}, 2));
  EXPECT_TRUE(late.includes(early));
  EXPECT_FALSE(early.includes(late));
  EXPECT_FALSE(late.includes(other));
  ++early.id;
  EXPECT_FALSE(late.includes(early));
}

}  // namespace
}  // namespace revs::season_test
