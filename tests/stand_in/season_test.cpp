// A season through the core's API, against docs/season.md.
#include <gmock/gmock.h>

#include "revs/game/page_reader.hpp"
#include "tests/stand_in/bare_session.hpp"
#include "tests/support/content.hpp"
#include "tools/drive/clumsy_driver.hpp"
#include "tools/drive/headless_pad.hpp"
#include "tools/headless/frontend/rollback.hpp"

namespace revs::stand_in_season_test {
namespace {

using stand_in::BareSession;
using stand_in::Rig;

Season saved_season(const headless::Bytes& save_ram) {
  Profile profile;
  std::copy(save_ram.begin(), save_ram.end(), profile.save_ram().begin());
  profile.refresh();
  return profile.season();
}
Season saved_season(Rig& rig) { return saved_season(rig.save_ram().bytes()); }

/// The session that a core's state holds.
std::unique_ptr<BareSession> inside(Rig& rig, const std::string& disc = stand_in::superior_disc()) {
  auto twin = std::make_unique<BareSession>(disc, PlaySettings{});
  EXPECT_EQ(twin->load(rig.save_state()), "");
  return twin;
}
Screen screen_of(Rig& rig) { return inside(rig)->session.home().navigator().screen(); }

/// At the page for its next round. The stand-in's own assistance steers.
std::unique_ptr<Rig> load_season(const headless::Bytes& save_ram = {}, int wait = 5) {
  auto rig = std::make_unique<Rig>(stand_in::assisted(
      {{"revs_start", "season"}, {"revs_class", "amateur"}, {"revs_laps", "1"}}));
  rig->load_save_ram(save_ram);
  rig->run(wait);
  if (!saved_season(*rig).exists()) rig->tap("pad.a");
  return rig;
}

void start_round(Rig& rig) {
  rig.tap("pad.a");
  rig.wait_for_cockpit();
}

/// The machine is switched off as the result comes up.
void finish_round(Rig& rig) {
  rig.play("hold pad.b; wait until &6E == 0 within 9000; release all; wait 30");
}

void race_round(Rig& rig) {
  start_round(rig);
  finish_round(rig);
  rig.tap("pad.a");
}

TEST(SeasonOnTheStandIn, IsSavedAtEachResultAndCarriesOnInANewProcessToAPodium) {
  headless::Bytes file;
  for (int round = 0; round < 3; ++round) {
    const auto rig = load_season(file);
    ASSERT_EQ(screen_of(*rig), Screen::kSeason);
    start_round(*rig);
    EXPECT_EQ(inside(*rig)->session.track(), saved_season(*rig).rounds[round].track);
    EXPECT_EQ(saved_season(*rig).raced, round) << "quitting now would lose only this race";
    finish_round(*rig);
    EXPECT_EQ(saved_season(*rig).raced, round + 1);
    file = rig->save_ram().bytes();
  }
  const auto rig = load_season(file);
  for (const Screen screen : {Screen::kFinalTable, Screen::kPodium, Screen::kNewSeason}) {
    EXPECT_EQ(screen_of(*rig), screen);
    EXPECT_TRUE(saved_season(*rig).is_over());
    EXPECT_GT(count_pixels(rig->look(), stand_in::kWhite), 500);
    rig->tap("pad.a");
  }
  EXPECT_EQ(saved_season(*rig).raced, 0);
}

TEST(SeasonOnTheStandIn, AsksBeforeItIsReplaced) {
  const auto rig = load_season();
  race_round(*rig);
  rig->tap("pad.up pad.a");
  EXPECT_EQ(screen_of(*rig), Screen::kAbandon);
  rig->tap("pad.a");
  EXPECT_EQ(screen_of(*rig), Screen::kSeason);
  rig->tap("pad.a pad.down pad.a");
  EXPECT_EQ(saved_season(*rig).raced, 1);
  rig->tap("pad.a");
  EXPECT_EQ(saved_season(*rig).raced, 0);
}

TEST(SeasonOnTheStandIn, AnOldStateNeitherCountsARoundTwiceNorLosesOne) {
  const auto rig = load_season();
  const headless::Bytes at_the_start = rig->save_state();
  start_round(*rig);
  const headless::Bytes on_the_grid = rig->save_state();
  finish_round(*rig);
  rig->tap("pad.a");
  race_round(*rig);
  const Season two_rounds = saved_season(*rig);
  ASSERT_EQ(two_rounds.raced, 2);

  ASSERT_TRUE(rig->load_state(on_the_grid));
  rig->play("wait 300");  // for another result
  finish_round(*rig);
  rig->tap("pad.a");
  EXPECT_TRUE(two_rounds.includes(saved_season(*rig)) && saved_season(*rig).includes(two_rounds));
  EXPECT_TRUE(inside(*rig)->session.home().season().includes(two_rounds));

  ASSERT_TRUE(rig->load_state(at_the_start));
  race_round(*rig);
  EXPECT_TRUE(saved_season(*rig).includes(two_rounds));
  EXPECT_TRUE(saved_season(*rig).is_over());
}

TEST(SeasonOnTheStandIn, ARollbackTakesBackARoundAndANewSeason) {
  const auto rig = load_season();
  rig->config().savestate_context = RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE;
  start_round(*rig);
  rig->play("hold pad.b");
  headless::Bytes before;
  for (; saved_season(*rig).raced == 0 && rig->frame() < 9000; rig->run(20))
    before = rig->save_state();
  ASSERT_TRUE(rig->load_state(before));
  EXPECT_EQ(saved_season(*rig).raced, 0);
  finish_round(*rig);
  EXPECT_EQ(saved_season(*rig).raced, 1);

  rig->tap("pad.a pad.up pad.a pad.down pad.a");
  before = rig->save_state();
  rig->tap("pad.a");
  ASSERT_EQ(saved_season(*rig).raced, 0);
  ASSERT_TRUE(rig->load_state(before));
  EXPECT_EQ(saved_season(*rig).raced, 1);
}

TEST(SeasonOnTheStandIn, AGuestPlaysTheHostsAndKeepsItsOwn) {
  const auto host = load_season();
  const auto guest = load_season({}, 9);
  race_round(*guest);
  guest->run(Profile::kFramesToConfirm);
  const Season own = saved_season(*guest);
  for (Rig* rig : {host.get(), guest.get()})
    rig->config().savestate_context = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
  ASSERT_TRUE(guest->load_state(host->save_state()));
  for (Rig* rig : {host.get(), guest.get()}) {
    race_round(*rig);
    race_round(*rig);
    rig->tap("pad.up pad.a pad.down pad.a pad.a");  // a new season
    race_round(*rig);
  }
  EXPECT_EQ(guest->save_state(), host->save_state());
  EXPECT_EQ(saved_season(*host).raced, 1);
  EXPECT_TRUE(own.includes(saved_season(*guest)) && saved_season(*guest).includes(own));
}

TEST(SeasonOnTheStandIn, QualifyingSetsTheGridForTwo) {
  PlaySettings settings;
  settings.start = Start::kSeason;
  settings.race_class = 2;
  settings.seats.fill({true, true});
  BareSession rig(stand_in::superior_disc(), settings);
  const Home& home = rig.session.home();
  rig.run();
  rig.choose({"PLAYERS", "START SEASON", "QUALIFY"});
  rig.controls.pads[1].buttons = mask(Button::kB);
  rig.run(2500);
  rig.controls = {};
  for (const int pad : {0, 1}) {
    rig.tap(Button::kStart, pad);
    rig.choose({"RETIRE"});
  }
  ASSERT_TRUE(rig.run_until([&] { return rig.session.mode() == Mode::kHome; }, 120));
  ASSERT_EQ(home.navigator().screen(), Screen::kGrid);
  const Result grid = home.result();
  EXPECT_EQ(home.season().raced, 0);
  EXPECT_EQ(grid.entries.back().driver, 19) << "who set no time";
  rig.run(30);
  rig.choose({"RACE"});
  ASSERT_TRUE(rig.run_until([&] { return rig.game().is_driving(); }, 5));
  EXPECT_TRUE(rig.session.race().linked());
  for (int place = 0; place < kDrivers; ++place)
    EXPECT_EQ(rig.memory()[at::kDriversInOrder + place], grid.entries[place].driver);
}

TEST(SeasonOnTheStandIn, WinningSuggestsTheNextClass) {
  Season won;
  won.round_count = won.raced = 1;
  won.race_class = kRookieClass;
  for (u8 place = 0; place < kDrivers; ++place)
    won.rounds[0].order[place] = static_cast<u8>(19 - place);
  PlaySettings settings;
  settings.start = Start::kSeason;
  BareSession rig(stand_in::superior_disc(), settings);
  rig.profile.keep_season(won, 0);
  rig.run();
  rig.choose({"PODIUM", "NEW SEASON", "START SEASON"});
  EXPECT_EQ(rig.profile.season().race_class, 0);
  EXPECT_EQ(rig.profile.season().seats[0].aids, Aids::kFull);
}

/// Lets a copy of the game go on to its own table of points, which Home leaves out.
std::map<std::string, int> games_own_points(const Session& session) {
  const auto race = std::make_unique<Race>(session.race());
  const PlaySettings settings = session.rules();
  MenuInput menu;
  emu::SilentLog log;
  for (int frame = 0; race->host().game().prompt() != Prompt::kLastTable && frame < 9000; ++frame) {
    menu.update(Pad{frame % 20 == 0 ? mask(Button::kA) : u16{0}});
    (*race)[0].take_input({}, menu, settings.for_seat(0));
    race->run_frame(settings, nullptr, log);
  }
  std::map<std::string, int> points;
  const Page table = read_page(race->host());
  for (const Page::Row& row : table.rows())
    points[std::string(row.label.view())] = std::atoi(std::string(row.value.view()).c_str());
  return points;
}

TEST(SeasonInRevs, PlayedByAModelWithRestartsAndRollbackHasTheGamesOwnPoints) {
  SKIP_WITHOUT_DISC("revs-plus.ssd");
  const std::string disc = support::disc_path("revs-plus.ssd").string();
  headless::Bytes file;
  std::map<std::string, int> sums;
  for (int round = 0; round < 6; ++round) {
    Rig rig({{"revs_start", "season"}, {"revs_laps", "1"}}, Rig::read(disc));
    rig.load_save_ram(file);
    rig.tap(round == 0 ? "pad.a pad.a" : "pad.a");
    rig.run(100);
    support::ClumsyDriver driver(*support::find_beginner("dpad"), round);
    const auto run = [&rig](const Pad& pad) {
      const bool finishing = rig[stand_in::kCarLap + 19] > 1;
      if (finishing || rig.frame() % 25 == 0) headless::roll_back(rig, finishing ? 1 : 4);
      rig.input().pads[0] = support::to_headless(pad);
      rig.run();
    };
    while (rig[stand_in::kLeaveTrackTimer] == 0 && rig.frame() < 15'000)
      run(driver.drive(support::ram_of(rig)));
    for (const auto& [name, points] : games_own_points(inside(rig, disc)->session))
      sums[name] += points;
    while (rig[stand_in::kRaceLaps] != 0 && rig.frame() < 20'000) run({});
    file = rig.save_ram().bytes();
    ASSERT_EQ(saved_season(file).raced, round + 1);
  }
  const Season season = saved_season(file);
  EXPECT_TRUE(season.is_over());
  ASSERT_EQ(sums.size(), 20U);
  int total = 0;
  for (int driver = 0; driver < kDrivers; ++driver) {
    const std::string name(trimmed(printable(season.names[driver])));
    EXPECT_EQ(season.points(driver), sums.at(name)) << name;
    total += sums.at(name);
  }
  EXPECT_EQ(total, 6 * 26);
}

}  // namespace
}  // namespace revs::stand_in_season_test
