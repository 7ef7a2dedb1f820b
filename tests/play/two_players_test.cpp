// Two linked machines. The RAM that the frontend sees is the first player's.
#include <gmock/gmock.h>

#include <cmath>

#include "tests/play/each_disc.hpp"
#include "tests/play/reading.hpp"
#include "tests/play/saved.hpp"
#include "tools/headless/frontend/rollback.hpp"

namespace stand_in::two_players_test {
namespace {

constexpr unsigned kFirstCar = 19;
constexpr unsigned kSecondCar = 18;

using revs::Prompt;

class TwoPlayers : public OnEachDisc {
 protected:
  Rig& two_in_cockpit(Options options) {
    options["revs_players"] = "2";
    return in_cockpit(is_stand_in() ? assisted(options) : automatic(options));
  }

  static bool is_done(Rig& rig, int player) { return rig.twin().session.race().is_done(player); }
};

TEST_P(TwoPlayers, EachPadDrivesItsOwnCar) {
  Rig& pair = two_in_cockpit(practice());
  pair.play(is_stand_in() ? "hold pad2.b; wait 150" : "hold pad2.b; wait 300");
  EXPECT_EQ(pair[kSpeed], 0);
  EXPECT_GT(pair[kCarSpeed + kSecondCar], is_stand_in() ? 40 : 20);
  EXPECT_GT(pair.twin().memory(1)[revs::at::kPlayerSpeed.high], 10);
}

TEST_P(TwoPlayers, TheLightsWaitForBothEnginesAndTheFirstIsToldWhose) {
  Rig& pair = two_in_cockpit(readable(race({{"revs_hints", "off"}})));
  pair.play("hold pad.b; wait until &61 == 255; wait 400");
  EXPECT_GE(pair[kLights], 0x80);
  EXPECT_TRUE(says(pair, "Waiting for DRIVER 2 to start their engine", 0));
  EXPECT_FALSE(says(pair, "Waiting for", 1));
  pair.play(std::string("hold pad2.b; wait until &6D < &80 within ") +
            (is_stand_in() ? "200" : "800"));
}

TEST_P(TwoPlayers, OneWhoWaitsForTheOthersWingsIsToldSoAndMayRestart) {
  Rig& pair = load(readable({{"revs_players", "2"}}));
  for (const Prompt prompt : {Prompt::kMode, Prompt::kRearWing, Prompt::kFrontWing})
    pair.answer(prompt);
  pair.run(100);
  EXPECT_TRUE(says(pair, "Waiting for DRIVER 2 to set their wings", 0));
  pair.set_option("revs_view", "original");
  EXPECT_GT(count_pixels(pair.look(), kWhite, {20, 0, 80, 50}), 100);
  pair.pause_and_choose("RESTART");
  pair.wait_for(Prompt::kMode);
}

TEST_P(TwoPlayers, RetireIsForThePlayerWhoPausedWhoThenWaitsForTheOther) {
  for (const int first_out : {0, 1}) {
    Rig& pair = two_in_cockpit(race({{"revs_laps", "1"}}));
    pair.play("hold pad.b pad2.b; wait until &6D < &80; wait 100; release all");
    pair.pause_and_choose("RETIRE", first_out == 0 ? "pad" : "pad2");
    pair.run(300);
    EXPECT_TRUE(is_done(pair, first_out));
    EXPECT_FALSE(is_done(pair, 1 - first_out));
    EXPECT_TRUE(pair.twin().game(1 - first_out).is_driving());
    pair.pause_and_choose("RETIRE", first_out == 0 ? "pad2" : "pad");
    pair.wait_for(Prompt::kPage, is_stand_in() ? 200 : kLongWait);
  }
}

TEST_P(TwoPlayers, OneInThePitsHasTheirOwnWingsAndCatchesUp) {
  Rig& pair = two_in_cockpit(practice());
  pair.pause_and_choose("PITS");
  pair.wait_for(Prompt::kRearWing);
  pair.play("hold pad2.b; wait 250; tap pad2.up");
  take_wings(pair);
  EXPECT_EQ(pair[kRearWing], 20);
  EXPECT_GT(pair.clock(), 500);
  EXPECT_GT(pair[kCarSpeed + kSecondCar], is_stand_in() ? 40 : 20);
}

TEST_P(TwoPlayers, ARestartCanGoBackToOne) {
  Rig& pair = two_in_cockpit(practice());
  pair.set_option("revs_players", "1");
  pair.pause_and_choose("RESTART");
  pair.wait_for_cockpit();
  EXPECT_FALSE(pair.twin().session.race().linked());
  EXPECT_EQ(count_pixels(pair.look(), kBlue, {0, 55, 100, 65}), 0) << "there is only one sky";
}

TEST_P(TwoPlayers, EachEngineIsToItsOwnSide) {
  const auto power_of_left_over_right = [](Rig& pair) {
    std::array<double, 2> power{};
    for (int frame = 0; frame < 25; ++frame) {
      pair.run();
      const headless::Samples& stereo = pair.audio();
      for (std::size_t i = 0; i < stereo.size(); ++i) power[i % 2] += std::pow(stereo[i], 2);
    }
    EXPECT_GT(std::sqrt(power[0] / 24000), 300);
    return power[0] / power[1];
  };
  for (const auto& [pad, balance] : {std::pair{"pad1", 4.0}, {"pad2", 0.25}}) {
    Rig& pair = two_in_cockpit(race());
    pair.play(std::string("hold ") + pad + ".b; wait 250");
    EXPECT_NEAR(power_of_left_over_right(pair), balance, balance / 40);
    pair.set_option("revs_watch", balance > 1 ? "1" : "2");
    EXPECT_EQ(power_of_left_over_right(pair), 1);
  }
}

TEST_P(TwoPlayers, EachRumblesOnlyTheirOwnPad) {
  Rig& pair = two_in_cockpit(practice({{"revs_steering_assist_2", "off"}}));
  pair.play("hold pad2.b pad2.left; wait 500");  // away from the other car
  ASSERT_FALSE(pair.record().rumble.empty());
  for (const headless::Rumble& change : pair.record().rumble) ASSERT_EQ(change.port, 1U);
}

TEST_P(TwoPlayers, RollbackAndWatchingAnotherCarLeaveTheStateTheSameAtEitherPaceAndRate) {
  for (const auto& [pace, refresh] : {std::pair{"steady", "60"}, {"original", "50"}}) {
    Options options = race({{"revs_pace", pace}, {"revs_refresh", refresh}});
    Rig& straight = two_in_cockpit(options);
    options["revs_watch"] = "2";
    Rig& rolled = two_in_cockpit(options);
    straight.play("hold pad1.b pad2.b");
    rolled.input() = straight.input();
    int fastest = 0;
    for (int frame = 0; frame < 1400; ++frame) {
      straight.config().video_enabled = rolled.config().video_enabled = frame % 10 == 0;
      headless::roll_back(rolled);
      straight.run();
      rolled.run();
      ASSERT_TRUE(rolled.save_state() == straight.save_state()) << pace << ", frame " << frame;
      fastest = std::max(fastest, straight[kSpeed]);
    }
    EXPECT_GT(fastest, 20);
  }
}

PLAY_ON_EACH_DISC(TwoPlayers);

/// The tests that follow need the stand-in's short laps, or its assistance to drive them.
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

TEST(TwoOnTheStandIn, StartSideBySideAndSeeTheirTruePlaces) {
  Pair pair(race({{"revs_grid", "1"}}));
  EXPECT_EQ(pair[kPlaceInBcd], 0x01);
  EXPECT_TRUE(pair.second_sees("PLACE 02"));
  pair.play("tap pad.a; hold pad2.b; wait 700");
  EXPECT_EQ(pair[kPlaceInBcd], 0x20);
}

TEST(TwoOnTheStandIn, BothFinishARaceAndAreInOneTable) {
  Pair pair(race({{"revs_grid", "1"}}));
  pair.play("hold pad.b pad2.b");
  pair.wait_for_page("RESULTS", 6000);
  EXPECT_THAT(pair.page(), testing::ContainsRegex("DRIVER 1 +0[01]:"));
  EXPECT_THAT(pair.page(), testing::ContainsRegex("DRIVER 2 +0[01]:"));
  pair.play("release all");
  EXPECT_THAT(records_page(pair), testing::Contains(testing::HasSubstr("DRIVER 2")));
}

TEST(TwoOnTheStandIn, ACrashInPracticeDoesNotRestartTheSession) {
  Pair pair(practice({{"revs_steering_assist", "off"}}));
  pair.play("hold pad.b; wait until &0B07 != 0; release all");
  const int clock = pair.clock();
  const int segment = pair[kCarSegment + kFirstCar];
  pair.wait_for_cockpit();
  EXPECT_GT(pair.clock(), clock + 50);
  EXPECT_EQ(pair[kCarSegment + kFirstCar], segment);
}

TEST(TwoOnTheStandIn, ContactIsFeltByBoth) {
  Pair pair(practice());
  // The assistance takes both cars down the middle of the road, where the first has stopped.
  pair.play("tap pad.b for 100; hold pad.y; wait 80; hold pad2.b");
  for (int frame = 0; frame < 300 && pair.motor(RETRO_RUMBLE_STRONG, 0) == 0; ++frame) pair.run();
  pair.run();
  EXPECT_GT(pair.motor(RETRO_RUMBLE_STRONG, 0), 0xA000);
  EXPECT_GT(pair.motor(RETRO_RUMBLE_STRONG, 1), 0xA000);
}

TEST(TwoOnTheStandIn, QualifyTogetherAfterBothNames) {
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

TEST(TwoOnTheStandIn, TheScreenSplitsAndEachSeesTheOthersCar) {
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

}  // namespace
}  // namespace stand_in::two_players_test
