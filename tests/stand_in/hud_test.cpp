// The remastered view's HUD and pages, and X, against docs/hud.md and docs/controls.md.
#include <gmock/gmock.h>

#include <set>

#include "revs/app/presenter.hpp"
#include "revs/game/page_reader.hpp"
#include "revs/model/teletext_page.hpp"
#include "tests/stand_in/bare_session.hpp"
#include "tests/support/lettering.hpp"

namespace stand_in {
namespace {

namespace ink = revs::ui::ink;
using revs::Rgb;
using revs::ui::Lettering;

constexpr Lettering kSmallWhite = {7, ink::kWhite};
constexpr Lettering kSmallNavy = {7, ink::kNavy};
constexpr Lettering kSentence = {7, ink::kWhite, Lettering::Align::kLeft, Lettering::Case::kMixed};

Options small_remastered(Options options = {}) {
  options.insert({{"revs_view", "remastered"}, {"revs_resolution", "240"}, {"revs_aspect", "4:3"}});
  return options;
}

/// In the next frame; or in its top (0) or bottom (1) half.
bool reads(Rig& rig, std::string_view text, const Lettering& lettering, Rgb paper, int half = -1) {
  const headless::Picture& frame = rig.look();
  const int width = static_cast<int>(frame.width);
  const int height = static_cast<int>(frame.height);
  support::OwnPicture own(width, height);
  const std::uint8_t* rgb = frame.rgb.data();
  for (revs::Pixel& pixel : own.pixels) {
    pixel = revs::to_pixel(rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
    rgb += 3;
  }
  return support::has_lettering(
      half < 0 ? own.picture : own.picture.part(0, half * height / 2, width, height / 2), text,
      lettering, paper);
}
bool has_chosen(Rig& rig, std::string_view text, int half = -1) {
  return reads(rig, text, {9, ink::kNavy}, ink::kYellow, half);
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

struct PagedSession : BareSession {
  PagedSession() : BareSession(acornsoft_disc(), {}) {
    run_until([this] { return game().prompt() == revs::Prompt::kMode; }, 2);
    run(5);
  }
  std::string page() { return described(revs::present_page(session, 0, *spare)); }
  std::string answer() {
    tap(revs::Button::kA);
    run(15);
    return page();
  }

  std::unique_ptr<revs::Player> spare = std::make_unique<revs::Player>();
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
  rig.tap("pad.b pad.start pad.down");
  EXPECT_TRUE(reads(rig, "You are not on the track", kSentence, ink::kSlate));
  rig.tap("pad.up pad.up pad.a");
  EXPECT_TRUE(reads(rig, "No laps yet", kSentence, ink::kSlate));
}

TEST(RemasteredPages, ACompetitionIsReadPageByPage) {
  using revs::Button;
  PagedSession s;
  s.tap(Button::kDown);
  EXPECT_EQ(s.page(), "REVS/CHOOSE A SESSION\n1|PRACTICE|\n*2|COMPETITION|");
  EXPECT_EQ(s.answer(), "THE STAND-IN/WHICH CLASS?\n*1|SLOW|\n2|BRISK|\n3|FAST|");
  EXPECT_THAT(s.answer(), testing::HasSubstr("\n*1|1 MINUTE|\n2|2 MINUTES|"));
  EXPECT_EQ(s.answer(), "THE STAND-IN/YOUR NAME?\n|DRIVER 1|");
  s.tap(Button::kLeft);
  s.tap(Button::kLeft);
  EXPECT_THAT(s.page(), testing::EndsWith("|DRIVER|"));
  EXPECT_THAT(s.answer(), testing::EndsWith("\n*|REAR|20\n|FRONT|20"));
  s.tap(Button::kRight);
  EXPECT_THAT(s.answer(), testing::EndsWith("\n|REAR|25\n*|FRONT|20"));
  EXPECT_EQ(s.answer(), "");
  ASSERT_TRUE(s.run_until([&] { return s.game().is_driving(); }, 2));
  s.session.race().host().leave(revs::Leave::kRetire);
  ASSERT_TRUE(s.run_until([&] { return s.game().prompt() == revs::Prompt::kAnotherDriver; }, 60));
  s.run(5);
  const std::string grid = s.answer();
  EXPECT_THAT(grid, testing::StartsWith("THE STAND-IN/THE GRID\n1|RIVAL "));
  EXPECT_THAT(grid, testing::EndsWith("\n*20|DRIVER|NO TIME"));
}

// The game's own keys leave the old prompt current while the next page is written.
TEST(RemasteredPages, NoneIsEverHalfWrittenOrMissing) {
  for (const bool by_keys : {false, true}) {
    PagedSession s;
    s.tap(revs::Button::kDown);
    std::set<std::string> seen;
    for (int frame = 0; frame < 60; ++frame) {
      const bool down = frame % 20 < 3;
      s.controls.keyboard.set(emu::Key::kSpace, down && by_keys);
      s.controls.pads[0].buttons = down && !by_keys ? revs::mask(revs::Button::kA) : 0;
      seen.insert(s.page());
      s.run();
    }
    EXPECT_EQ(seen.size(), 4U) << testing::PrintToString(seen);
    EXPECT_EQ(seen.count(""), 0U);
  }
}

TEST(RemasteredPages, AQuickStartShowsNone) {
  revs::PlaySettings settings;
  settings.start = revs::Start::kRace;
  BareSession s(acornsoft_disc(), settings);
  const auto spare = std::make_unique<revs::Player>();
  EXPECT_TRUE(s.run_until(
      [&] {
        EXPECT_EQ(described(revs::present_page(s.session, 0, *spare)), "");
        return s.game().on_track();
      },
      2));
}

// Revs colours its tables' cells, writes headings twice, and prints the letter O for nought.
TEST(RemasteredPages, ATableInTheGamesManner) {
  PagedSession s;
  s.answer();
  s.tap(revs::Button::kA);
  s.run(10);
  s.controls.keyboard.set(emu::Key::kReturn, true);
  ASSERT_TRUE(s.run_until([&] { return s.game().prompt() == revs::Prompt::kPage; }, 1));
  s.run(2);
  EXPECT_THAT(s.page(), testing::EndsWith("\n|REAR|20\n|FRONT|20"));

  revs::TeletextPage screen(s.session.ram());
  screen.clear();
  for (const int row : {0, 1}) screen.at(5, row).put({141}).text("TIMES");
  screen.at(0, 3).put({134}).text("1O ").put({132}).text("OO`7        ").put({134}).text(" 1:O9.O");
  screen.at(0, 4).put({134}).text(" 2 ").put({132}).text("            ").put({134}).text("1O:OO.O");
  screen.at(0, 24).text("PRESS A KEY");
  EXPECT_EQ(described(revs::read_page(s.session.seat())), "TIMES/\n10|OO`7|1:09.0\n2||NO TIME");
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
  EXPECT_TRUE(reads(rig, "Waiting for player 1 to set their wings", kSentence, ink::kNavy, 1));
  EXPECT_FALSE(reads(rig, "Waiting for player", kSentence, ink::kNavy, 0));
}

TEST(RemasteredHud, FollowsPractice) {
  Rig rig(small_remastered(assisted(practice())));
  rig.wait_for_cockpit();
  EXPECT_TRUE(reads(rig, "PRACTICE", kSmallNavy, ink::kYellow));
  rig.drive_to_lap(2);
  rig.play("wait 100");
  const revs::Text best = revs::time_text({rig.best_lap(0)}, 1);
  EXPECT_TRUE(reads(rig, best, {7, ink::kYellow}, ink::kNavy));
  EXPECT_TRUE(reads(rig, best, kSmallWhite, ink::kNavy));
  EXPECT_TRUE(reads(rig, "GHOST", {7, ink::kPale}, ink::kNavy));
  rig.choose(PauseItem::kRecords);
  EXPECT_TRUE(reads(rig, best, kSmallNavy, ink::kYellow));
}

TEST(RemasteredHud, FollowsARace) {
  Rig rig(small_remastered(assisted(race())));
  rig.wait_for_cockpit();
  rig.drive_to_lap(2);
  rig.play("wait 10");
  EXPECT_TRUE(reads(rig, "LAP 2/5", kSmallNavy, ink::kYellow));
  rig.choose(PauseItem::kRetire);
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
  PagedSession s;
  const auto presenter = std::make_unique<revs::Presenter>();
  revs::OutputSettings settings;
  presenter->configure(settings);
  EXPECT_NE(presenter->monitor(s.session), nullptr);
  settings.view = revs::View::kRemastered;
  presenter->configure(settings);
  EXPECT_EQ(presenter->monitor(s.session), nullptr);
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
}  // namespace stand_in
