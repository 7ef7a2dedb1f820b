// How far each kind of plan follows the options.
#include "revs/race/race_plan.hpp"

#include <gtest/gtest.h>

namespace revs::race_plan_test {
namespace {

constexpr CircuitId kCircuit{2};

PlaySettings changed_settings() {
  PlaySettings settings;
  settings.start = Start::kPractice;
  settings.players = 2;
  settings.laps = 10;
  settings.race_class = RaceClass::kAmateur;
  settings.seats[0].aids = Aids::kStability;
  return settings;
}

TEST(RacePlan, FromTheStartOptionFollowsEveryOption) {
  RacePlan plan = RacePlan::from_options({});
  plan.follow(changed_settings());
  EXPECT_EQ(plan.format.kind, RaceKind::kPractice);
  EXPECT_EQ(plan.players.size(), 2);
  EXPECT_EQ(plan.format.laps, 10);
  EXPECT_FALSE(plan.ends_at_home());
}

TEST(RacePlan, FromHomeKeepsItsKindCircuitAndPlayers) {
  RacePlan plan = RacePlan::from_home(RaceKind::kRace, kCircuit, 1, {});
  plan.follow(changed_settings());
  EXPECT_EQ(plan.format.kind, RaceKind::kRace);
  EXPECT_EQ(plan.circuit, kCircuit);
  EXPECT_EQ(plan.players.size(), 1);
  EXPECT_EQ(plan.format.race_class, RaceClass::kAmateur);
  EXPECT_EQ(plan.players[0].aids, Aids::kStability);
  EXPECT_TRUE(plan.ends_at_home());
}

TEST(RacePlan, FromASeasonKeepsWhatTheSeasonBeganWith) {
  Season season;
  season.round_count = 1;
  season.rounds[0].circuit = kCircuit;
  season.players = 1;
  season.laps = 2;
  season.race_class = RaceClass::kProfessional;
  RacePlan plan = RacePlan::from_season(RaceKind::kRace, season);
  plan.follow(changed_settings());
  const PlaySettings played = plan.applied_to({changed_settings(), {}}).play;
  EXPECT_EQ(plan.circuit, kCircuit);
  EXPECT_EQ(played.laps, 2);
  EXPECT_EQ(played.race_class, RaceClass::kProfessional);
  EXPECT_EQ(played.seats[0].aids, season.seats[0].aids);
}

TEST(RacePlan, The1985GameHasNoHelpAndItsOwnPictureAndSound) {
  RacePlan plan = RacePlan::original_game(kCircuit);
  plan.follow(changed_settings());
  const SeatSettings seat = plan.for_seat(0, {});
  EXPECT_EQ(seat.kind, RaceKind::kGameMenus);
  EXPECT_EQ(seat.aids, Aids::kOff);
  EXPECT_FALSE(seat.automatic_gearbox);
  EXPECT_EQ(seat.players, 1);
  const OutputSettings output = plan.applied_to({}).output;
  EXPECT_EQ(output.view, View::kOriginal);
  EXPECT_FALSE(output.remastered_sound);
}

TEST(RacePlan, AidsDisplaceTheGamesAssistanceButLeaveManualGearsAlone) {
  PlaySettings settings;
  settings.players = 2;
  settings.seats = {{{false, true, Aids::kFull}, {false, true, Aids::kOff}}};
  const RacePlan plan = RacePlan::from_options(settings);
  EXPECT_FALSE(plan.for_seat(0, settings).steering_assistance);
  EXPECT_FALSE(plan.for_seat(0, settings).automatic_gearbox);
  EXPECT_TRUE(plan.for_seat(1, settings).steering_assistance);
}

}  // namespace
}  // namespace revs::race_plan_test
