// What the HUD says of sectors and of the cars nearby, in a made-up race.
#include "revs/render/ui/readout.hpp"

#include <gtest/gtest.h>

#include "tests/support/made_up_scene.hpp"

namespace revs::readout_test {
namespace {

class ReadoutTest : public testing::Test {
 protected:
  ReadoutTest() {
    tick.backdrop.player = car_of(0);
    tick.timing.session = Timing::Session::kRace;
    tick.timing.race_laps = 3;
    tick.timing.ahead = 3;
    tick.timing.behind = 4;
    tick.timing.gap_ahead = {150};
    tick.timing.gap_behind = {9};
    scene.add({CarKind::kPlayer, car_of(0)});
  }

  static LapTelemetry even_lap(int hundredths_a_mark) {
    LapTelemetry lap;
    for (int mark = 1; mark <= LapTelemetry::kMarks; ++mark)
      lap.push_back({mark * hundredths_a_mark, {}, 0, Gear::kFirst});
    return lap;
  }

  Readout in_place(int place) {
    tick.place = RacePosition::of(place);
    return read_out(scene, false);
  }

  support::MadeUpScene made_up;
  Artwork artwork;
  Tick tick;
  Scene scene = {*made_up.circuit, artwork, tick};
};

TEST_F(ReadoutTest, NobodyIsAheadOfTheLeaderOrBehindTheLastCar) {
  EXPECT_EQ(in_place(1).ahead.driver, std::nullopt);
  EXPECT_EQ(in_place(1).behind.driver, 4);
  EXPECT_EQ(in_place(20).ahead.driver, 3);
  EXPECT_EQ(in_place(20).behind.driver, std::nullopt);
}

TEST_F(ReadoutTest, AGapThatRoundsToNothingHasNoSign) {
  EXPECT_EQ(in_place(10).ahead.seconds.view(), "+1.5");
  EXPECT_EQ(in_place(10).behind.seconds.view(), "0.0");
}

TEST_F(ReadoutTest, SectorGapsKeepTheirValuesWhenTheLapBecomesTheBest) {
  ReferenceLaps best;
  best.add(even_lap(50));
  const LapTelemetry quicker = even_lap(45);
  scene.best = &best;
  scene.telemetry = &quicker;
  for (const bool is_recorded : {false, true}) {
    if (is_recorded) best.add(quicker);
    // A sector has 64 marks, and each is five hundredths quicker.
    for (const Readout::Sector& sector : in_place(10).sectors)
      EXPECT_EQ(sector.seconds.view(), "-3.2") << is_recorded;
  }
}

TEST_F(ReadoutTest, CarsAlongsideAndCloseBehindAreMarkedOnTheirOwnSide) {
  constexpr int kSegment = CarPlace::kSegment;
  scene.car_list[0].place = {50 * kSegment, CarPlace::kRoad / 2};
  scene.add({CarKind::kRival, 1, {49 * kSegment + 100, CarPlace::kRoad / 4}});
  scene.add({CarKind::kRival, 2, {47 * kSegment, 3 * CarPlace::kRoad / 4}});
  scene.add({CarKind::kRival, 3, {52 * kSegment, 0}});
  scene.add({CarKind::kRival, 4, {40 * kSegment, 0}});
  const Readout readout = in_place(10);
  ASSERT_EQ(readout.nearby.size(), 2);
  EXPECT_TRUE(readout.nearby[0].is_alongside);
  EXPECT_EQ(readout.nearby[0].rightwards, 25);
  EXPECT_FALSE(readout.nearby[1].is_alongside);
  EXPECT_EQ(readout.nearby[1].rightwards, -25);
}

}  // namespace
}  // namespace revs::readout_test
