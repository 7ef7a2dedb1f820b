// Menus, questions and quick starts, against docs/controls.md.
#include <gmock/gmock.h>

#include "tests/stand_in/rig.hpp"

namespace stand_in {
namespace {

using testing::HasSubstr;

class Menus : public testing::Test {
 protected:
  Menus() { rig.wait_for_page("WHAT NOW?"); }

  void go_to_name() {
    rig.tap("pad.down pad.a pad.a pad.a");
    rig.wait_for_page("YOUR NAME?");
  }

  /// From a name, by way of no qualifying lap.
  void qualify() {
    rig.tap("pad.a pad.a pad.a");
    rig.wait_for_cockpit();
    rig.choose(PauseItem::kRetire);
    rig.wait_for_page("WHO IS NEXT?");
  }

  std::string name_of_first_driver() {
    const headless::Memory ram = rig.system_ram();
    return {&ram[0x4474], &ram[0x4480]};
  }

  Rig rig{{{"revs_track", "silverstone"}}};
};

TEST(TrackMenu, FourPressesOfALeadToPractice) {
  Rig rig;
  rig.run(5);
  EXPECT_THAT(rig.page(), testing::ContainsRegex("Silverstone.*Brands Hatch.*Home Loop"));
  rig.tap("pad.a pad.a pad.a pad.a");
  rig.wait_for_cockpit();
  EXPECT_GE(rig[kQualifyingTime], 0x80);
  EXPECT_TRUE(rig.shows("GEAR N", kYellow));
}

TEST(TrackMenu, LoadsTheChosenTrack) {
  constexpr unsigned kTrackLength = 0x59FC;
  for (const auto& [presses, length] : {std::pair{"pad.a", 128},
                                        {"pad.down pad.a", 132},
                                        {"pad.up pad.a", 140},
                                        {"2 space", 132},
                                        {"down down return", 140}}) {
    Rig rig;
    rig.tap(presses);
    rig.wait_for_page("WHAT NOW?");
    EXPECT_EQ(rig[kTrackLength], length) << presses;
  }
}

TEST(TrackMenu, IsSkippedWithOneTrack) {
  Rig rig({}, Rig::read(acornsoft_disc()));
  rig.wait_for_page("WHAT NOW?");
  rig.tap("pad.b");
  EXPECT_THAT(rig.page(), HasSubstr("WHAT NOW?"));
}

TEST_F(Menus, TheDpadAndTheStickMoveTheMarkRoundTheList) {
  EXPECT_THAT(rig.page(), HasSubstr("> 1 PRACTICE"));
  EXPECT_TRUE(rig.shows("D-pad: choose  A/SPACE: OK", kGreen));
  rig.tap("pad.down pad.a pad.up");
  EXPECT_THAT(rig.page(), HasSubstr("> 3 FAST"));
  rig.play("axis pad.left_y -100%; wait 5; release all; wait 5");
  EXPECT_THAT(rig.page(), HasSubstr("> 2 BRISK"));
  rig.tap("pad.a");
  EXPECT_EQ(rig[kRaceClass], 1);
}

TEST_F(Menus, BGoesBackToTheFirstMenuAndThenToTheTracks) {
  rig.tap("pad.down pad.a pad.a");
  EXPECT_THAT(rig.page(), HasSubstr("HOW LONG?"));
  rig.tap("pad.b");
  EXPECT_THAT(rig.page(), HasSubstr("WHAT NOW?"));
  rig.tap("pad.b");
  EXPECT_THAT(rig.page(), HasSubstr("CHOOSE A TRACK"));
}

TEST_F(Menus, OneLongPressOfSpaceAnswersOneMenu) {
  rig.play("tap 2; tap space for 40");
  EXPECT_THAT(rig.page(), HasSubstr("WHICH CLASS?"));
  rig.tap("3 space");
  EXPECT_EQ(rig[kRaceClass], 2);
}

TEST_F(Menus, WingsGoByOnesAndFivesUpToForty) {
  rig.tap("pad.a pad.up pad.up pad.left");
  EXPECT_THAT(rig.page(), HasSubstr("REAR WING? 17"));
  EXPECT_TRUE(rig.shows("D-pad: change", kGreen));
  rig.play("tap pad.a; tap pad.right for 60; tap pad.a");
  rig.wait_for_cockpit();
  EXPECT_EQ(rig[kRearWing], 17);
  EXPECT_EQ(rig[kFrontWing], 40);
}

TEST_F(Menus, BReturnsToTheRearWingAsItWasLeft) {
  rig.tap("pad.a pad.left pad.left pad.left pad.a");
  EXPECT_THAT(rig.page(), HasSubstr("FRONT WING? 20"));
  rig.tap("pad.b");
  EXPECT_THAT(rig.page(), HasSubstr("REAR WING? 5 "));
  EXPECT_THAT(rig.page(), testing::Not(HasSubstr("FRONT")));
}

TEST_F(Menus, TypedWingsReplaceTheSuggestionAndWaitForSpace) {
  rig.tap("pad.a 3 4 5 return 9 backspace 7 return");
  EXPECT_EQ(rig[kRearWing], 34);
  EXPECT_EQ(rig[kFrontWing], 7);
  EXPECT_TRUE(rig.shows("A/SPACE: continue", kGreen));
  rig.tap("space");
  rig.wait_for_cockpit();
}

TEST_F(Menus, ANameIsSpeltWithTheDpad) {
  go_to_name();
  EXPECT_THAT(rig.page(), HasSubstr("DRIVER 1"));
  EXPECT_TRUE(rig.shows("D-pad: letters", kGreen));
  rig.play("tap pad.left for 60");
  rig.tap("pad.down pad.down pad.right pad.right pad.b pad.right pad.up pad.up pad.a");
  EXPECT_EQ(name_of_first_driver(), "BA-         ");
}

TEST_F(Menus, ATypedNameStopsAtTwelveLettersAndIsOfferedAgain) {
  go_to_name();
  rig.tap("space a b c d e f g h i j k l m return");
  EXPECT_EQ(name_of_first_driver(), "ABCDEFGHIJKL");
  rig.choose(PauseItem::kRestart);
  rig.wait_for_page("WHAT NOW?");
  go_to_name();
  EXPECT_THAT(rig.page(), HasSubstr("ABCDEFGHIJKL"));
}

TEST_F(Menus, TheOnScreenKeyboardTypes) {
  go_to_name();
  rig.tap("pad.select");
  EXPECT_TRUE(rig.shows("SHIFT", kWhite));
  rig.tap("pad.a pad.x pad.right pad.a pad.a pad.y pad.b");
  EXPECT_FALSE(rig.shows("SHIFT", kWhite));
  rig.tap("pad.a");
  EXPECT_EQ(name_of_first_driver(), "Q W         ");
}

TEST_F(Menus, ThePadAloneGoesThroughACompetition) {
  go_to_name();
  qualify();
  EXPECT_THAT(rig.page(), HasSubstr("> 2 NOBODY"));
  rig.tap("pad.a");
  rig.wait_for_page("20 DRIVER 1     NO TIME");
  rig.tap("pad.a pad.down pad.a pad.a pad.a");
  rig.wait_for_cockpit();
  EXPECT_EQ(rig[kRaceLaps], 10);
  rig.choose(PauseItem::kRetire);
  rig.wait_for_page("RESULTS", 200);
  rig.tap("pad.a");
  rig.wait_for_page("FASTEST LAPS");
  EXPECT_TRUE(rig.shows("B/RETURN: again", kGreen));
  rig.tap("pad.b");
  rig.wait_for_page("RESULTS");
  rig.tap("pad.a pad.a");
  rig.wait_for_page("WHAT NOW?");
}

TEST_F(Menus, ASecondDriverTakesTheSecondPadOnceItIsUsed) {
  go_to_name();
  qualify();
  rig.tap("pad.up pad.a");
  rig.wait_for_page("DRIVER 2");
  rig.tap("pad.a pad.a pad.a");
  rig.wait_for_cockpit();
  rig.tap("pad.r");
  EXPECT_EQ(rig[kGear], 2);
  rig.tap("pad2.r pad.r");
  EXPECT_EQ(rig[kGear], 3);
}

TEST(QuickStart, ShowsNoMenuOnTheWayToPractice) {
  for (const char* view : {"original", "enhanced"}) {
    Rig rig(practice({{"revs_view", view}}));
    EXPECT_EQ(count_pixels(rig.look(), kRed), 0) << view;
    rig.wait_for_cockpit();
    EXPECT_LT(rig.frame(), 26U);
    EXPECT_GE(rig[kQualifyingTime], 0x80);
  }
}

TEST(QuickStart, ARaceHasTheClassLapsAndGridPlaceOfTheOptions) {
  Rig rig(race({{"revs_class", "professional"}, {"revs_laps", "20"}, {"revs_grid", "12"}}));
  rig.wait_for_cockpit();
  EXPECT_GE(rig[kRacing], 0x80);
  EXPECT_EQ(rig[kRaceClass], 2);
  EXPECT_EQ(rig[kRaceLaps], 20);
  EXPECT_EQ(rig[kPlaceInBcd], 0x12);
}

}  // namespace
}  // namespace stand_in
