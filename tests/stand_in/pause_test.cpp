// The pause menu, against docs/controls.md.
#include <gmock/gmock.h>

#include "tests/stand_in/rig.hpp"

namespace stand_in {
namespace {

class Pause : public testing::Test {
 protected:
  Pause() { rig.wait_for_cockpit(); }

  Rig rig{assisted(practice())};
};

TEST_F(Pause, StopsTheMachineAndTheSound) {
  rig.play("hold pad.b; wait 100; release all; tap pad.start");
  const headless::Bytes ram = rig.system_ram().bytes();
  rig.run(50);
  EXPECT_TRUE(rig.shows("PAUSED", kCyan));
  EXPECT_TRUE(rig.system_ram().bytes() == ram);
  EXPECT_THAT(rig.audio(), testing::Each(0));
  rig.tap("pad.b");
  EXPECT_FALSE(rig.shows("PAUSED", kCyan));
  rig.wait_for_cockpit();
}

TEST_F(Pause, PitsNeedsAStoppedCarAndRejoinsTheSession) {
  rig.play("hold pad.b; wait 100; release all");
  rig.choose(PauseItem::kPits);
  EXPECT_TRUE(rig.shows("Stop the car first", kMagenta));
  rig.play("tap pad.start; hold pad.y; wait until &00 == 0; release all");
  const int clock = rig.clock();
  rig.choose(PauseItem::kPits);
  rig.wait_for_page("REAR WING? 20");
  rig.tap("pad.up pad.a pad.a");
  rig.wait_for_cockpit();
  EXPECT_EQ(rig[kRearWing], 21);
  EXPECT_GT(rig.clock(), clock);
}

TEST_F(Pause, RetireInPracticePutsTheCarBackAtTheStart) {
  const int start = rig[kCarSegment];
  rig.play("hold pad.b; wait 200; release all");
  ASSERT_NE(rig[kCarSegment], start);
  rig.choose(PauseItem::kRetire);
  rig.wait_for_cockpit();
  EXPECT_EQ(rig[kCarSegment], start);
}

TEST_F(Pause, RestartRepeatsTheQuickStartWithNewOptions) {
  rig.set_option("revs_start", "race");
  rig.choose(PauseItem::kRestart);
  rig.wait_for_cockpit();
  EXPECT_GE(rig[kRacing], 0x80);
}

TEST_F(Pause, ChangeTrackListsTheTracks) {
  rig.choose(PauseItem::kChangeTrack);
  EXPECT_THAT(rig.page(), testing::HasSubstr("CHOOSE A TRACK"));
}

TEST_F(Pause, BreakResetsTheCore) {
  rig.play("hold pad.b; wait 200; release all; tap f12");
  rig.wait_for_cockpit();
  EXPECT_EQ(rig[kSpeed], 0);
  EXPECT_LT(rig.clock(), 100);
}

TEST_F(Pause, ShiftAndAFunctionKeyComeFromTheOnScreenKeyboard) {
  rig.tap("pad.select pad.down pad.down pad.left pad.a pad.down pad.down pad.left pad.a");
  rig.wait_for_page("IN THE PITS");
}

TEST(PauseMenu, SaysWhyAnItemIsRefused) {
  Rig rig({}, Rig::read(acornsoft_disc()));
  rig.wait_for_page("WHAT NOW?");
  rig.choose(PauseItem::kRetire);
  EXPECT_TRUE(rig.shows("You are not on the track", kMagenta));
  rig.tap("pad.down pad.down");
  EXPECT_TRUE(rig.shows("This disc has one track", kMagenta));
}

TEST(PleaseWait, IsFastForwardedAndCanBeCutShortByARestart) {
  Rig rig(race({{"revs_laps", "20"}}));
  rig.wait_for_cockpit();
  const auto requests = [&rig] {
    return rig.record().calls[RETRO_ENVIRONMENT_SET_FASTFORWARDING_OVERRIDE];
  };
  EXPECT_EQ(requests(), 0U);
  rig.choose(PauseItem::kRetire);
  EXPECT_TRUE(rig.shows("PLEASE WAIT", kYellow));
  EXPECT_EQ(requests(), 1U);
  rig.tap("pad.start pad.down");
  EXPECT_EQ(requests(), 2U);
  EXPECT_TRUE(rig.shows("The session is over", kMagenta));
  rig.set_option("revs_start", "menu");
  rig.tap("pad.down pad.down pad.a");
  rig.wait_for_page("WHAT NOW?", 5);
}

}  // namespace
}  // namespace stand_in
