// The player's pace, medals and honours.
#include "revs/model/career.hpp"

#include <gtest/gtest.h>

namespace revs::career_test {
namespace {

TEST(Career, ThePaceIsTheMedianOfTheLastFiveLapsWithThoseAids) {
  Career career;
  u32 lap = 0;
  for (const int pace : {500, 500, 900, 910, 300, 930, 920})
    career.add_lap(Aids::kFull, LapPace::of(pace), ++lap);
  career.add_lap(Aids::kOff, {700}, ++lap);
  EXPECT_EQ(career.pace(Aids::kFull).count, 910) << "one crash makes no difference";
  EXPECT_EQ(career.pace(Aids::kOff).count, 700);
  EXPECT_EQ(career.pace(Aids::kBraking).count, 910) << "the nearest level stands in";
}

TEST(Career, AMedalIsEarnedByExactlyTheTimeThatIsShown) {
  constexpr Hundredths kIdeal = {10137};
  for (const Aids aids : {Aids::kOff, Aids::kStability, Aids::kBraking, Aids::kFull}) {
    for (const Medal medal : kMedals) {
      const Hundredths time = time_for(medal, aids, kIdeal);
      EXPECT_EQ(medal_for(pace_of(time, kIdeal), aids), medal);
      EXPECT_LT(medal_for(pace_of({time.count + 1}, kIdeal), aids), medal);
    }
  }
}

TEST(Career, ARaceThatIsWonAgainFromAStateCountsOnce) {
  Career career;
  for (const u32 race : {7, 7, 8}) career.add_win(race);
  EXPECT_EQ(career.wins, 2);
}

TEST(Career, LessHelpIsSuggestedOnceAfterFiveGoodLaps) {
  Career career;
  for (int lap = 0; lap < 5; ++lap) {
    EXPECT_FALSE(career.is_ready_to_leave(Aids::kFull));
    career.add_lap(Aids::kFull, pace_for(Medal::kSilver, Aids::kFull), lap + 1);
  }
  EXPECT_TRUE(career.is_ready_to_leave(Aids::kFull));
  career.steps_suggested = 0xFF;
  EXPECT_FALSE(career.is_ready_to_leave(Aids::kFull));
}

}  // namespace
}  // namespace revs::career_test
