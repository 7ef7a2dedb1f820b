// The stack of pages and their table, with no game running.
#include <gmock/gmock.h>

#include <set>

#include "revs/render/stroke_font.hpp"
#include "tests/revs/menu/menu_bench.hpp"

namespace revs::menu_test {
namespace {

using Kind = Request::Kind;

class MenuStack : public testing::Test, protected support::MenuBench {
 protected:
  /// Presses Y, and A on every item, on every page that it comes to.
  std::set<PageId> pages_from_here() {
    std::set<PageId> pages;
    for (std::vector<Menu> next = {menu}; !next.empty();) {
      const Menu here = next.back();
      next.pop_back();
      if (!pages.insert(here.present_page()).second) continue;
      menu = here;
      tap(Button::kY);
      next.push_back(menu);
      for (const MenuItem& item : find_page(here.present_page())->items) {
        menu = here;
        choose(item.label);
        menu.follow_season(session.menu_facts(profile));
        next.push_back(menu);
      }
    }
    return pages;
  }
};

TEST_F(MenuStack, BackReturnsToEachPageAsItWasLeftAndStopsAtHome) {
  choose("SETTINGS");
  choose("VIEW");
  EXPECT_EQ(menu.present_page(), PageId::kView);
  tap(Button::kB);
  EXPECT_EQ(page().list.title.view(), "SETTINGS");
  EXPECT_TRUE(page().list.rows()[2].chosen);
  tap(Button::kB);
  EXPECT_EQ(tap(Button::kB).kind, Kind::kNone);
  EXPECT_EQ(menu.present_page(), PageId::kHome);
  EXPECT_FALSE(page().can_go_back);
}

TEST_F(MenuStack, BackFromThePauseMenuResumesAndStartDoesFromAnyDepth) {
  menu.start_at(PageId::kPause);
  EXPECT_EQ(tap(Button::kB).kind, Kind::kResume);
  choose("SETTINGS");
  EXPECT_EQ(tap(Button::kStart).kind, Kind::kResume);
}

TEST_F(MenuStack, TwoPressesOfAAskForARaceOnTheChosenTrack) {
  tap(Button::kRight);
  tap(Button::kA);
  const Request request = tap(Button::kA);
  EXPECT_EQ(request.kind, Kind::kStart);
  EXPECT_EQ(request.plan.format.kind, RaceKind::kRace);
  EXPECT_EQ(request.plan.circuit, session.menu_facts(profile).tracks[1].id);
}

TEST_F(MenuStack, AQuestionBeginsAtNoAndOnlyYesMakesTheRequest) {
  choose("RECORDS");
  choose("DELETE");
  for (const Button refusal : {Button::kA, Button::kB}) {
    EXPECT_EQ(choose("DELETE ALL LAPS").kind, Kind::kNone);
    ASSERT_EQ(menu.present_page(), PageId::kConfirm);
    EXPECT_EQ(tap(refusal).kind, Kind::kNone);
    EXPECT_EQ(menu.present_page(), PageId::kDelete);
  }
  choose("DELETE ALL LAPS");
  EXPECT_EQ(choose("YES").kind, Kind::kDeleteRecords);
  EXPECT_EQ(menu.present_page(), PageId::kRecords);
}

TEST_F(MenuStack, ARefusedItemSaysWhyAndDoesNothing) {
  menu.start_at(PageId::kReview);
  EXPECT_TRUE(page().list.rows()[0].refused);
  EXPECT_NE(page().list.note.view(), find_page(PageId::kReview)->items[0].note);
  EXPECT_EQ(choose("REPLAY").kind, Kind::kNone);
}

TEST_F(MenuStack, AResultBrieflyIgnoresPressesThatWereMeantForTheCar) {
  menu.start_at_result(PageId::kResult);
  int ignored = 0;
  while (tap(Button::kA).kind == Kind::kNone && ignored < 100) ++ignored;
  EXPECT_THAT(ignored, testing::AllOf(testing::Ge(10), testing::Le(30)));
}

TEST_F(MenuStack, HomeOffersAFreshStartForASaveFileThatCannotBeRead) {
  profile.save_ram()[0] = 'X';
  emu::SilentLog log;
  session.run_frame({}, profile, nullptr, log);
  menu = session.state().menu;
  EXPECT_EQ(choose("START AFRESH").kind, Kind::kReplaceSaveFile);
}

TEST_F(MenuStack, EveryPageCanBeReached) {
  // Some items are refused without a wheel or a lap.
  controls.devices[1] = Device::kWheel;
  LapTelemetry& lap = session.state().scoreboard.last_laps[0].telemetry;
  while (!lap.whole()) lap.push_back({});

  std::set<PageId> reached;
  Season& season = session.state().season.season;
  for (const auto& [rounds, raced] : {std::pair<u8, u8>{0, 0}, {1, 0}, {1, 1}}) {
    season.round_count = rounds;
    season.raced = raced;
    // The session opens these pages itself.
    for (const PageId first : {PageId::kHome, PageId::kTracks, PageId::kSaveFile, PageId::kPause,
                               PageId::kOtherSoftware, PageId::kResult, PageId::kResultWithStep,
                               PageId::kGrid, PageId::kRoundResult, PageId::kRacePodium}) {
      menu.start_at(first);
      reached.merge(pages_from_here());
    }
  }
  EXPECT_EQ(reached.size(), page_table().size());
}

bool is_drawable(std::string_view text) {
  return text.size() <= Text::kLongest && std::all_of(text.begin(), text.end(), [](char letter) {
           return letter == ' ' || !glyph_outline(letter).empty();
         });
}

TEST(PageTable, EveryTitleLabelNoteAndChoiceFitsALineAndIsInTheFont) {
  for (const PageDefinition& page : page_table()) {
    EXPECT_PRED1(is_drawable, page.title);
    for (const MenuItem& item : page.items) {
      EXPECT_PRED1(is_drawable, item.label);
      EXPECT_PRED1(is_drawable, item.note);
      if (!item.option) continue;
      for (const Choice& choice : item.option->choices) {
        EXPECT_PRED1(is_drawable, choice.label);
        EXPECT_PRED1(is_drawable, choice.note ? choice.note : "");
      }
    }
  }
}

TEST(PageTable, HasEachPageOnce) {
  std::set<PageId> pages;
  for (const PageDefinition& page : page_table()) EXPECT_TRUE(pages.insert(page.id).second);
  EXPECT_EQ(pages.size(), static_cast<std::size_t>(*pages.rbegin()) + 1);
}

}  // namespace
}  // namespace revs::menu_test
