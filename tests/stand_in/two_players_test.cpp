// Two linked machines, against docs/two-players.md. The RAM on view is the first player's.
#include <gmock/gmock.h>

#include <cstdlib>

#include "tests/stand_in/rig.hpp"

namespace stand_in {
namespace {

constexpr unsigned kFirstCar = 19;
constexpr unsigned kSecondCar = 18;

struct Pair : Rig {
  explicit Pair(Options options) : Rig(two(std::move(options))) { wait_for_cockpit(); }

  static Options two(Options options) {
    options["revs_players"] = "2";
    return assisted(options);
  }

  bool second_sees(std::string_view text) {
    set_option("revs_watch", "2");
    return shows(text, kYellow);
  }
};

TEST(TwoPlayers, EachPadDrivesItsOwnCar) {
  Pair pair(practice());
  pair.play("hold pad2.b; wait 150");
  EXPECT_EQ(pair[kSpeed], 0);
  EXPECT_GT(pair[kCarSpeed + kSecondCar], 40);
  EXPECT_TRUE(pair.second_sees("LAP 01"));
}

TEST(TwoPlayers, TheLightsWaitForBothEngines) {
  Pair pair(race());
  pair.play("hold pad.b; wait 250");
  EXPECT_GE(pair[kLights], 0x80);
  pair.play("hold pad2.b; wait until &6D < &80 within 200");
}

TEST(TwoPlayers, StartSideBySideAndSeeTheirTruePlaces) {
  Pair pair(race({{"revs_grid", "1"}}));
  EXPECT_EQ(pair[kPlaceInBcd], 0x01);
  EXPECT_TRUE(pair.second_sees("PLACE 02"));
  pair.play("tap pad.a; hold pad2.b; wait 700");
  EXPECT_EQ(pair[kPlaceInBcd], 0x20);
}

TEST(TwoPlayers, BothFinishARaceAndAreInOneTable) {
  Pair pair(race({{"revs_grid", "1"}}));
  pair.play("hold pad.b pad2.b");
  pair.wait_for_page("RESULTS", 6000);
  EXPECT_THAT(pair.page(), testing::ContainsRegex("DRIVER 1 +0[01]:"));
  EXPECT_THAT(pair.page(), testing::ContainsRegex("DRIVER 2 +0[01]:"));
  pair.play("release all");
  pair.choose(PauseItem::kRecords);
  pair.look();
  int second_players_laps = 0;
  for (const Colour ink : {kWhite, kYellow})
    second_players_laps += has_text(pair.picture(), "DRIVER 2", ink) ? 1 : 0;
  EXPECT_GT(second_players_laps, 0);
}

TEST(TwoPlayers, RetireIsForThePlayerWhoPaused) {
  Pair pair(race());
  pair.play("hold pad.b pad2.b; wait 300; release all");
  pair.choose(PauseItem::kRetire, "pad2");
  pair.run(100);
  pair.wait_for_cockpit();
  EXPECT_TRUE(pair.second_sees("PLEASE WAIT"));
  pair.choose(PauseItem::kRetire);
  pair.wait_for_page("RESULTS", 200);
}

TEST(TwoPlayers, TheFirstToRetireWaitsForTheOther) {
  Pair pair(race());
  pair.play("hold pad.b pad2.b; wait 300; release all");
  pair.choose(PauseItem::kRetire);
  pair.play("hold pad2.b; wait 300; release all");
  EXPECT_FALSE(pair.second_sees("PLEASE WAIT"));
  pair.choose(PauseItem::kRetire, "pad2");
  pair.wait_for_page("RESULTS", 200);
}

TEST(TwoPlayers, OneInThePitsHasTheirOwnWingsAndCatchesUp) {
  Pair pair(practice());
  pair.choose(PauseItem::kPits);
  pair.wait_for_page("REAR WING? 20");
  pair.play("hold pad2.b; wait 250; tap pad2.up");
  EXPECT_THAT(pair.page(), testing::HasSubstr("REAR WING? 20"));
  pair.tap("pad.a pad.a");
  pair.wait_for_cockpit();
  EXPECT_GT(pair.clock(), 500);
  EXPECT_GT(pair[kCarSpeed + kSecondCar], 40);
}

TEST(TwoPlayers, ACrashInPracticeDoesNotRestartTheSession) {
  Pair pair(practice({{"revs_steering_assist", "off"}}));
  pair.play("hold pad.b; wait until &0B07 != 0; release all");
  const int clock = pair.clock();
  const int segment = pair[kCarSegment + kFirstCar];
  pair.wait_for_cockpit();
  EXPECT_GT(pair.clock(), clock + 50);
  EXPECT_EQ(pair[kCarSegment + kFirstCar], segment);
}

TEST(TwoPlayers, ContactIsFeltByBoth) {
  Pair pair(practice());
  // The assistance takes both cars down the middle of the road, where the first has stopped.
  pair.play("tap pad.b for 100; hold pad.y; wait 80; hold pad2.b");
  for (int frame = 0; frame < 300 && pair.motor(RETRO_RUMBLE_STRONG, 0) == 0; ++frame) pair.run();
  pair.run();
  EXPECT_GT(pair.motor(RETRO_RUMBLE_STRONG, 0), 0xA000);
  EXPECT_GT(pair.motor(RETRO_RUMBLE_STRONG, 1), 0xA000);
}

TEST(TwoPlayers, QualifyTogetherAfterBothNames) {
  Rig rig(Pair::two({{"revs_track", "silverstone"}}));
  rig.wait_for_page("WHAT NOW?");
  rig.tap("pad.down pad.a pad.a pad.a pad.a");
  rig.wait_for_page("DRIVER 2");
  rig.tap("pad.a pad.a pad.a pad2.a pad2.a");
  rig.wait_for_cockpit();
  EXPECT_EQ(rig[kPlayer], 19);
  EXPECT_EQ(rig[kCarSegment + kFirstCar] - rig[kCarSegment + kSecondCar], 5);
  rig.play("hold pad.b pad2.b");
  rig.wait_for_page("THE GRID", 3500);
  EXPECT_THAT(rig.page(), testing::ContainsRegex("DRIVER 1 +00:1"));
  EXPECT_THAT(rig.page(), testing::ContainsRegex("DRIVER 2 +00:1"));
}

TEST(TwoPlayers, ARestartCanGoBackToOne) {
  Pair pair(practice());
  pair.set_option("revs_players", "1");
  pair.choose(PauseItem::kRestart);
  pair.wait_for_cockpit();
  EXPECT_EQ(pair[kPlayer], 0);
  EXPECT_EQ(count_pixels(pair.look(), kYellow, {0, 50, 100, 100}), 0);
}

TEST(TwoPlayers, TheScreenSplitsAndEachSeesTheOthersCar) {
  constexpr Area kTop = {0, 0, 100, 50};
  constexpr Area kBottom = {0, 50, 100, 100};
  Pair pair(practice());
  pair.play("tap pad2.b for 80; hold pad2.y; wait 80");
  EXPECT_GT(count_pixels(pair.look(), kMagenta, kTop), 0);
  EXPECT_EQ(count_pixels(pair.picture(), kMagenta, kBottom), 0);
  pair.set_option("revs_aspect", "32:9");
  EXPECT_GT(count_pixels(pair.look(), kMagenta, {0, 0, 50, 100}), 0);
  EXPECT_EQ(count_pixels(pair.picture(), kMagenta, {50, 0, 100, 100}), 0);
  pair.set_option("revs_view", "original");
  EXPECT_GT(count_pixels(pair.look(), kCyan, kTop), 0);
  EXPECT_EQ(count_pixels(pair.picture(), kCyan, kTop),
            count_pixels(pair.picture(), kCyan, kBottom));
}

TEST(TwoPlayers, EachEngineIsToItsOwnSide) {
  Pair pair(practice());
  pair.play("tap pad2.a; wait 50");
  const auto loudness = [&pair](std::size_t channel) {
    double sum = 0;
    for (std::size_t i = channel; i < pair.audio().size(); i += 2) sum += std::abs(pair.audio()[i]);
    return sum;
  };
  ASSERT_GT(loudness(0), 0);
  EXPECT_NEAR(loudness(1) / loudness(0), 2, 0.05);
  pair.play("option revs_watch 2; wait 1");
  EXPECT_EQ(loudness(1), loudness(0));
}

}  // namespace
}  // namespace stand_in
