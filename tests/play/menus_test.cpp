// The track page, and the game's own menus and questions.
#include "tests/play/each_disc.hpp"
#include "tests/play/reading.hpp"
#include "tests/play/strict_rig.hpp"
#include "tools/headless/frontend/rollback.hpp"

namespace stand_in::menus_test {
namespace {

using revs::Prompt;
using testing::ContainsRegex;
using testing::HasSubstr;

class Menus : public OnEachDisc {
 protected:
  static void go_to_name(Rig& rig) {
    rig.answer(Prompt::kMode, "pad.down pad.a");
    rig.answer(Prompt::kClass);
    rig.answer(Prompt::kQualifying);
    rig.wait_for(Prompt::kName);
  }

  static std::string name_of_first_driver(Rig& rig) {
    const headless::Memory ram = rig.system_ram();
    return {&ram[0x4474], &ram[0x4480]};
  }

  /// Which of the first three pads work the throttle.
  static std::vector<int> pads_that_drive(Rig& rig) {
    const headless::Bytes state = rig.save_state();
    rig.set_port_device(2, RETRO_DEVICE_NONE);
    std::vector<int> pads;
    for (const int pad : {1, 2, 3}) {
      rig.play("hold pad" + std::to_string(pad) + ".r2; wait 25");
      bool throttle = false;
      for (int frame = 0; frame < 3; ++frame, rig.run())
        throttle = throttle || rig[kPedalState] == 1;
      if (throttle) pads.push_back(pad);
      rig.play("release all; wait 25");
    }
    EXPECT_TRUE(rig.load_state(state));
    return pads;
  }
};

TEST_P(Menus, FourPressesOfALeadFromLoadingToPracticeOrThreeWithOneTrack) {
  Rig& rig = load({{"revs_track", "ask"}});
  rig.run(30);
  int presses = 0;
  for (; presses < 10 && !rig.twin().game().is_driving(); ++presses) rig.play("tap pad.a gap 70");
  EXPECT_EQ(presses, GetParam().tracks > 1 ? 4 : 3);
  EXPECT_GE(rig[kQualifyingTime], 0x80);
  EXPECT_TRUE(is_stand_in() ? rig.shows("GEAR N", kYellow) : shows_cockpit(rig));
}

TEST_P(Menus, TheDpadAndTheStickMoveTheMarkRoundTheList) {
  Rig& rig = load();
  rig.answer(Prompt::kMode, "pad.down pad.a");
  rig.answer(Prompt::kClass, "pad.up");
  rig.play("axis pad.left_y -100%; wait 5; release all; wait 5; tap pad.a");
  EXPECT_EQ(rig[kRaceClass], 1);
}

TEST_P(Menus, BGoesBackToTheFirstMenuAndThenToAnyChoiceOfTracks) {
  Rig& rig = load();
  rig.answer(Prompt::kMode, "pad.down pad.a");
  rig.answer(Prompt::kClass);
  rig.answer(Prompt::kQualifying, "pad.b");
  rig.answer(Prompt::kMode, "pad.b");
  EXPECT_EQ(rig.menu().title, GetParam().tracks > 1 ? "CHOOSE A TRACK" : "");
  if (GetParam().tracks > 1) rig.tap("pad.a");
  rig.wait_for(Prompt::kMode);
}

TEST_P(Menus, OneLongPressOfSpaceAnswersOneMenu) {
  Rig& rig = load();
  rig.wait_for(Prompt::kMode);
  rig.play("tap 2; tap space for 40");
  EXPECT_EQ(rig.twin().game().prompt(), Prompt::kClass);
  rig.tap("3 space");
  EXPECT_EQ(rig[kRaceClass], 2);
}

TEST_P(Menus, WingsGoByOnesAndFivesUpToForty) {
  Rig& rig = load();
  rig.answer(Prompt::kMode);
  rig.answer(Prompt::kRearWing, "pad.up pad.up pad.left");
  EXPECT_THAT(rig.page(), HasSubstr(" 17"));
  rig.play("tap pad.a; tap pad.right for 60; tap pad.a");
  rig.wait_for_cockpit();
  EXPECT_EQ(rig[kRearWing], 17);
  EXPECT_EQ(rig[kFrontWing], 40);
}

TEST_P(Menus, AHeldDirectionRepeatsAndStopsAtTheWingsLimits) {
  Rig& rig = load();
  rig.answer(Prompt::kMode);
  rig.wait_for(Prompt::kRearWing);
  rig.play("tap pad.up for 150; tap pad.a; axis pad.left_x -100%; wait 60; release all; tap pad.a");
  rig.wait_for_cockpit();
  EXPECT_EQ(rig[kRearWing], 40);
  EXPECT_EQ(rig[kFrontWing], 0);
}

TEST_P(Menus, BReturnsToTheRearWingAsItWasLeft) {
  Rig& rig = load();
  rig.answer(Prompt::kMode);
  rig.answer(Prompt::kRearWing, "pad.left pad.left pad.left pad.a");
  rig.answer(Prompt::kFrontWing, "pad.b");
  rig.wait_for(Prompt::kRearWing);
  EXPECT_THAT(rig.page(), testing::Not(HasSubstr(" 20")));
  rig.tap("pad.up pad.a pad.a");
  rig.wait_for_cockpit();
  EXPECT_EQ(rig[kRearWing], 6);
  EXPECT_EQ(rig[kFrontWing], 20);
}

TEST_P(Menus, TypedWingsReplaceTheSuggestionAndWaitForSpace) {
  Rig& rig = load();
  rig.answer(Prompt::kMode);
  rig.answer(Prompt::kRearWing, "3 4 5 return 9 backspace 7 return");
  EXPECT_EQ(rig[kRearWing], 34);
  EXPECT_EQ(rig[kFrontWing], 7);
  rig.answer(Prompt::kPage, "space");
  rig.wait_for_cockpit();
}

TEST_P(Menus, ANameIsSpeltWithTheDpad) {
  Rig& rig = load();
  go_to_name(rig);
  EXPECT_THAT(rig.page(), HasSubstr("DRIVER 1"));
  rig.play("tap pad.left for 60");
  rig.tap("pad.down pad.down pad.right pad.right pad.b pad.right pad.up pad.up pad.a");
  EXPECT_EQ(name_of_first_driver(rig), "BA-         ");
}

TEST_P(Menus, ATypedNameStopsAtTwelveLettersAndIsOfferedAgain) {
  Rig& rig = load();
  go_to_name(rig);
  rig.tap("space a b c d e f g h i j k l m return");
  EXPECT_EQ(name_of_first_driver(rig), "ABCDEFGHIJKL");
  rig.pause_and_choose("RESTART > YES");
  go_to_name(rig);
  EXPECT_THAT(rig.page(), HasSubstr("ABCDEFGHIJKL"));
}

TEST_P(Menus, TheDrawnKeyboardTypesANameWithoutHidingIt) {
  Rig& rig = load(readable());
  go_to_name(rig);
  rig.tap("pad.select pad.a pad.x pad.right pad.a pad.a pad.y");
  EXPECT_TRUE(shows_keyboard(rig));
  // Revs writes the name in magenta.
  const int ink_of_name = count_pixels(rig.picture(), kMagenta);
  rig.tap("pad.b");
  EXPECT_FALSE(shows_keyboard(rig));
  EXPECT_EQ(count_pixels(rig.picture(), kMagenta), ink_of_name);
  rig.tap("pad.a");
  EXPECT_EQ(name_of_first_driver(rig), "Q W         ");
}

TEST_P(Menus, TheDrawnKeyboardDeliversABriefShiftedKeyAtAnyPointInATick) {
  Rig& rig = in_cockpit(race());
  rig.tap("pad.select pad.left pad.down pad.down pad.a");  // SHIFT
  rig.tap("pad.up pad.up pad.up pad.up pad.right");        // on to f2
  for (int delay = 0; delay < 10; ++delay) {
    rig.run();
    const headless::Bytes state = rig.save_state();
    ASSERT_LT(rig[kJoystickMode], 0x80);
    rig.play("tap pad.a for 1 gap 30");
    EXPECT_GE(rig[kJoystickMode], 0x80) << delay;
    ASSERT_TRUE(rig.load_state(state));
  }
}

TEST_P(Menus, EveryKindOfPromptSaysWhatThePadDoes) {
  Rig& rig = load(readable());
  rig.wait_for(Prompt::kMode);
  EXPECT_TRUE(names_control(rig, "D-PAD"));
  EXPECT_TRUE(says(rig, "choose"));
  EXPECT_TRUE(says(rig, "Home"));
  go_to_name(rig);
  EXPECT_TRUE(says(rig, "letters"));
  rig.tap("pad.a");
  rig.wait_for(Prompt::kRearWing);
  EXPECT_TRUE(says(rig, "change"));
  rig.tap("return return");
  EXPECT_TRUE(names_control(rig, "SPACE"));
  EXPECT_TRUE(says(rig, "continue"));
  rig.play("hold space");
  rig.wait_for_cockpit();
  EXPECT_FALSE(says(rig, "continue"));
}

TEST_P(Menus, AChampionshipRoundNeedsOnlyTheDpadAndButtons) {
  Rig& rig = load(readable());
  rig.answer(Prompt::kMode, "pad.down pad.a");
  rig.answer(Prompt::kClass, "pad.up pad.a");
  rig.answer(Prompt::kQualifying, "pad.down pad.a");
  EXPECT_EQ(rig[kRaceClass], 2);
  rig.answer(Prompt::kName, "pad.b pad.b pad.b pad.b pad.left pad.left pad.left pad.left");
  rig.tap("pad.right pad.down pad.right pad.up pad.up pad.up pad.up pad.up pad.a");
  rig.answer(Prompt::kRearWing, "pad.right pad.up pad.a pad.left pad.down pad.a");
  rig.wait_for_cockpit();
  EXPECT_LT(rig[kRacing], 0x80);

  rig.pause_and_choose("RETIRE");
  rig.wait_for(Prompt::kAnotherDriver, kLongWait);
  rig.tap("pad.a");
  if (!is_stand_in()) rig.answer(Prompt::kPage);  // the standard of the race
  rig.wait_for_page("GRID");
  rig.run(15);
  EXPECT_THAT(rig.page(), ContainsRegex("2[0O] +B8 "));
  turn_pages_to(rig, Prompt::kLaps);
  rig.tap("pad.down pad.a");
  turn_pages_to(rig, Prompt::kRearWing);
  take_wings(rig);
  EXPECT_GE(rig[kRacing], 0x80);
  EXPECT_EQ(rig[kRaceLaps], 10);
  EXPECT_EQ(rig[kRearWing], 26);
  EXPECT_EQ(rig[kFrontWing], 14);
  rig.play("hold pad.b; wait until &61 == 255; wait until &6D mask &80 == 0; tap pad.r for 20");
  rig.play("wait until &63 > 10 within 300; release all");

  rig.pause_and_choose("RETIRE > YES");
  turn_pages_to(rig, Prompt::kLastTable);
  EXPECT_TRUE(says(rig, "show again"));
  rig.tap("pad.b");
  rig.wait_for(Prompt::kPage);
  turn_pages_to(rig, Prompt::kLastTable);
  const std::string last_table = rig.page();
  rig.tap("pad.a");
  if (is_stand_in()) return rig.wait_for(Prompt::kMode);  // it has only one round

  EXPECT_THAT(last_table, ContainsRegex("B8 +O "));
  rig.answer(Prompt::kQualifying, "pad.b");  // which must not throw the championship away
  rig.answer(Prompt::kQualifying);
  rig.wait_for_page("B8");
  turn_pages_to(rig, Prompt::kRearWing);
  take_wings(rig);
}

TEST_P(Menus, DriversTakeTurnsOnTheirOwnPadsOrShareTheFirst) {
  constexpr std::array<int, 3> kPads = {1, 2, 1};  // the third driver has none
  Rig& rig = load();
  const auto take_turn = [&](int driver, const char* retire) {
    const std::string pad = "pad" + std::to_string(kPads[driver]);
    rig.wait_for_page("DRIVER " + std::to_string(driver + 1));
    rig.tap(pad + ".a");
    take_wings(rig, pad);
    EXPECT_THAT(pads_that_drive(rig), testing::ElementsAre(kPads[driver]));
    rig.pause_and_choose(retire, pad);
  };
  go_to_name(rig);
  for (int driver = 0; driver < 3; ++driver) {
    take_turn(driver, "RETIRE");
    rig.wait_for(Prompt::kAnotherDriver, kLongWait);
    rig.tap(driver < 2 ? "pad.up pad.a" : "pad.a");
  }
  if (is_stand_in()) return;  // only one of its drivers races

  turn_pages_to(rig, Prompt::kLaps);
  rig.tap("pad.a");
  for (int driver = 0; driver < 3; ++driver) {
    take_turn(driver, "RETIRE > YES");
    turn_pages_to(rig, Prompt::kLastTable);
    rig.tap("pad.a");
  }
  rig.wait_for(Prompt::kQualifying);
}

TEST_P(Menus, ASecondDriverTakesTheSecondPadOnceItIsUsed) {
  Rig& rig = load();
  go_to_name(rig);
  rig.tap("pad.a");
  take_wings(rig);
  rig.pause_and_choose("RETIRE");
  rig.wait_for(Prompt::kAnotherDriver, kLongWait);
  rig.tap("pad.up pad.a");
  rig.answer(Prompt::kName);
  take_wings(rig);
  rig.tap("pad.r");
  EXPECT_EQ(rig[kGear], 2);
  rig.tap("pad2.r pad.r");
  EXPECT_EQ(rig[kGear], 3);
}

TEST_P(Menus, TheLastWingsAreOfferedAgainAtTheNextLaunch) {
  Rig& first = load();
  first.answer(Prompt::kMode);
  first.answer(Prompt::kRearWing, "pad.right");
  take_wings(first);
  Rig& next = load();
  next.load_save_ram(first.save_ram().bytes());
  next.answer(Prompt::kMode);
  take_wings(next);
  EXPECT_EQ(next[kRearWing], 25);
  EXPECT_THAT(next.record().messages, testing::IsEmpty());
}

TEST_P(Menus, RollbackOnEveryFrameThroughMenusPauseAndKeyboardChangesNothing) {
  const Options options = readable({{"revs_track", "ask"}});
  Rig& straight = load(options);
  Rig& rolled = load(options);
  const auto press = [&](const std::string& steps) {
    std::istringstream words(steps);
    std::string script;
    for (std::string step; words >> step;)
      script += std::isdigit(step[0]) ? "wait " + step + ';' : "tap pad." + step + " for 2 gap 2;";
    for (headless::Player player(straight, parse(script)); player.prepare_frame();) {
      headless::roll_back(rolled, rolled.frame() % 7 == 0 ? 4 : 1);
      rolled.input() = straight.input();
      ASSERT_TRUE(rolled.look() == straight.look()) << steps;
      ASSERT_EQ(rolled.audio(), straight.audio()) << steps;
      ASSERT_TRUE(rolled.save_state() == straight.save_state()) << steps;
    }
  };
  const auto choose = [&](const char* label) {
    for (int step = 0; step < 8 && straight.menu().chosen != label; ++step) press("down");
    press("a");
  };
  if (GetParam().tracks > 1) press("down a");
  press("40 down a 10 up a 10 a 10");                    // mode, class, qualifying
  press("b right down select right a x y b a 10");       // a name
  press("up a left a 60");                               // wings
  press("select down down left left a select start b");  // the keyboard, in the cockpit
  press("start");
  choose("RETIRE");
  press("130 start");
  EXPECT_EQ(straight.twin().game().prompt(), Prompt::kAnotherDriver);
  for (const char* label : {"PITS", "HOME", "YES", "PRACTICE", "TRACK", "START PRACTICE"})
    choose(label);
  press("60");
  EXPECT_TRUE(straight.twin().game().is_driving());
}

PLAY_ON_EACH_DISC(Menus);

TEST(TrackPage, ListsTheTracksAndLoadsTheChosenOne) {
  constexpr unsigned kTrackLength = 0x59FC;
  for (const auto& [presses, length] : {std::pair{"pad.a", 128},
                                        {"pad.down pad.a", 132},
                                        {"pad.down pad.down pad.a", 140},
                                        {"2 space", 132},
                                        {"down down return", 140}}) {
    Rig rig;
    EXPECT_THAT(rig.menu().items,
                testing::ElementsAre("Silverstone", "Brands Hatch", "Home Loop", "Lantern Street",
                                     "Red Mesa", "Eagle Pass", "Marram Sands", "Anchor Quay"));
    rig.tap(presses);
    rig.wait_for(Prompt::kMode);
    EXPECT_EQ(rig[kTrackLength], length) << presses;
  }
}

TEST(TrackPage, IsSkippedWithOneTrack) {
  Rig rig({}, Rig::read(acornsoft_disc()));
  rig.answer(Prompt::kMode, "pad.b");
  EXPECT_THAT(rig.page(), HasSubstr("> 1 PRACTICE"));
}

}  // namespace
}  // namespace stand_in::menus_test
