// Home, the races that start from it, and THE 1985 GAME.
#include <set>

#include "revs/menu/page_table.hpp"
#include "tests/play/each_disc.hpp"
#include "tests/play/saved.hpp"

namespace stand_in::home_test {
namespace {

using revs::Aids;
using revs::Prompt;
using revs::RaceClass;

/// As at a first launch, but for these options.
std::unique_ptr<Rig> at_home(const Options& options = {},
                             const headless::Bytes& disc = Rig::read(superior_disc())) {
  headless::Config config = first_launch();
  config.options = options;
  auto rig = Rig::unloaded(config);
  rig->insert(disc);
  rig->run();
  return rig;
}

/// One lap, which the stand-in's own assistance steers.
Options short_race() {
  return assisted({{"revs_start", "home"}, {"revs_class", "amateur"}, {"revs_laps", "1"}});
}

revs::SeatSettings seat_of(Rig& rig, int player = 0) {
  return rig.twin().session.seat_settings()[player];
}

class FirstLaunch : public OnEachDisc {};

TEST_P(FirstLaunch, TwoPressesOfAAndTheThrottleAreABeginnersRace) {
  const auto rig = at_home({}, disc());
  EXPECT_EQ(rig->menu().title, "REVS");
  rig->tap("pad.a pad.a");
  rig->wait_for_cockpit();
  EXPECT_GE((*rig)[kRacing], 0x80);
  EXPECT_EQ((*rig)[kRaceLaps], 3);
  EXPECT_EQ(seat_of(*rig).aids, Aids::kFull);
  EXPECT_EQ(seat_of(*rig).race_class, RaceClass::kMatched);
  rig->play("hold pad.b; wait until &63 > 10 within 1000");
  EXPECT_EQ(rig->record().calls[RETRO_ENVIRONMENT_SET_VARIABLE], 0U);
  EXPECT_THAT(rig->record().messages, testing::IsEmpty());
}

TEST_P(FirstLaunch, TheResultIsInTheOrderOfTheGamesOwnTable) {
  const auto rig = at_home({}, disc());
  rig->choose("QUICK RACE > START RACE");
  rig->wait_for_cockpit();
  rig->run(20);
  rig->tap("pad.start");
  rig->point_at("RETIRE");
  rig->play("hold pad.a");
  for (int frame = 0; rig->twin().game().on_track(); ++frame) {
    ASSERT_LT(frame, 7200);
    rig->run();
  }

  // A copy of the machine goes on to print its table.
  const auto race = std::make_unique<revs::Race>(rig->twin().session.race());
  const revs::SettingsBySeat settings = rig->twin().session.seat_settings();
  emu::SilentLog log;
  for (int frame = 0; frame < 100; ++frame) race->run_frame(settings, nullptr, log);
  ASSERT_EQ(race->first_seat().game().prompt(), Prompt::kPage);
  constexpr unsigned kTeletextScreen = 0x7C00;
  const emu::Bytes screen = race->first_seat().machine().ram().subspan(kTeletextScreen);
  const auto place_on_screen = [&](const revs::Result::Entry& entry) {
    return std::search(screen.begin(), screen.end(), entry.name.begin(), entry.name.end());
  };
  rig->run(60);
  ASSERT_EQ(rig->menu().title, "DID NOT FINISH");
  const auto entries = rig->twin().state().scoreboard.result.entries;
  for (int place = 1; place < revs::kDrivers; ++place) {
    ASSERT_NE(place_on_screen(entries[place]), screen.end());
    // Drivers with the same time may be either way round.
    EXPECT_TRUE(entries[place - 1].time == entries[place].time ||
                place_on_screen(entries[place - 1]) < place_on_screen(entries[place]))
        << "place " << place + 1;
  }
  EXPECT_TRUE(entries[9].finished());
}

PLAY_ON_EACH_DISC(FirstLaunch);

TEST(Home, ShowsTheOptionsAsTheyStand) {
  const auto rig =
      at_home({{"revs_aids", "braking"}, {"revs_track", "brands_hatch"}, {"revs_laps", "5"}});
  rig->choose("QUICK RACE");
  EXPECT_EQ(rig->menu().values["TRACK"], "Brands Hatch");
  EXPECT_EQ(rig->menu().values["LEVEL"], "Custom");
  EXPECT_EQ(rig->menu().values["LAPS"], "5");
}

TEST(Home, GivesNoAidsOrGearsThatTheOptionsRefuse) {
  const auto rig =
      at_home({{"revs_aids", "off"}, {"revs_gearbox", "manual"}}, Rig::read(acornsoft_disc()));
  rig->choose("QUICK RACE > START RACE");
  rig->wait_for_cockpit();
  rig->play("hold pad.b; wait 500");
  EXPECT_EQ(seat_of(*rig).aids, Aids::kOff);
  EXPECT_EQ((*rig)[kGear], 1);
}

TEST(Home, EachLevelSetsAidsClassAndGearsAndNothingElse) {
  const auto rig = at_home();
  const auto play = [&rig] { return rig->twin().state().options.play(); };
  rig->choose("QUICK RACE > LEVEL");
  EXPECT_EQ(rig->menu().values["LEVEL"], "Club");
  EXPECT_EQ(play().seats[1].aids, Aids::kStability);
  EXPECT_EQ(play().race_class, RaceClass::kMatched);
  rig->tap("pad.right");
  EXPECT_EQ(rig->menu().values["LEVEL"], "1985");
  EXPECT_EQ(play().seats[0].aids, Aids::kOff);
  EXPECT_FALSE(play().seats[0].automatic_gearbox);
  EXPECT_EQ(rig->menu().values["LAPS"], "3");
}

TEST(Home, The1985GameIgnoresTheOptionsAndChangesNone) {
  const auto rig = at_home();
  rig->set("QUICK RACE > LAPS", "5");
  rig->back_out();
  rig->choose("THE 1985 GAME > Silverstone");
  rig->answer(Prompt::kMode);
  take_wings(*rig);
  EXPECT_EQ(seat_of(*rig).aids, Aids::kOff);
  EXPECT_EQ(seat_of(*rig).race_class, RaceClass::kNovice);
  EXPECT_FALSE(seat_of(*rig).automatic_gearbox);
  EXPECT_EQ(rig->look().width, 480U);
  rig->pause_and_choose("SETTINGS > DRIVING > AIDS");
  EXPECT_EQ(rig->menu().note, "The 1985 game has its own");
  EXPECT_EQ(rig->record().calls[RETRO_ENVIRONMENT_SET_VARIABLE], 1U) << "for the laps";
  rig->back_out();
  rig->choose("HOME > QUICK RACE");
  EXPECT_EQ(rig->menu().values["LEVEL"], "Beginner");
}

TEST(Home, BLeadsBackFromThe1985Game) {
  const auto rig = at_home();
  rig->choose("THE 1985 GAME > Silverstone");
  rig->answer(Prompt::kMode, "pad.b");
  EXPECT_EQ(rig->menu().title, "CHOOSE A TRACK");
  rig->tap("pad.b");
  EXPECT_EQ(rig->menu().title, "REVS");

  const auto one_track = at_home({}, Rig::read(acornsoft_disc()));
  one_track->choose("THE 1985 GAME");
  one_track->answer(Prompt::kMode, "pad.b");
  EXPECT_EQ(one_track->menu().title, "REVS");
}

TEST(Home, XOpensItFromTheTrackPageAndTheFirstMenuWithThatTrack) {
  for (const bool from_game : {false, true}) {
    Rig rig;
    rig.point_at("Brands Hatch");
    if (from_game) {
      rig.tap("pad.a");
      rig.wait_for(Prompt::kMode);
    }
    rig.tap("pad.x");
    EXPECT_EQ(rig.menu().title, "REVS");
    EXPECT_EQ(rig.menu().track, "Brands Hatch");
    rig.reset();
    EXPECT_EQ(rig.menu().title, "CHOOSE A TRACK");
  }
}

TEST(Home, ARaceEndsWithItsResultAndGoesOnToTheNextTrack) {
  Rig rig(short_race());
  rig.choose("QUICK RACE > START RACE");
  rig.wait_for_cockpit();
  rig.play("hold pad.b; wait until &0F != 0 within 6000");
  const revs::Tick at_the_flag = rig.twin().game().motion().latest();
  rig.play("wait until &6E == 0 within 3000; release all; tap pad.a");
  ASSERT_EQ(rig.menu().chosen, "RACE AGAIN") << "that press was meant for the car";

  const auto entries = rig.twin().state().scoreboard.result.entries;
  const auto* const own = std::find_if(entries.begin(), entries.end(),
                                       [](const auto& entry) { return entry.driver == 19; });
  EXPECT_EQ(own->time, entries[at_the_flag.place.count - 1].time)
      << "cars that cross in one tick have one time";
  EXPECT_NEAR(own->time.count, at_the_flag.timing.clock.count, 20);
  EXPECT_THAT(rig.menu().title, testing::HasSubstr(std::to_string(own - entries.begin() + 1)));
  EXPECT_EQ(rig.menu().table.size(), 10U);

  rig.choose("NEXT TRACK");
  rig.wait_for_cockpit();
  EXPECT_EQ(rig.twin().game().circuit(), support::kBrandsHatch);
}

TEST(Home, TwoPlayersBothGetAResultAndARematch) {
  Rig rig(short_race());
  rig.choose("TWO PLAYERS > START RACE");
  rig.wait_for_cockpit();
  rig.run(20);
  rig.pause_and_choose("RETIRE");
  drive_to_result(rig, "pad2.b");
  EXPECT_THAT(rig.menu().title, testing::StartsWith("DRIVER 2 "));
  EXPECT_EQ(rig.menu().table.back(), "20 DRIVER 1 OUT");
  rig.choose("REMATCH");
  rig.wait_for_cockpit();
  EXPECT_TRUE(rig.twin().session.race().linked());
}

TEST(Home, APitStopIsNotAResult) {
  Rig rig(short_race());
  rig.choose("QUICK RACE > START RACE");
  rig.wait_for_cockpit();
  rig.run(20);
  rig.pause_and_choose("PITS");
  take_wings(rig);
}

TEST(Home, ItsSettingsAreInThePauseMenuWhereTheGameStandsStill) {
  Rig rig(practice());
  rig.wait_for_cockpit();
  rig.tap("pad.start");
  const revs::Cycles then = rig.twin().session.seat().machine().now();
  rig.choose("SETTINGS > DRIVING > AIDS");
  EXPECT_EQ(rig.twin().session.seat().machine().now(), then);
  rig.tap("pad.start");
  rig.wait_for_cockpit();
  EXPECT_EQ(seat_of(rig).aids, Aids::kStability);
  EXPECT_EQ(seat_of(rig).race_class, RaceClass::kNovice);
}

TEST(Home, TheKeyboardAloneStartsARaceAndLeavesIt) {
  const auto rig = at_home();
  rig->tap("return space");
  rig->wait_for_cockpit();
  rig->tap("escape up");
  ASSERT_EQ(rig->menu().chosen, "HOME");
  rig->tap("return");
  EXPECT_EQ(rig->menu().title, "REVS");
}

TEST(Home, GoesWithTheDiscAndComesBackWithOne) {
  const auto rig = at_home();
  Twin& twin = rig->twin();
  twin.session.set_discs({});
  EXPECT_EQ(twin.session.mode(), revs::Mode::kNoDisc);
  twin.controls.pads[0].buttons = revs::mask(revs::Button::kX);
  twin.run();
  twin.load(twin.save());
  twin.session.set_discs({revs::examine_disc(Rig::read(acornsoft_disc()))});
  EXPECT_EQ(twin.session.mode(), revs::Mode::kHome);
  twin.load(twin.save());
}

TEST(Pages, HaveNotesThatFitAndReachEveryValueOfTheirOptions) {
  for (const revs::PageDefinition& page : revs::page_table()) {
    for (const revs::MenuItem& item : page.items) {
      EXPECT_LE(std::string_view(item.note).size(), revs::Text::kLongest) << item.note;
      if (item.option == nullptr) continue;
      revs::Settings settings;
      std::set<int> reached;
      for (std::size_t step = 0; step < item.option->choices.size(); ++step) {
        const int number = item.option->step_from(settings, 1).number;
        item.option->field.write(settings, number);
        reached.insert(number);
      }
      EXPECT_EQ(reached.size(), item.option->choices.size()) << item.option->key;
    }
  }
}

}  // namespace
}  // namespace stand_in::home_test
