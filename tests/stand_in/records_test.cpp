// Laps, records and the ghost, against docs/records.md.
#include <gmock/gmock.h>

#include "tests/stand_in/rig.hpp"

namespace stand_in {
namespace {

/// A row of the records page, for a lap of under a minute.
std::string record_row(int place, std::string name, int hundredths, const std::string& assists) {
  name.resize(12, ' ');
  const std::string tenths = std::to_string(1000 + hundredths / 10);
  return std::to_string(place) + ' ' + name + " 0:" + tenths.substr(1, 2) + '.' + tenths[3] + ' ' +
         assists;
}

headless::Picture records_page(Rig& rig) {
  rig.choose(PauseItem::kRecords);
  headless::Picture page = rig.look();
  rig.tap("pad.b pad.start");
  return page;
}

class Records : public testing::Test {
 protected:
  Records() { rig.wait_for_cockpit(); }

  Rig rig{assisted(practice())};
};

TEST_F(Records, ListTheGamesOwnTimesBestFirst) {
  rig.drive_to_lap(2);
  const int standing = rig.best_lap(0);
  rig.drive_to_lap(3);
  const int flying = rig.best_lap(0);
  ASSERT_LT(flying, standing - 100);
  rig.run(80);
  const headless::Picture page = records_page(rig);
  EXPECT_TRUE(has_text(page, record_row(1, "DRIVER 1", flying, "GS"), kWhite));
  EXPECT_TRUE(has_text(page, record_row(2, "DRIVER 1", standing, "GS"), kYellow));
}

TEST_F(Records, ALapIsInTheSaveRamOnTheFrameThatItIsTimed) {
  rig.drive_to_lap(2);
  rig.run();  // the game counts the lap just before it times it
  Rig next(practice());
  next.load_save_ram(rig.save_ram().bytes());
  next.wait_for_cockpit();
  EXPECT_TRUE(
      has_text(records_page(next), record_row(1, "DRIVER 1", rig.best_lap(0), "GS"), kWhite));
}

TEST_F(Records, AnAbandonedLapIsNotListed) {
  rig.play("hold pad.b; wait 300; release all");
  rig.choose(PauseItem::kRetire);
  rig.play("wait 10; hold pad.b; wait 200");
  ASSERT_EQ(rig[kCarLap], 1);
  EXPECT_TRUE(has_text(records_page(rig), "No laps yet", kYellow));
}

TEST_F(Records, SurviveALoadedStateAndAreNotListedTwice) {
  rig.play("hold pad.b; wait 300");
  const headless::Bytes state = rig.save_state();
  rig.drive_to_lap(2);
  rig.run(80);
  const std::string row = record_row(1, "DRIVER 1", rig.best_lap(0), "GS");
  ASSERT_TRUE(rig.load_state(state));
  rig.drive_to_lap(2);
  rig.run(80);
  const headless::Picture page = records_page(rig);
  EXPECT_TRUE(has_text(page, row, kWhite));
  EXPECT_FALSE(has_text(page, "2 DRIVER", kYellow));
}

TEST_F(Records, AreKeptForEachTrackWithItsWings) {
  rig.drive_to_lap(2);
  const std::string row = record_row(1, "DRIVER 1", rig.best_lap(0), "GS");
  rig.play("hold pad.y; wait until &00 == 0; release all");
  rig.choose(PauseItem::kPits);
  rig.tap("pad.right pad.a pad.left pad.a");
  rig.wait_for_cockpit();

  Rig same(practice());
  Rig other(practice({{"revs_track", "brands_hatch"}}));
  for (Rig* next : {&same, &other}) {
    next->load_save_ram(rig.save_ram().bytes());
    next->wait_for_cockpit();
  }
  EXPECT_TRUE(has_text(records_page(same), row, kWhite));
  EXPECT_EQ(same[kRearWing], 25);
  EXPECT_EQ(same[kFrontWing], 15);
  EXPECT_TRUE(has_text(records_page(other), "No laps yet", kYellow));
  EXPECT_EQ(other[kRearWing], 20);
}

TEST_F(Records, TheGhostShowsWhatIsLostAndGained) {
  constexpr Area kRoadAhead = {20, 50, 80, 70};
  constexpr Area kUnderTheClock = {40, 8, 60, 14};
  rig.drive_to_lap(2);
  rig.play("hold pad.b; wait 100");
  EXPECT_GT(count_pixels(rig.look(), kGreen, kUnderTheClock), 0);

  rig.drive_to_lap(3);
  rig.play("hold pad.b; wait 80; release all; tap pad.y for 40 gap 0");
  const headless::Picture behind = rig.look();
  EXPECT_GT(count_pixels(behind, kRed, kUnderTheClock), 0);
  EXPECT_GT(count_pixels(behind, kCyan, kRoadAhead), 20);

  rig.set_option("revs_ghost", "off");
  EXPECT_EQ(count_pixels(rig.look(), kCyan, kRoadAhead), 0);
  EXPECT_EQ(count_pixels(rig.picture(), kRed, kUnderTheClock), 0);
}

TEST(RaceRecords, HaveTheNameThatTheGameWasGiven) {
  Rig rig(assisted({{"revs_track", "silverstone"}}));
  rig.wait_for_page("WHAT NOW?");
  rig.tap("pad.down pad.a pad.a pad.a j o return pad.a pad.a");
  rig.wait_for_cockpit();
  rig.drive_to_lap(2);
  rig.run(80);
  EXPECT_TRUE(has_text(records_page(rig), record_row(1, "JO", rig.best_lap(19), "GS"), kWhite));
}

TEST(SaveFile, OneThatCannotBeReadIsReportedAndLeftAlone) {
  Rig rig(practice());
  rig.load_save_ram({'n', 'o', 't', 'e', 's'});
  const headless::Bytes before = rig.save_ram().bytes();
  rig.wait_for_cockpit();
  EXPECT_THAT(rig.record().messages, testing::ElementsAre(testing::HasSubstr("left alone")));
  EXPECT_TRUE(rig.save_ram().bytes() == before);
}

}  // namespace
}  // namespace stand_in
