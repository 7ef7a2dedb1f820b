// The pause menu.
#include "tests/play/each_disc.hpp"
#include "tests/play/reading.hpp"

namespace stand_in::pause_test {
namespace {

using revs::Prompt;
using testing::ElementsAre;

class Pause : public OnEachDisc {
 protected:
  /// Chooses an item, which should be refused, and resumes.
  static std::string refusal_of(Rig& rig, const char* item) {
    rig.pause_and_choose(item);
    const MenuWords menu = rig.menu();
    rig.tap("pad.start");
    return menu.is_refused ? menu.note : "not refused";
  }

  static void enter_championship(Rig& rig) {
    rig.answer(Prompt::kMode, "pad.down pad.a");
    for (const Prompt prompt : {Prompt::kClass, Prompt::kQualifying, Prompt::kName})
      rig.answer(prompt);
    take_wings(rig);
  }
};

TEST_P(Pause, StopsTheMachineAndTheSoundUntilItIsClosedInAnyWay) {
  Rig& rig = in_cockpit(automatic(practice()));
  drive_off(rig);
  rig.play("release all");
  for (const auto& [pause, resume] : {std::pair{"pad.start", "pad.start"},
                                      {"pad.start", "pad.down pad.b"},
                                      {"pad.start", "pad.a"},
                                      {"escape", "escape"}}) {
    rig.tap(pause);
    const headless::Bytes ram = rig.system_ram().bytes();
    rig.run(50);
    EXPECT_EQ(rig.menu().title, "PAUSED");
    EXPECT_THAT(rig.audio(), testing::Each(0));
    EXPECT_TRUE(rig.system_ram().bytes() == ram);
    rig.tap(resume);
    EXPECT_EQ(rig.menu().title, "") << resume;
    rig.wait_for_cockpit();
  }
}

TEST_P(Pause, PitsNeedsAStoppedCarAndRejoinsTheSession) {
  Rig& rig = in_cockpit(automatic(practice()));
  drive_off(rig);
  rig.play("release all");
  EXPECT_EQ(refusal_of(rig, "PITS"), "Stop the car first");
  rig.play("hold pad.y; wait until &00 == 0; release all");
  const int clock = rig.clock();
  rig.pause_and_choose("PITS");
  rig.answer(Prompt::kRearWing, "pad.up pad.a pad.a");
  rig.wait_for_cockpit();
  EXPECT_EQ(rig[kRearWing], 21);
  EXPECT_GT(rig.clock(), clock);
  EXPECT_LT(rig[kRacing], 0x80);
}

TEST_P(Pause, PitsRejoinsARace) {
  Rig& rig = in_cockpit(race());
  rig.pause_and_choose("PITS");
  take_wings(rig);
  EXPECT_GE(rig[kRacing], 0x80);
}

// SHIFT with f7 does the same in the original game.
TEST_P(Pause, RetireInPracticePutsTheCarBackAtTheStart) {
  Rig& rig = in_cockpit(automatic(practice()));
  const auto segment = [&rig] { return rig[kCarSegment + rig[kPlayer]]; };
  const int start = segment();
  drive_off(rig);
  rig.play("wait 100; release all");
  ASSERT_NE(segment(), start);
  rig.pause_and_choose("RETIRE");
  rig.wait_for_cockpit();
  EXPECT_EQ(segment(), start);
}

TEST_P(Pause, RestartRepeatsTheQuickStartWithNewOptions) {
  Rig& rig = in_cockpit();
  rig.set_option("revs_start", "race");
  rig.pause_and_choose("RESTART");
  rig.wait_for_cockpit();
  EXPECT_GE(rig[kRacing], 0x80);
}

TEST_P(Pause, RestartWorksFromTheCockpitAMenuAndAQuestion) {
  Rig& rig = in_cockpit(race());
  rig.set_option("revs_start", "menu");
  rig.pause_and_choose("RESTART");
  rig.answer(Prompt::kMode, "pad.down pad.a");
  rig.wait_for(Prompt::kClass);
  rig.pause_and_choose("RESTART");
  rig.answer(Prompt::kMode);
  rig.wait_for(Prompt::kRearWing);
  rig.pause_and_choose("RESTART");
  rig.wait_for(Prompt::kMode);
}

TEST_P(Pause, ARestartAsTheCarLeavesThePitsIsNotLost) {
  Rig& rig = load();
  rig.answer(Prompt::kMode);
  rig.answer(Prompt::kRearWing);
  const headless::Bytes front_wing = rig.save_state();
  // The game first places the cars, which takes it over a second at Brands Hatch.
  const int frames = GetParam().track == std::string("silverstone") ? 50 : 100;
  for (int delay = 1; delay < 12; ++delay) {
    ASSERT_TRUE(rig.load_state(front_wing));
    rig.play("tap pad.a for 1 gap " + std::to_string(delay));
    rig.pause_and_choose("RESTART");
    EXPECT_NO_THROW(rig.wait_for(Prompt::kMode, frames)) << delay;
  }
}

TEST_P(Pause, HomeLeadsToAnotherTrackWhichIsOfferedTheLastWings) {
  Rig& rig = load();
  rig.answer(Prompt::kMode);
  rig.answer(Prompt::kRearWing, "pad.right pad.a pad.a");
  rig.wait_for_cockpit();
  const revs::CircuitId first = rig.twin().game().circuit();
  rig.pause_and_choose("HOME");
  rig.point_at("PRACTICE > TRACK");
  rig.tap("pad.right");
  rig.choose("START PRACTICE");
  rig.wait_for_cockpit();
  EXPECT_NE(rig.twin().game().circuit(), first);
  EXPECT_EQ(rig[kRearWing], 25);
}

TEST_P(Pause, SaysWhyAnItemIsRefused) {
  Rig& in_menus = load();
  in_menus.wait_for(Prompt::kMode);
  Rig& retired = in_cockpit(race({{"revs_laps", "20"}}));
  retired.pause_and_choose("RETIRE");
  for (const char* item : {"PITS", "RETIRE"}) {
    EXPECT_EQ(refusal_of(in_menus, item), "You are not on the track");
    EXPECT_EQ(refusal_of(retired, item), "The session is over");
  }
}

TEST_P(Pause, AsksBeforeAChampionshipIsLost) {
  Rig& rig = load();
  enter_championship(rig);
  rig.tap("pad.start");
  for (const auto& [item, question] : {std::pair{"RESTART", "RESTART?"}, {"HOME", "GO HOME?"}}) {
    rig.choose(item);
    EXPECT_EQ(rig.menu().title, question);
    EXPECT_EQ(rig.menu().note, "The championship so far will be lost");
    EXPECT_EQ(rig.menu().chosen, "NO, GO BACK");
    rig.tap("pad.a");
    EXPECT_EQ(rig.menu().title, "PAUSED");
  }
  rig.choose("RESTART > YES");
  rig.wait_for(Prompt::kMode);
}

TEST_P(Pause, PleaseWaitIsFastForwardedAndCanBeCutShortByARestart) {
  Rig& rig = in_cockpit(race({{"revs_laps", "20"}}));
  const auto& requests = rig.record().calls[RETRO_ENVIRONMENT_SET_FASTFORWARDING_OVERRIDE];
  EXPECT_EQ(requests, 0U);
  rig.pause_and_choose("RETIRE");
  rig.run(15);
  EXPECT_EQ(rig.twin().game().phase(), revs::Phase::kFinishing);
  EXPECT_EQ(requests, 1U);
  rig.tap("pad.start");
  EXPECT_EQ(requests, 2U) << "the pause menu runs at its usual speed";
  rig.set_option("revs_start", "menu");
  rig.choose("RESTART");
  rig.wait_for(Prompt::kMode, is_stand_in() ? 5 : 100);
}

// Unhurried, Revs takes about 950 frames over the rest of qualifying.
TEST_P(Pause, TheRestOfQualifyingIsHurried) {
  Rig& rig = load();
  enter_championship(rig);
  rig.pause_and_choose("RETIRE");
  rig.wait_for(Prompt::kAnotherDriver, 120);
  EXPECT_EQ(rig.record().calls[RETRO_ENVIRONMENT_SET_FASTFORWARDING_OVERRIDE], 2U);
}

TEST_P(Pause, BreakResetsTheCore) {
  Rig& rig = in_cockpit(automatic(practice()));
  drive_off(rig);
  rig.play("release all; tap f12");
  rig.wait_for_cockpit();
  EXPECT_EQ(rig[kSpeed], 0);
  EXPECT_LT(rig.clock(), 100);
}

PLAY_ON_EACH_DISC(Pause);

TEST(PauseMenu, IsTheSameOverEveryView) {
  for (const char* view : {"original", "enhanced", "remastered"}) {
    Rig rig(readable(practice({{"revs_view", view}})));
    rig.wait_for_cockpit();
    rig.tap("pad.start");
    EXPECT_THAT(rig.menu().items, ElementsAre("RESUME", "RESTART", "PITS", "RETIRE", "SETTINGS",
                                              "REPLAY AND LAPS", "HOME"));
    constexpr auto kChosenItem = static_cast<Colour>(0xFFD329);
    EXPECT_GT(count_pixels(rig.look(), kChosenItem, {0, 15, 60, 35}), 1000) << view;
  }
}

TEST(PauseMenu, ClosesTheDrawnKeyboard) {
  Rig rig(readable(practice()));
  rig.wait_for_cockpit();
  rig.tap("pad.select");
  ASSERT_TRUE(shows_keyboard(rig));
  rig.tap("pad.start pad.start");
  EXPECT_FALSE(shows_keyboard(rig));
}

TEST(PauseMenu, AsksBeforeARaceThatIsPastItsFirstLapIsLost) {
  Rig rig(assisted({{"revs_start", "home"}}));
  rig.choose("QUICK RACE > START RACE");
  rig.wait_for_cockpit();
  rig.pause_and_choose("RESTART");
  rig.wait_for_cockpit();
  rig.drive_to_lap(2);
  rig.run(10);
  rig.pause_and_choose("HOME");
  EXPECT_EQ(rig.menu().note, "This race will be lost");
  rig.choose("YES");
  EXPECT_EQ(rig.menu().title, "REVS");
}

}  // namespace
}  // namespace stand_in::pause_test
