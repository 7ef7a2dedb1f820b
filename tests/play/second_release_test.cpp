// What the states and the save file of version 1.1.0 mean today. fixtures_test.cpp checks that they
// play on as they did, and record_fixtures.cpp shows how the save file was made.
#include <gmock/gmock.h>

#include "tests/play/saved.hpp"
#include "tests/stand_in/fixtures.hpp"
#include "tests/stand_in/twin.hpp"

namespace stand_in::second_release_test {
namespace {

using revs::Aids;
using revs::RaceClass;
using testing::ElementsAre;

std::unique_ptr<Rig> resume(std::string_view name) {
  return second_release().resume(second_release()[name], built_core());
}

revs::SeatSettings seat_of(Rig& rig, int player = 0) {
  return rig.twin().session.seat_settings()[player];
}

TEST(Version2State, KeepsItsPlaceAtHome) {
  const auto rig = resume("home");
  EXPECT_EQ(rig->menu().title, "REVS");
  EXPECT_EQ(rig->menu().chosen, "PRACTICE");
  EXPECT_EQ(rig->menu().track, "Brands Hatch");
  rig->choose("PRACTICE > START PRACTICE");
  rig->wait_for_cockpit();
  EXPECT_EQ(seat_of(*rig).aids, Aids::kFull);
}

TEST(Version2State, KeepsItsPlaceAmongTheTracks) {
  const auto rig = resume("track_menu");
  EXPECT_EQ(rig->menu().chosen, "Home Loop");
  rig->tap("pad.a");
  rig->wait_for(revs::Prompt::kMode);
  EXPECT_TRUE(revs::is_new_circuit(rig->twin().game().circuit()));
}

TEST(Version2State, KeepsItsPlaceInEitherPauseMenu) {
  EXPECT_EQ(resume("plain_pause")->menu().chosen, "PITS");
  const auto full = resume("full_pause");
  EXPECT_EQ(full->menu().title, "DRIVING");
  EXPECT_EQ(full->menu().chosen, "AIDS");
  EXPECT_EQ(full->menu().values["AIDS"], "Full");
  full->back_out();
  EXPECT_EQ(full->menu().chosen, "SETTINGS");

  const auto records = resume("records");
  EXPECT_EQ(records->menu().title, "RECORDS");
  EXPECT_THAT(records->menu().table, testing::Contains(testing::StartsWith("1 ANN")));
  records->back_out();
  EXPECT_EQ(records->menu().title, "PAUSED");
}

TEST(Version2State, ABeginnersRaceKeepsItsAidsClassAndLapsThroughARestart) {
  const auto rig = resume("beginners_race");
  for (int start = 0; start < 2; ++start) {
    EXPECT_EQ(seat_of(*rig).aids, Aids::kFull);
    EXPECT_TRUE(seat_of(*rig).automatic_gearbox);
    EXPECT_EQ(seat_of(*rig).race_class, RaceClass::kRookie);
    EXPECT_EQ((*rig)[kRaceLaps], 3);
    rig->pause_and_choose("RESTART");
    rig->wait_for_cockpit();
  }
  drive_to_result(*rig);
  EXPECT_EQ(rig->menu().chosen, "RACE AGAIN");
}

TEST(Version2State, AnAidStillChangesGearAndStartsTheEngine) {
  const auto rig = resume("aided_with_manual_gears");
  EXPECT_TRUE(seat_of(*rig).automatic_gearbox);
  EXPECT_TRUE(seat_of(*rig).automatic_starter);
}

TEST(Version2State, ASeasonsRoundIsFinishedAndSaved) {
  const auto rig = resume("season");
  ASSERT_EQ(saved(*rig)->season().raced, 1);
  EXPECT_EQ((*rig)[kRaceLaps], 2);
  drive_to_result(*rig);
  EXPECT_EQ(rig->menu().note, "The season is saved");
  EXPECT_EQ(saved(*rig)->season().raced, 2);
  rig->choose("STANDINGS");
  EXPECT_EQ(rig->menu().title, "ROUND 3 OF 3");
}

TEST(Version2State, AReplayLeadsBackToItsResult) {
  const auto rig = resume("replay");
  EXPECT_EQ(rig->twin().session.mode(), revs::Mode::kReplay);
  rig->look();
  rig->tap("pad.b");
  EXPECT_EQ(rig->menu().chosen, "REPLAY");
  EXPECT_EQ(rig->menu().table, resume("result")->menu().table);
  EXPECT_THAT(rig->menu().table, testing::Contains(testing::HasSubstr(" YOU ")));
  rig->choose("RACE AGAIN");
  rig->wait_for_cockpit();
  EXPECT_EQ((*rig)[kRaceLaps], 1);
  EXPECT_EQ(seat_of(*rig).race_class, RaceClass::kAmateur);
}

TEST(Version2State, TwoPlayersFinishAndHaveARematch) {
  const auto rig = resume("two_players");
  EXPECT_EQ(seat_of(*rig, 1).aids, Aids::kFull);
  drive_to_result(*rig, "pad.b pad2.b");
  EXPECT_THAT(rig->menu().figure, testing::StartsWith("RACES WON"));
  rig->choose("REMATCH");
  rig->wait_for_cockpit();
  EXPECT_TRUE(rig->twin().session.race().linked());
}

// A frontend either remembers the old defaults, or has the new ones.
TEST(Version2SaveRam, KeepsEverythingUnderEitherSetOfDefaults) {
  for (const Options& options : {support::plain({{"revs_start", "home"}}), Options{}}) {
    headless::Config config = first_launch();
    config.options = options;
    const auto rig = Rig::unloaded(config);
    rig->insert(second_release().read("disc_superior"));
    rig->load_save_ram(second_release().read("save_ram"));
    rig->run();
    EXPECT_STREQ(rig->options().value("revs_laps"), "2");
    EXPECT_STREQ(rig->options().value("revs_camera"), "nose");
    EXPECT_STREQ(rig->options().value("revs_aids"), "full");
    EXPECT_STREQ(rig->options().value("revs_class"), "rookie");

    const auto file = saved(*rig);
    EXPECT_EQ(revs::printable(file->preferences().name.text()).view(), "ANN");
    EXPECT_TRUE(file->calibration(0));
    EXPECT_EQ(saved_laps(*rig, {support::kSilverstone, true}).size(), 2U);
    rig->choose("SEASON");
    EXPECT_EQ(rig->menu().title, "ROUND 2 OF 3");
    rig->back_out();

    for (const auto& [track, rear, front] :
         {std::tuple{"Silverstone", 15, 21}, {"Brands Hatch", 31, 8}, {"Home Loop", 4, 40}}) {
      rig->set("PRACTICE > TRACK", track);
      rig->choose("START PRACTICE");
      rig->wait_for_cockpit();
      EXPECT_EQ((*rig)[kRearWing], rear) << track;
      EXPECT_EQ((*rig)[kFrontWing], front) << track;
      const revs::LapRecords* const records = file->find({rig->twin().game().circuit()});
      ASSERT_NE(records, nullptr) << track;
      EXPECT_GT(records->ghost.size(), 0) << track;
      std::vector<std::string> rows = records_page(*rig);
      rows.resize(2);
      EXPECT_THAT(rows, ElementsAre(testing::StartsWith("1 ANN"), testing::StartsWith("2 ANN")));
      rig->pause_and_choose("HOME");
    }
    EXPECT_THAT(rig->record().messages, testing::IsEmpty());
  }
}

}  // namespace
}  // namespace stand_in::second_release_test
