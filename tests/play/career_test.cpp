// What a player gets better at and makes their own: pace, medals, the garage and qualifying.
#include "revs/race/live_scene.hpp"
#include "revs/render/ui/readout.hpp"
#include "tests/play/each_disc.hpp"
#include "tests/play/saved.hpp"
#include "tools/headless/frontend/rollback.hpp"

namespace stand_in::career_test {
namespace {

using testing::HasSubstr;

Options modern(Options options = {}) {
  options.insert({{"revs_start", "home"},
                  {"revs_rivals", "modern"},
                  {"revs_class", "matched"},
                  {"revs_laps", "1"}});
  return assisted(options);
}

const revs::RivalSettings& rivals_of(Rig& rig) {
  return rig.twin().session.race().plan().format.rivals;
}

/// The game's list of the cars, from the front of the grid.
headless::Bytes grid_of_quick_race(Rig& rig) {
  constexpr unsigned kDriversInOrder = 0x013C;
  rig.choose("QUICK RACE > START RACE");
  rig.wait_for_cockpit();
  const std::uint8_t* const order = &rig.system_ram()[kDriversInOrder];
  return {order, order + revs::kDrivers};
}

class Rivals : public OnEachDisc {};

TEST_P(Rivals, TheGridChangesWithEveryRaceEvenTheFirstAfterLoading) {
  Rig& first = load(modern());
  const headless::Bytes grid = grid_of_quick_race(first);
  first.play("hold pad.b; wait until &6D < &80; wait 20");
  Rig& next = load(modern());
  next.load_save_ram(first.save_ram().bytes());
  EXPECT_NE(grid_of_quick_race(next), grid);
}

TEST_P(Rivals, TwoPlayersAgreeOnThemThroughRollbacks) {
  // The aids would put the stand-in's car in the fence, where its machine stops following the race.
  const char* const aids = is_stand_in() ? "off" : "full";
  const Options options = modern({{"revs_start", "race"},
                                  {"revs_players", "2"},
                                  {"revs_grid", "9"},
                                  {"revs_aids", aids},
                                  {"revs_aids_2", aids}});
  Rig& straight = load(options);
  Rig& rolled = load(options);
  for (Rig* rig : {&straight, &rolled}) rig->play("hold pad.b pad2.b; wait 900");
  for (int frame = 0; frame < 100; ++frame) {
    headless::roll_back(rolled, 2);
    for (Rig* rig : {&straight, &rolled}) rig->run();
  }
  EXPECT_TRUE(rolled.save_state() == straight.save_state());
  const Twin& twin = straight.twin();
  for (const int player : {0, 1}) ASSERT_FALSE(twin.game(player).motion().latest().backdrop.fence);
  for (int car = 0; car < revs::kDrivers - revs::kPlayers; ++car) {
    const auto place = [&](int player) {
      return twin.game(player).motion().latest().pose.cars[car];
    };
    EXPECT_NEAR(place(0).along, place(1).along, 400) << "within a tick's travel: " << car;
    EXPECT_NEAR(place(0).across, place(1).across, 300) << car;
  }
}

PLAY_ON_EACH_DISC(Rivals);

TEST(Pace, IsFixedForARaceAndASeasonAndFollowsThePlayersLapsBetweenThem) {
  Rig rig(modern({{"revs_laps", "2"}}));
  rig.choose("SEASON > START SEASON > RACE");
  rig.wait_for_cockpit();
  const revs::LapPace first = rivals_of(rig).pace;
  drive_to_result(rig);
  const revs::LapPace own = saved(rig)->career().pace(revs::Aids::kOff);
  ASSERT_NE(own, first);

  Rig next(modern({{"revs_laps", "3"}}));
  next.load_save_ram(rig.save_ram().bytes());
  next.choose("SEASON > RACE");
  EXPECT_EQ(rivals_of(next).pace, first);
  next.reset();
  next.choose("QUICK RACE > START RACE");
  next.wait_for_cockpit();
  next.drive_to_lap(3);
  EXPECT_EQ(rivals_of(next).pace, own);
}

TEST(Pace, AGoodRaceEarnsAMedalAndAWinAndSuggestsTheNextStepOnce) {
  Rig rig(modern(
      {{"revs_laps", "5"}, {"revs_grid", "1"}, {"revs_class", "rookie"}, {"revs_strength", "80"}}));
  rig.choose("QUICK RACE > START RACE");
  rig.wait_for_cockpit();
  drive_to_result(rig);
  ASSERT_EQ(rig.menu().title, "YOU WIN!");
  EXPECT_EQ(saved(rig)->career().wins, 1);
  EXPECT_THAT(saved(rig)->medal_counts(), testing::Contains(1));
  rig.tap("pad.a");  // past the podium
  EXPECT_EQ(rig.menu().note, "You are ready to change gear yourself");
  rig.tap("pad.a");
  EXPECT_STREQ(rig.options().value("revs_gearbox"), "manual");
  EXPECT_EQ(rig.menu().chosen, "RACE AGAIN");
  EXPECT_FALSE(saved(rig)->career().is_ready_to_leave(revs::Aids::kOff));
}

TEST(Garage, SetsEachPlayersNameAndLiveryAndTheCircuitsWings) {
  Rig first(modern());
  first.choose("GARAGE > NAME");
  first.tap("a space l return");
  first.set("LIVERY", "Purple");
  first.set("REAR WING", "23");
  first.set("DRIVER", "2");
  first.choose("NAME > DELETE A LETTER");
  first.choose("ADD A LETTER");
  first.tap("pad.right");
  first.choose("DONE");

  Rig next(modern());
  next.load_save_ram(first.save_ram().bytes());
  next.choose("TWO PLAYERS > START RACE");
  next.wait_for_cockpit();
  Twin& twin = next.twin();
  const revs::Scene scene = revs::Director::live(twin.session, 0, {}, twin.profile);
  EXPECT_THAT(std::string(revs::printable(scene.names[revs::car_of(0)])), HasSubstr("A L "));
  EXPECT_THAT(std::string(revs::printable(scene.names[revs::car_of(1)])), HasSubstr("DRIVER B"));
  constexpr int kPurple = 8;
  EXPECT_EQ(scene.watched().livery, kPurple);
  EXPECT_EQ(scene.liveries[kPurple], revs::car_of(0)) << "that rival has the player's red";
  for (const int player : {0, 1}) EXPECT_EQ(twin.memory(player)[kRearWing], 23);
}

TEST(Qualifying, ShowsThePlaceAndThePoleAndSetsTheGridOfAQuickRace) {
  Rig rig(modern());
  rig.choose("QUICK RACE > QUALIFY FIRST");
  rig.wait_for_cockpit();
  rig.drive_to_lap(3);
  rig.run(10);
  const revs::Readout readout =
      revs::read_out(revs::live_scene(rig.twin().session.race(), 0, false), false);
  int quicker = 0;
  int pole = rig.best_lap(revs::car_of(0));
  for (int car = 0; car < revs::kDrivers; ++car) {
    quicker += rig.best_lap(car) < rig.best_lap(revs::car_of(0)) ? 1 : 0;
    pole = std::min(pole, rig.best_lap(car));
  }
  EXPECT_EQ(readout.place.view(), std::to_string(quicker + 1));
  EXPECT_EQ(readout.pole.view(), revs::time_text({pole}, 1).view());

  const revs::RivalSettings qualified_against = rivals_of(rig);
  rig.pause_and_choose("RETIRE");
  drive_to_result(rig);
  const std::string headline = rig.menu().title;
  rig.choose("RACE");
  rig.wait_for_cockpit();
  rig.run(20);
  EXPECT_EQ(rivals_of(rig).pace, qualified_against.pace);
  EXPECT_EQ(rivals_of(rig).seed, qualified_against.seed);
  EXPECT_THAT(headline, HasSubstr("YOU START " +
                                  std::to_string(rig.twin().game().motion().latest().place.count)));
}

TEST(LookingBack, ShowsTheCarsBehindWhileDownIsHeld) {
  const auto picture_with = [](const std::string& held) {
    Rig rig(modern({{"revs_start", "race"},
                    {"revs_track", "silverstone"},
                    {"revs_view", "remastered"},
                    {"revs_camera", "chase"},
                    {"revs_resolution", "240"}}));
    rig.wait_for_cockpit();
    rig.play("hold pad.l2 " + held);
    return rig.look().rgb;
  };
  EXPECT_FALSE(picture_with("pad.down") == picture_with(""));
  EXPECT_TRUE(picture_with("pad.down pad.left") == picture_with("pad.left"));
}

}  // namespace
}  // namespace stand_in::career_test
