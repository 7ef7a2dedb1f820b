// Home, its races and the full pause menu, against docs/home.md.
#include <gmock/gmock.h>

#include "revs/options/levels.hpp"
#include "revs/options/option_table.hpp"
#include "revs/ui/home_pages.hpp"
#include "tests/stand_in/bare_session.hpp"
#include "tests/support/content.hpp"

namespace revs::home_test {
namespace {

using stand_in::BareSession;

PlaySettings starting_at(Start start) {
  PlaySettings settings;
  settings.start = start;
  return settings;
}

class AtHome : public testing::Test {
 protected:
  void load(const PlaySettings& settings, const std::string& disc = stand_in::superior_disc()) {
    rig = std::make_unique<BareSession>(disc, settings);
    rig->run();
  }
  void SetUp() override { load(starting_at(Start::kHome)); }

  const Session& session() const { return rig->session; }
  Screen screen() const { return session().home().navigator().screen(); }
  bool reaches(Mode mode, int seconds) {
    return rig->run_until([&] { return session().mode() == mode; }, seconds);
  }
  bool reaches_cockpit() {
    return rig->run_until([&] { return rig->game().is_driving(); }, 2);
  }
  bool reaches_first_menu() {
    return rig->run_until([&] { return rig->game().prompt() == Prompt::kMode; }, 2);
  }

  /// One lap, at a level where the stand-in's own assistance steers.
  void start_short_race(std::string_view kind) {
    PlaySettings settings = starting_at(Start::kHome);
    settings.race_class = 1;
    settings.race_length = 3;
    settings.seats.fill({true, true});
    load(settings);
    rig->choose({kind, "START RACE"});
    ASSERT_TRUE(reaches_cockpit());
  }

  HomePage page() const {
    const Session& shown = session();
    return home_page({shown.home(),
                      shown.situation(),
                      shown.adapter(),
                      0,
                      shown.rules(),
                      {},
                      shown.shown_track()->name,
                      rig->profile,
                      track_key(shown.shown_track()->id, 0)});
  }

  std::unique_ptr<BareSession> rig;
};

TEST_F(AtHome, TwoPressesOfAStartABeginnersRaceOnEitherEngine) {
  for (const std::string& disc : {stand_in::superior_disc(), stand_in::acornsoft_disc()}) {
    load(starting_at(Start::kHome), disc);
    EXPECT_EQ(session().mode(), Mode::kHome);
    rig->tap(Button::kA);
    rig->tap(Button::kA);
    ASSERT_TRUE(reaches_cockpit());
    rig->run(10);
    const Tick& tick = rig->game().motion().latest();
    EXPECT_EQ(tick.timing.session, Timing::Session::kRace);
    EXPECT_EQ(tick.timing.race_laps, 3);
    const SeatSettings seat = session().rules().for_seat(0);
    EXPECT_EQ(seat.aids, Aids::kFull);
    EXPECT_EQ(seat.race_class, kRookieClass);
    EXPECT_TRUE(seat.automatic_gearbox);
    EXPECT_EQ(session().settings().seats[0].aids, Aids::kOff) << "the option is left alone";
  }
}

TEST_F(AtHome, OptionsThatAskForSomethingElseAreNotOverruled) {
  PlaySettings settings = starting_at(Start::kHome);
  settings.seats[0].aids = Aids::kBraking;
  settings.track = TrackId::kBrandsHatch;
  load(settings);
  rig->tap(Button::kA);
  EXPECT_EQ(page().list.rows()[1].value.view(), "Brands Hatch");
  EXPECT_EQ(page().list.rows()[2].value.view(), "Custom");
  EXPECT_EQ(page().list.rows()[3].value.view(), "5");
}

TEST_F(AtHome, EachLevelSetsAidsClassAndGears) {
  rig->choose({"QUICK RACE", "LEVEL"});
  EXPECT_EQ(page().list.rows()[2].value.view(), "Club");
  EXPECT_EQ(session().rules().seats[1].aids, Aids::kStability);
  EXPECT_EQ(session().rules().race_class, 0);
  rig->tap(Button::kRight);
  EXPECT_EQ(page().list.rows()[2].value.view(), "1985");
  EXPECT_EQ(session().rules().for_seat(0).aids, Aids::kOff);
  EXPECT_FALSE(session().rules().for_seat(0).automatic_gearbox);
  EXPECT_EQ(page().list.rows()[3].value.view(), "3") << "the laps stay as they were shown";
}

TEST_F(AtHome, The1985GameHasTheOptionsOwnSettingsAndBLeadsBack) {
  rig->choose({"THE 1985 GAME"});
  EXPECT_EQ(session().mode(), Mode::kMenu);
  rig->tap(Button::kA);
  ASSERT_TRUE(reaches_first_menu());
  EXPECT_FALSE(rig->game().quick_starting());
  EXPECT_EQ(level_of(session().rules()), 2);
  rig->tap(Button::kB);
  EXPECT_EQ(session().mode(), Mode::kMenu);
  rig->tap(Button::kB);
  EXPECT_EQ(session().mode(), Mode::kHome);

  load(starting_at(Start::kHome), stand_in::acornsoft_disc());
  rig->choose({"THE 1985 GAME"});
  ASSERT_TRUE(reaches_first_menu());
  rig->tap(Button::kB);
  EXPECT_EQ(session().mode(), Mode::kHome);
}

TEST_F(AtHome, XOpensItFromTheTrackMenuAndTheFirstMenuWithThatTrack) {
  for (const bool from_game : {false, true}) {
    load({});
    rig->tap(Button::kDown);
    if (from_game) {
      rig->tap(Button::kA);
      ASSERT_TRUE(reaches_first_menu());
    }
    rig->tap(Button::kX);
    ASSERT_EQ(session().mode(), Mode::kHome);
    EXPECT_EQ(session().shown_track()->id, TrackId::kBrandsHatch);
  }
  rig->session.reset();
  EXPECT_EQ(session().mode(), Mode::kMenu);
  EXPECT_FALSE(session().home().has_been_visited());
}

TEST_F(AtHome, ARaceEndsWithItsResultAndGoesOnToTheNextTrack) {
  start_short_race("QUICK RACE");
  rig->controls.pads[0].buttons = mask(Button::kB);
  ASSERT_TRUE(rig->run_until([&] { return rig->memory()[at::kLeaveTrackTimer] != 0; }, 120));
  const int place = rig->game().motion().latest().place.count;
  const Hundredths clock = rig->game().motion().latest().timing.clock;
  ASSERT_TRUE(reaches(Mode::kHome, 60));
  ASSERT_EQ(screen(), Screen::kResult);
  const auto& entries = session().home().result().entries;
  const auto* const own =
      std::find_if(entries.begin(), entries.end(),
                   [](const Result::Entry& entry) { return entry.driver == 19; });
  EXPECT_EQ(own->time, entries[place - 1].time) << "cars that cross in one tick have one time";
  EXPECT_NEAR(own->time.count, clock.count, 20);
  EXPECT_THAT(std::string(page().list.title),
              testing::HasSubstr(std::to_string(own - entries.begin() + 1)));
  EXPECT_EQ(page().table.row_count, 10U);

  rig->tap(Button::kA);
  EXPECT_EQ(screen(), Screen::kResult) << "a press that was meant for the car";
  rig->choose({"NEXT TRACK"});
  ASSERT_TRUE(reaches_cockpit());
  EXPECT_EQ(rig->game().track(), TrackId::kBrandsHatch);
}

TEST_F(AtHome, TwoPlayersBothGetAResultAndARematch) {
  start_short_race("TWO PLAYERS");
  ASSERT_TRUE(session().race().linked());
  rig->run(20);
  rig->tap(Button::kStart);
  rig->choose({"RETIRE"});
  rig->controls.pads[1].buttons = mask(Button::kB);
  ASSERT_TRUE(reaches(Mode::kHome, 120));
  EXPECT_THAT(std::string(page().list.title), testing::StartsWith("PLAYER 2"));
  EXPECT_EQ(session().home().result().entries.back().driver, 19);
  EXPECT_FALSE(session().home().result().entries.back().finished());
  rig->run(30);
  rig->choose({"RACE AGAIN"});
  ASSERT_TRUE(reaches_cockpit());
  EXPECT_TRUE(session().race().linked());
}

TEST_F(AtHome, APitStopIsNotAResult) {
  start_short_race("QUICK RACE");
  rig->run(20);
  rig->tap(Button::kStart);
  rig->choose({"PITS"});
  ASSERT_TRUE(rig->run_until([&] { return is_wing(rig->game().prompt()); }, 5));
  for (int wing = 0; wing < 2; ++wing) {
    rig->run(10);
    rig->tap(Button::kA);
  }
  EXPECT_TRUE(reaches_cockpit());
}

TEST_F(AtHome, XInThePauseMenuOpensTheFullOneWhereTheGameStandsStill) {
  PlaySettings settings = starting_at(Start::kPractice);
  settings.track = TrackId::kSilverstone;
  load(settings);
  ASSERT_TRUE(reaches_cockpit());
  rig->tap(Button::kStart);
  ASSERT_EQ(session().mode(), Mode::kPause);
  const Cycles then = session().seat().machine().now();
  rig->tap(Button::kX);
  rig->choose({"SETTINGS", "DRIVING", "AIDS"});
  EXPECT_EQ(session().settings().seats[0].aids, Aids::kStability);
  EXPECT_EQ(session().settings().race_class, 0) << "no level was being suggested";
  EXPECT_EQ(session().seat().machine().now(), then);
  rig->tap(Button::kStart);
  EXPECT_EQ(session().mode(), Mode::kPlay);
  EXPECT_EQ(session().view_steps(0), 0);
}

TEST_F(AtHome, TheKeyboardAloneStartsARaceAndLeavesIt) {
  const auto type = [this](emu::Key key) {
    for (const bool down : {true, false}) {
      rig->controls.keyboard.set(key, down);
      rig->run();
    }
  };
  type(emu::Key::kReturn);
  type(emu::Key::kSpace);
  ASSERT_TRUE(reaches_cockpit());
  for (const emu::Key key : {emu::Key::kEscape, emu::Key::kUp, emu::Key::kReturn}) type(key);
  EXPECT_EQ(session().mode(), Mode::kHome);
}

TEST_F(AtHome, LosingTheDiscLeavesIt) {
  rig->session.set_discs({});
  EXPECT_EQ(session().mode(), Mode::kCard);
  rig->tap(Button::kX);
  EXPECT_EQ(rig->load(rig->save()), "");
  rig->session.set_discs({examine_disc(stand_in::Rig::read(stand_in::acornsoft_disc()))});
  EXPECT_EQ(session().mode(), Mode::kHome);
  EXPECT_EQ(rig->load(rig->save()), "");
}

TEST_F(AtHome, TheResultIsInTheOrderOfRevsOwnTable) {
  for (const char* disc : {"revs-acornsoft.ssd", "revs-plus.ssd"}) {
    SKIP_WITHOUT_DISC(disc);
    load(starting_at(Start::kHome), support::disc_path(disc));
    rig->choose({"QUICK RACE", "START RACE"});
    ASSERT_TRUE(reaches_cockpit());
    rig->run(20);
    rig->tap(Button::kStart);
    rig->choose({"RETIRE"});
    ASSERT_TRUE(rig->run_until([&] { return !rig->game().on_track(); }, 120));

    // A copy of the machine goes on to print its table.
    Race race = session().race();
    emu::SilentLog log;
    for (int frame = 0; frame < 100; ++frame) race.run_frame(session().rules(), nullptr, log);
    ASSERT_EQ(race.host().game().prompt(), Prompt::kPage);
    const ConstMemory memory(race.host().machine().ram());
    ASSERT_TRUE(reaches(Mode::kHome, 1));
    const auto& entries = session().home().result().entries;
    for (int place = 0; place < kDrivers; ++place) {
      const int theirs = memory[at::kDriversInOrder + place];
      const auto is_theirs = [&](const Result::Entry& entry) { return entry.driver == theirs; };
      // Drivers with the same time may be either way round.
      EXPECT_EQ(std::find_if(entries.begin(), entries.end(), is_theirs)->time.count,
                entries[place].time.count)
          << disc << ", place " << place + 1;
    }
    EXPECT_TRUE(entries[9].finished());
  }
}

TEST(HomeMenus, NameOnlyOptionsThatExistAndHaveNotesThatFit) {
  EXPECT_LE(option_table().size(), Changes::kMostOptions);
  for (int screen = 0; screen <= static_cast<int>(kLastScreen); ++screen) {
    for (const MenuItem& item : menu_for(static_cast<Screen>(screen)).items) {
      EXPECT_LE(std::string_view(item.note).size(), Text::kLongest) << item.note;
      if (!item.option) continue;
      const Option& option = option_table()[option_number(item.option)];
      std::set<int> reached;
      for (std::size_t steps = 0; steps < option.choices.size(); ++steps)
        reached.insert(option.step(0, static_cast<int>(steps)));
      EXPECT_EQ(reached.size(), option.choices.size()) << item.option;
    }
  }
}

}  // namespace
}  // namespace revs::home_test
