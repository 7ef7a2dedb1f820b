// Prompts, hints and labels name what the player really has, and ask only for what is not yet done.
#include "tests/play/each_disc.hpp"
#include "tests/play/reading.hpp"
#include "tests/play/saved.hpp"

namespace stand_in::words_test {
namespace {

using revs::Prompt;
using testing::Contains;
using testing::HasSubstr;

// A stock RetroArch sends X as both the key and the button A, and the arrows as the d-pad too.
TEST(Words, PromptsNameTheKeysThatArriveAsButtons) {
  Rig rig(readable({{"revs_track", "silverstone"}}));
  rig.wait_for(Prompt::kMode);
  rig.play("tap x pad.a");
  rig.wait_for(Prompt::kRearWing);
  EXPECT_TRUE(names_control(rig, "ARROWS"));
  EXPECT_TRUE(names_control(rig, "X"));
  EXPECT_FALSE(names_control(rig, "RETURN"));
  EXPECT_THAT(rig.record().messages, testing::ElementsAre(HasSubstr("Game Focus")));
  rig.tap("3");
  rig.tap("return");
  EXPECT_TRUE(names_control(rig, "RETURN")) << "with Game Focus, the keys are the BBC Micro's";
}

class Hint : public OnEachDisc {};

TEST_P(Hint, NeverAsksForTheThrottleWhileItIsHeld) {
  Rig& rig = in_cockpit(automatic(practice()));
  drive_off(rig);
  if (!is_stand_in()) rig.play("hold pad.right");  // the stand-in has a fence straight ahead
  bool has_crashed = false;
  for (int frame = 0; frame < 2000; frame += 5) {
    rig.run(5);
    has_crashed = has_crashed || (is_stand_in() ? rig[kCrashed] != 0 : rig[kEngineRuns] == 0);
    ASSERT_NE(rig.twin().session.race()[0].advice(), revs::Advice::kStartByThrottle) << frame;
  }
  EXPECT_TRUE(has_crashed);
}

PLAY_ON_EACH_DISC(Hint);

Options short_race_for_two() {
  return readable(
      assisted({{"revs_start", "home"}, {"revs_laps", "2"}, {"revs_view", "remastered"}}));
}

TEST(Words, TheHalfOfAPlayerWhoHasFinishedFollowsTheOther) {
  Rig rig(short_race_for_two());
  rig.choose("TWO PLAYERS > START RACE");
  rig.wait_for_cockpit();
  rig.play("hold pad.b; tap pad2.a");
  for (int frames = 0; !rig.twin().session.race().is_done(0); frames += 50) {
    ASSERT_LT(frames, 4000);
    rig.run(50);
  }
  const auto top_half = [&rig] {
    const headless::Bytes& rgb = rig.look().rgb;
    return headless::Bytes(rgb.begin(),
                           rgb.begin() + std::ptrdiff_t{3} * rig.picture().width * 240);
  };
  rig.play("release all; hold pad2.b; wait 100");
  const headless::Bytes before = top_half();
  rig.run(5);
  EXPECT_FALSE(top_half() == before);
  EXPECT_TRUE(says(rig, "Waiting for DRIVER 2 to finish or retire", 0));
}

TEST(Words, EachOfTwoPlayersHasOneNameOnEveryPage) {
  Rig rig(short_race_for_two());
  rig.choose("TWO PLAYERS");
  EXPECT_THAT(rig.menu().items, testing::IsSupersetOf({"DRIVER 1 AIDS", "DRIVER 2 AIDS"}));
  rig.choose("START RACE");
  rig.wait_for_cockpit();
  drive_to_result(rig, "pad.b pad2.b");
  EXPECT_THAT(rig.menu().title, testing::MatchesRegex("DRIVER [12] (WINS!|CAME [0-9]+[A-Z]+)"));
  for (const char* name : {"DRIVER 1", "DRIVER 2"})
    EXPECT_THAT(rig.menu().table, Contains(HasSubstr(name)));

  rig.choose("COMPARE LAPS");
  const Twin& twin = rig.twin();
  const revs::MenuPage page = twin.state().menu.page(twin.session.menu_facts(twin.profile));
  ASSERT_TRUE(page.comparison);
  EXPECT_EQ(page.comparison->last_label.view(), "DRIVER 1");
  EXPECT_EQ(page.comparison->other_label.view(), "DRIVER 2");
}

}  // namespace
}  // namespace stand_in::words_test
