// The remastered view's HUD and pages, and the button that steps through the views.
#include <gmock/gmock.h>

#include <set>

#include "revs/app/presenter.hpp"
#include "revs/game/page_reader.hpp"
#include "revs/model/teletext_page.hpp"
#include "tests/play/reading.hpp"
#include "tests/stand_in/twin.hpp"

namespace stand_in::hud_test {
namespace {

Options small_remastered(Options options = {}) {
  options.insert({"revs_view", "remastered"});
  return readable(options);
}

/// A line for the headings, and one for each row. A star marks a chosen one.
std::string described(const std::optional<revs::Page>& page) {
  if (!page) return "";
  std::string text = std::string(page->title.view()) + "/" + std::string(page->subtitle.view());
  for (const revs::Page::Row& row : page->rows()) {
    text += std::string("\n") + (row.chosen ? "*" : "") + std::string(row.key.view()) + "|" +
            std::string(row.label.view()) + "|" + std::string(row.value.view());
  }
  return text;
}

/// Reads the game's pages as the remastered view does.
struct PageReader : Rig {
  explicit PageReader(const Options& options = {}) : Rig(options, read(acornsoft_disc())) {}

  std::string words() { return described(look_ahead->game_page(twin().session, 0)); }
  std::string accept() {
    play("tap pad.a gap 15");
    return words();
  }

  std::unique_ptr<revs::LookAhead> look_ahead = std::make_unique<revs::LookAhead>();
};

TEST(RemasteredPages, WithNoDiscTheTitleSaysWhereToPutOne) {
  Rig rig(small_remastered(), {});
  EXPECT_TRUE(reads(rig, "REVS", {30, ink::kWhite}, ink::kRed));
  EXPECT_TRUE(reads(rig, "folder \"revs\" inside the system folder.", kSentence, ink::kNavy));
}

TEST(RemasteredPages, LeadFromTheTracksToThePauseMenuAndTheKeyboard) {
  Rig rig(small_remastered());
  rig.tap("pad.down");
  EXPECT_TRUE(has_chosen(rig, "BRANDS HATCH"));
  EXPECT_TRUE(reads(rig, "choose", kSentence, ink::kNavy));
  rig.tap("pad.down pad.a");
  rig.wait_for_page("WHAT NOW?");
  EXPECT_TRUE(has_chosen(rig, "PRACTICE"));
  EXPECT_TRUE(reads(rig, "HOME LOOP", kSmallWhite, ink::kNavy));
  rig.tap("pad.select");
  EXPECT_TRUE(reads(rig, "Q", kSmallNavy, ink::kYellow));
  EXPECT_TRUE(has_chosen(rig, "PRACTICE"));
  rig.tap("pad.b pad.start");
  rig.point_at("PITS");
  EXPECT_TRUE(reads(rig, "You are not on the track", kSentence, ink::kSlate));
  rig.choose("REPLAY AND LAPS > RECORDS");
  EXPECT_TRUE(reads(rig, "No laps yet", kSentence, ink::kSlate));
}

TEST(RemasteredPages, ACompetitionIsReadPageByPage) {
  PageReader s;
  s.wait_for(revs::Prompt::kMode);
  s.tap("pad.down");
  EXPECT_EQ(s.words(), "REVS/CHOOSE A SESSION\n1|PRACTICE|\n*2|COMPETITION|");
  EXPECT_EQ(s.accept(), "THE STAND-IN/WHICH CLASS?\n*1|SLOW|\n2|BRISK|\n3|FAST|");
  EXPECT_THAT(s.accept(), testing::HasSubstr("\n*1|1 MINUTE|\n2|2 MINUTES|"));
  EXPECT_EQ(s.accept(), "THE STAND-IN/YOUR NAME?\n|DRIVER 1|");
  s.tap("pad.left");
  s.tap("pad.left");
  EXPECT_THAT(s.words(), testing::EndsWith("|DRIVER|"));
  EXPECT_THAT(s.accept(), testing::EndsWith("\n*|REAR|20\n|FRONT|20"));
  s.tap("pad.right");
  EXPECT_THAT(s.accept(), testing::EndsWith("\n|REAR|25\n*|FRONT|20"));
  EXPECT_EQ(s.accept(), "");
  s.wait_for_cockpit();
  s.pause_and_choose("RETIRE");
  s.wait_for(revs::Prompt::kAnotherDriver, 3000);
  const std::string grid = s.accept();
  EXPECT_THAT(grid, testing::StartsWith("THE STAND-IN/THE GRID\n1|RIVAL "));
  EXPECT_THAT(grid, testing::EndsWith("\n*20|DRIVER|NO TIME"));
}

// The game's own keys leave the old prompt current while the next page is written.
TEST(RemasteredPages, NoneIsEverHalfWrittenOrMissing) {
  for (const bool by_keys : {false, true}) {
    PageReader s;
    s.wait_for(revs::Prompt::kMode);
    s.tap("pad.down");
    std::set<std::string> seen;
    for (int frame = 0; frame < 60; ++frame) {
      const bool down = frame % 20 < 3;
      s.input().keys[RETROK_SPACE] = down && by_keys;
      s.input().pads[0].buttons[RETRO_DEVICE_ID_JOYPAD_A] = down && !by_keys;
      seen.insert(s.words());
      s.run();
    }
    EXPECT_EQ(seen.size(), 4U) << testing::PrintToString(seen);
    EXPECT_EQ(seen.count(""), 0U);
  }
}

TEST(RemasteredPages, AQuickStartShowsNone) {
  PageReader s(race());
  for (; !s.twin().game().on_track(); s.run()) {
    EXPECT_EQ(s.words(), "");
    ASSERT_LT(s.frame(), 100U);
  }
}

// Revs colours its tables' cells, writes headings twice, and prints the letter O for nought.
TEST(RemasteredPages, ATableInTheGamesManner) {
  PageReader s;
  s.wait_for(revs::Prompt::kMode);
  s.accept();
  s.tap("pad.a");
  s.run(10);
  s.play("hold return");
  s.wait_for(revs::Prompt::kPage, 50);
  EXPECT_THAT(s.words(), testing::EndsWith("\n|REAR|20\n|FRONT|20"));

  revs::Session& session = s.twin().session;
  revs::TeletextPage screen(session.ram());
  screen.clear();
  for (const int row : {0, 1}) screen.at(5, row).put({141}).text("TIMES");
  screen.at(0, 3).put({134}).text("1O ").put({132}).text("OO`7        ").put({134}).text(" 1:O9.O");
  screen.at(0, 4).put({134}).text(" 2 ").put({132}).text("            ").put({134}).text("1O:OO.O");
  screen.at(0, 24).text("PRESS A KEY");
  EXPECT_EQ(described(revs::read_page(session.seat())), "TIMES/\n10|OO`7|1:09.0\n2||NO TIME");
}

TEST(RemasteredPages, EachPlayerHasTheirOwnWings) {
  Rig rig(small_remastered({{"revs_players", "2"}, {"revs_track", "silverstone"}}));
  rig.wait_for_page("WHAT NOW?");
  rig.tap("pad.a");
  rig.wait_for_page("REAR WING?");
  rig.tap("pad2.a");
  EXPECT_TRUE(has_chosen(rig, "REAR", 0));
  EXPECT_TRUE(has_chosen(rig, "FRONT", 1));
  rig.play("tap pad2.a; wait 100");
  EXPECT_TRUE(reads(rig, "Waiting for DRIVER 1 to set their wings", kSentence, ink::kNavy, 1));
  EXPECT_FALSE(reads(rig, "Waiting for", kSentence, ink::kNavy, 0));
}

TEST(RemasteredHud, FollowsPractice) {
  Rig rig(small_remastered(assisted(practice())));
  rig.wait_for_cockpit();
  EXPECT_TRUE(reads(rig, "PRACTICE", kSmallNavy, ink::kYellow));
  rig.drive_to_lap(2);
  rig.play("wait 100");
  const revs::Text best = revs::time_text({rig.best_lap(0)}, 1);
  EXPECT_TRUE(reads(rig, best, kSmallWhite, ink::kNavy)) << "the last lap, for a while";
  rig.play("wait 310");
  EXPECT_TRUE(reads(rig, best, {7, ink::kYellow}, ink::kNavy)) << "and then the best";
  EXPECT_TRUE(reads(rig, "GHOST", {7, ink::kPale}, ink::kNavy));
  rig.pause_and_choose("REPLAY AND LAPS > RECORDS");
  EXPECT_TRUE(reads(rig, best, kSmallNavy, ink::kYellow));
}

TEST(RemasteredHud, FollowsARace) {
  Rig rig(small_remastered(assisted(race())));
  rig.wait_for_cockpit();
  rig.drive_to_lap(2);
  rig.play("wait 10");
  EXPECT_TRUE(reads(rig, "LAP 2/5", kSmallNavy, ink::kYellow));
  rig.pause_and_choose("RETIRE > YES");
  EXPECT_TRUE(reads(rig, "PLEASE WAIT", {11, ink::kNavy}, ink::kYellow));
}

TEST(RemasteredHud, LeavesTheStateAloneAndIsTheSameAfterALoad) {
  const Options options = {{"revs_track", "silverstone"}};
  const auto play = [](Rig& rig) {
    rig.config().video_enabled = true;
    rig.play("wait 20; tap pad.a; tap pad.a; tap pad.a; hold pad.b; wait 60");
    return rig.save_state();
  };
  headless::Bytes state;
  headless::Picture straight;
  {
    Rig rig(small_remastered(assisted(options)));
    state = play(rig);
    straight = rig.look();
  }
  Rig rig(assisted(options));
  EXPECT_TRUE(play(rig) == state);
  for (const auto& [key, value] : small_remastered()) rig.set_option(key, value);
  rig.play("wait 20");
  ASSERT_TRUE(rig.load_state(state));
  EXPECT_TRUE(rig.look() == straight);
}

TEST(RemasteredHud, TheBbcsPictureIsNotScannedForIt) {
  PageReader s;
  s.wait_for(revs::Prompt::kMode);
  const auto presenter = std::make_unique<revs::Presenter>();
  revs::OutputSettings settings;
  settings.view = revs::View::kEnhanced;
  presenter->configure(settings);
  EXPECT_NE(presenter->monitor(s.twin().session), nullptr);
  settings.view = revs::View::kRemastered;
  presenter->configure(settings);
  EXPECT_EQ(presenter->monitor(s.twin().session), nullptr);
}

/// The picture after X has been pressed so many times, always at the same moment.
headless::Picture view_after(int presses, const Options& options,
                             const std::string& first = "wait 1") {
  Rig rig(practice(small_remastered(options)));
  rig.wait_for_cockpit();
  rig.play(first);
  for (int press = 0; press < 5; ++press) rig.play(press < presses ? "tap pad.x" : "wait 10");
  return rig.look();
}

TEST(ViewButton, StepsThroughTheFiveViewsAndRoundAgain) {
  const std::vector<Options> views = {{{"revs_view", "original"}},
                                      {{"revs_view", "enhanced"}},
                                      {{"revs_camera", "cockpit"}},
                                      {{"revs_camera", "chase"}},
                                      {{"revs_camera", "nose"}}};
  for (int presses = 1; presses <= 5; ++presses)
    EXPECT_TRUE(view_after(presses, views[0]) == view_after(0, views[presses % 5])) << presses;
}

TEST(ViewButton, StepsThroughTheThreeCamerasFirst) {
  const Options chase = {{"revs_camera", "chase"}};
  EXPECT_TRUE(view_after(1, chase) == view_after(0, {{"revs_camera", "nose"}}));
  EXPECT_TRUE(view_after(2, chase) == view_after(0, {{"revs_camera", "cockpit"}}));
  EXPECT_TRUE(view_after(3, chase) == view_after(0, {{"revs_view", "original"}}));
}

TEST(ViewButton, IsTheFireButtonOfTheBbcsJoystick) {
  Rig rig(small_remastered(practice({{"revs_camera", "nose"}})));
  rig.wait_for_cockpit();
  rig.play("tap shift f2 for 15; expect &05F5 >= &80; tap pad.x");
  EXPECT_TRUE(reads(rig, "PRACTICE", kSmallNavy, ink::kYellow));
}

TEST(ViewButton, DoesNothingInTheMenus) {
  Rig rig(small_remastered({{"revs_track", "silverstone"}, {"revs_camera", "nose"}}));
  rig.wait_for_page("WHAT NOW?");
  rig.tap("pad.down pad.a pad.x");  // past the first, from which X leads to Home
  EXPECT_TRUE(has_chosen(rig, "SLOW"));
}

TEST(ViewButton, IsEachPlayersOwnAndSurvivesAState) {
  Rig rig(small_remastered(practice({{"revs_players", "2"}})));
  const auto has_speedometer = [&rig](int half) {
    return reads(rig, "MPH", {7, ink::kPale}, ink::kNavy, half);
  };
  rig.wait_for_cockpit();
  rig.tap("pad2.x");
  const headless::Bytes state = rig.save_state();
  rig.tap("pad.x pad2.x pad2.x");
  EXPECT_TRUE(has_speedometer(0));
  EXPECT_FALSE(has_speedometer(1));
  ASSERT_TRUE(rig.load_state(state));
  EXPECT_FALSE(has_speedometer(0));
  EXPECT_TRUE(has_speedometer(1));
}

}  // namespace
}  // namespace stand_in::hud_test
