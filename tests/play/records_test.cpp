// Laps, records and the ghost.
#include <gmock/gmock.h>

#include "tests/play/saved.hpp"
#include "tests/stand_in/rig.hpp"

namespace stand_in::records_test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// A row of the records page, for a lap with the automatic gearbox and steering assistance.
std::string record_row(int place, const std::string& name, int hundredths) {
  return std::to_string(place) + ' ' + name + " G S " +
         std::string(revs::time_text({hundredths}, 1));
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
  EXPECT_THAT(records_page(rig),
              ElementsAre(record_row(1, "DRIVER 1", flying), record_row(2, "DRIVER 1", standing)));
}

TEST_F(Records, ALapIsInTheSaveRamOnTheFrameThatItIsTimed) {
  rig.drive_to_lap(2);
  rig.run();  // the game counts the lap just before it times it
  Rig next(practice());
  next.load_save_ram(rig.save_ram().bytes());
  next.wait_for_cockpit();
  EXPECT_THAT(records_page(next), ElementsAre(record_row(1, "DRIVER 1", rig.best_lap(0))));
}

TEST_F(Records, AnAbandonedLapIsNotListed) {
  rig.play("hold pad.b; wait 300; release all");
  rig.pause_and_choose("RETIRE");
  rig.play("wait 10; hold pad.b; wait 200");
  ASSERT_EQ(rig[kCarLap], 1);
  rig.pause_and_choose("REPLAY AND LAPS > RECORDS");
  EXPECT_EQ(rig.menu().note, "No laps yet");
}

TEST_F(Records, SurviveALoadedStateAndAreNotListedTwice) {
  rig.play("hold pad.b; wait 300");
  const headless::Bytes state = rig.save_state();
  rig.drive_to_lap(2);
  rig.run(80);
  const std::string row = record_row(1, "DRIVER 1", rig.best_lap(0));
  ASSERT_TRUE(rig.load_state(state));
  rig.drive_to_lap(2);
  rig.run(80);
  EXPECT_THAT(records_page(rig), ElementsAre(row));
}

TEST_F(Records, AreKeptForEachTrackWithItsWings) {
  rig.drive_to_lap(2);
  const std::string row = record_row(1, "DRIVER 1", rig.best_lap(0));
  rig.play("hold pad.y; wait until &00 == 0; release all");
  rig.pause_and_choose("PITS");
  rig.tap("pad.right pad.a pad.left pad.a");
  rig.wait_for_cockpit();

  Rig same(practice());
  Rig other(practice({{"revs_track", "brands_hatch"}}));
  for (Rig* next : {&same, &other}) {
    next->load_save_ram(rig.save_ram().bytes());
    next->wait_for_cockpit();
  }
  EXPECT_THAT(records_page(same), ElementsAre(row));
  EXPECT_EQ(same[kRearWing], 25);
  EXPECT_EQ(same[kFrontWing], 15);
  EXPECT_THAT(records_page(other), IsEmpty());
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

TEST_F(Records, ALapOrAGhostOrAllCanBeDeletedAfterAQuestion) {
  rig.drive_to_lap(4);
  rig.run();
  const std::vector<int> laps = saved_laps(rig);
  ASSERT_EQ(laps.size(), 3U);
  const auto has_ghost = [this] {
    return saved(rig)->find({support::kSilverstone})->ghost.size() > 0;
  };
  rig.pause_and_choose("REPLAY AND LAPS > RECORDS > DELETE > DELETE ALL LAPS");
  EXPECT_EQ(rig.menu().title, "DELETE?");
  EXPECT_EQ(rig.menu().chosen, "NO, GO BACK");
  rig.tap("pad.a");
  EXPECT_EQ(saved_laps(rig), laps);

  rig.set("LAP", "G S  " + std::string(revs::time_text({laps[2]}, 1)));
  rig.choose("DELETE THAT LAP > YES");
  EXPECT_THAT(saved_laps(rig), ElementsAre(laps[0], laps[1]));
  EXPECT_TRUE(has_ghost());
  rig.choose("DELETE > DELETE THE GHOST > YES");
  EXPECT_THAT(saved_laps(rig), ElementsAre(laps[0], laps[1]));
  EXPECT_FALSE(has_ghost());
  rig.choose("DELETE > DELETE ALL LAPS > YES");
  EXPECT_THAT(saved_laps(rig), IsEmpty());
  EXPECT_THAT(rig.menu().table, IsEmpty());
}

TEST(RaceRecords, HaveTheNameThatTheGameWasGiven) {
  Rig rig(assisted({{"revs_track", "silverstone"}}));
  rig.wait_for_page("WHAT NOW?");
  rig.tap("pad.down pad.a pad.a pad.a j o return pad.a pad.a");
  rig.wait_for_cockpit();
  rig.drive_to_lap(2);
  rig.run(80);
  EXPECT_THAT(records_page(rig), ElementsAre(record_row(1, "JO", rig.best_lap(19))));
}

}  // namespace
}  // namespace stand_in::records_test
