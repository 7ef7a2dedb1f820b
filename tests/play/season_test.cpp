// A season: its rounds, its points and how it is saved.
#include <gmock/gmock.h>

#include "revs/game/page_reader.hpp"
#include "tests/play/saved.hpp"
#include "tests/stand_in/twin.hpp"
#include "tests/support/content.hpp"
#include "tools/drive/clumsy_driver.hpp"
#include "tools/drive/headless_pad.hpp"
#include "tools/headless/frontend/rollback.hpp"

namespace revs::season_test {
namespace {

using stand_in::kFramesToKeep;
using stand_in::Rig;

Season saved_season(const headless::Bytes& save_ram) {
  return stand_in::profile_in(save_ram)->season();
}
Season saved_season(Rig& rig) { return saved_season(rig.save_ram().bytes()); }

PageId page_of(Rig& rig) { return rig.twin().state().menu.present_page(); }

/// At the page for its next round. The stand-in's own assistance steers.
std::unique_ptr<Rig> load_season(const headless::Bytes& save_ram = {}, int wait = 5) {
  auto rig = std::make_unique<Rig>(stand_in::assisted(
      {{"revs_start", "season"}, {"revs_class", "amateur"}, {"revs_laps", "1"}}));
  rig->load_save_ram(save_ram);
  rig->run(wait);
  if (!saved_season(*rig).exists()) rig->choose("START SEASON");
  return rig;
}

void start_round(Rig& rig) {
  rig.choose("RACE");
  rig.wait_for_cockpit();
}

void race_round(Rig& rig) {
  start_round(rig);
  drive_to_result(rig);
  rig.choose("STANDINGS");
}

TEST(SeasonOnTheStandIn, IsSavedAtEachResultAndCarriesOnInANewProcessToAPodium) {
  headless::Bytes file;
  for (int round = 0; round < 3; ++round) {
    const auto rig = load_season(file);
    ASSERT_EQ(page_of(*rig), PageId::kSeason);
    start_round(*rig);
    EXPECT_EQ(rig->twin().game().circuit(), saved_season(*rig).rounds[round].circuit);
    EXPECT_EQ(saved_season(*rig).raced, round) << "quitting now would lose only this race";
    drive_to_result(*rig);
    EXPECT_EQ(saved_season(*rig).raced, round + 1);
    file = rig->save_ram().bytes();
  }
  const auto rig = load_season(file);
  for (const PageId page : {PageId::kFinalTable, PageId::kPodium, PageId::kNewSeason}) {
    EXPECT_EQ(page_of(*rig), page);
    EXPECT_TRUE(saved_season(*rig).is_over());
    EXPECT_GT(count_pixels(rig->look(), stand_in::kWhite), 500);
    rig->tap("pad.a");
  }
  EXPECT_EQ(saved_season(*rig).raced, 0);
}

TEST(SeasonOnTheStandIn, AsksBeforeItIsReplaced) {
  const auto rig = load_season();
  race_round(*rig);
  rig->choose("NEW SEASON");
  EXPECT_EQ(rig->menu().title, "END THIS SEASON?");
  EXPECT_EQ(rig->menu().chosen, "KEEP IT");
  rig->tap("pad.a");
  EXPECT_EQ(rig->menu().title, "ROUND 2 OF 3");
  rig->choose("NEW SEASON > START AFRESH");
  EXPECT_EQ(saved_season(*rig).raced, 1);
  rig->choose("START SEASON");
  EXPECT_EQ(saved_season(*rig).raced, 0);
}

TEST(SeasonOnTheStandIn, AsksBeforeARoundIsLost) {
  const auto rig = load_season();
  start_round(*rig);
  rig->tap("pad.start");
  for (const auto& [item, question] :
       {std::pair{"RESTART", "RESTART?"}, {"RETIRE", "RETIRE?"}, {"HOME", "GO HOME?"}}) {
    rig->choose(item);
    EXPECT_EQ(rig->menu().title, question);
    rig->choose("NO, GO BACK");
  }
  rig->choose("HOME > YES");
  EXPECT_EQ(page_of(*rig), PageId::kHome);
  EXPECT_EQ(saved_season(*rig).raced, 0);
}

TEST(SeasonOnTheStandIn, AnOldStateNeitherCountsARoundTwiceNorLosesOne) {
  const auto rig = load_season();
  const headless::Bytes at_the_start = rig->save_state();
  start_round(*rig);
  const headless::Bytes on_the_grid = rig->save_state();
  drive_to_result(*rig);
  rig->choose("STANDINGS");
  race_round(*rig);
  const Season two_rounds = saved_season(*rig);
  ASSERT_EQ(two_rounds.raced, 2);

  ASSERT_TRUE(rig->load_state(on_the_grid));
  rig->play("wait 300");  // for another result
  drive_to_result(*rig);
  rig->choose("STANDINGS");
  EXPECT_TRUE(two_rounds.includes(saved_season(*rig)) && saved_season(*rig).includes(two_rounds));
  EXPECT_TRUE(rig->twin().state().season.season.includes(two_rounds));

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
  for (; (*rig)[stand_in::kRaceLaps] != 0 && rig->frame() < 9000; rig->run(20))
    before = rig->save_state();
  ASSERT_TRUE(rig->load_state(before));
  rig->play("release all; hold pad.start; wait " + std::to_string(kFramesToKeep) + "; release all");
  EXPECT_EQ(saved_season(*rig).raced, 0);
  rig->choose("RESUME");
  drive_to_result(*rig);
  rig->run(kFramesToKeep);
  EXPECT_EQ(saved_season(*rig).raced, 1);

  rig->choose("STANDINGS > NEW SEASON > START AFRESH");
  before = rig->save_state();
  rig->choose("START SEASON");
  ASSERT_EQ(rig->menu().title, "ROUND 1 OF 3");
  ASSERT_TRUE(rig->load_state(before));
  rig->run(kFramesToKeep);
  EXPECT_EQ(saved_season(*rig).raced, 1);
}

TEST(SeasonOnTheStandIn, AGuestPlaysTheHostsAndKeepsItsOwn) {
  const auto host = load_season();
  const auto guest = load_season({}, 9);
  race_round(*guest);
  const Season own = saved_season(*guest);
  for (Rig* rig : {host.get(), guest.get()})
    rig->config().savestate_context = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
  ASSERT_TRUE(guest->load_state(host->save_state()));
  for (Rig* rig : {host.get(), guest.get()}) {
    race_round(*rig);
    race_round(*rig);
    rig->choose("NEW SEASON > START AFRESH > START SEASON");
    race_round(*rig);
    rig->run(kFramesToKeep);
  }
  EXPECT_EQ(guest->save_state(), host->save_state());
  EXPECT_EQ(saved_season(*host).raced, 1);
  EXPECT_TRUE(own.includes(saved_season(*guest)) && saved_season(*guest).includes(own));
}

TEST(SeasonOnTheStandIn, QualifyingSetsTheGridForTwo) {
  Rig rig(stand_in::assisted({{"revs_start", "season"}, {"revs_class", "professional"}}));
  rig.run();
  rig.set("PLAYERS", "2");
  rig.choose("START SEASON > QUALIFY");
  rig.play("hold pad2.b; wait 2500; release all");
  for (const char* pad : {"pad", "pad2"}) rig.pause_and_choose("RETIRE", pad);
  while (rig.menu().title.empty() && rig.frame() < 9000) rig.run(30);
  ASSERT_EQ(rig.menu().title, "THE GRID");
  const Result grid = rig.twin().state().scoreboard.result;
  EXPECT_EQ(saved_season(rig).raced, 0);
  EXPECT_EQ(grid.entries.back().driver, 19) << "who set no time";
  rig.run(30);
  start_round(rig);
  EXPECT_TRUE(rig.twin().session.race().linked());
  for (int place = 0; place < kDrivers; ++place)
    EXPECT_EQ(rig[at::kDriversInOrder + place], grid.entries[place].driver);
}

TEST(SeasonOnTheStandIn, WinningSuggestsTheNextClass) {
  Season won;
  won.round_count = won.raced = 1;
  won.race_class = RaceClass::kRookie;
  for (u8 place = 0; place < kDrivers; ++place)
    won.rounds[0].order[place] = static_cast<u8>(19 - place);
  const auto file = stand_in::profile_in({});
  file->keep_season(won);
  file->journal().keep_confirmed();
  Rig rig(
      stand_in::Options{{"revs_start", "season"}, {"revs_class", "rookie"}, {"revs_aids", "full"}});
  rig.load_save_ram({file->save_ram().begin(), file->save_ram().end()});
  rig.run();
  rig.choose("PODIUM > NEW SEASON > START SEASON");
  EXPECT_EQ(saved_season(rig).race_class, RaceClass::kNovice);
  EXPECT_EQ(saved_season(rig).seats[0].aids, Aids::kFull);
}

/// Lets a copy of the game go on to its own table of points, which Home leaves out.
std::map<std::string, int> games_own_points(const Session& session) {
  const auto race = std::make_unique<Race>(session.race());
  const SettingsBySeat settings = session.seat_settings();
  MenuInput menu;
  emu::SilentLog log;
  for (int frame = 0; race->first_seat().game().prompt() != Prompt::kLastTable && frame < 9000;
       ++frame) {
    menu.update(Pad{frame % 20 == 0 ? mask(Button::kA) : u16{0}});
    (*race)[0].take_input({}, menu, settings[0]);
    race->run_frame(settings, nullptr, log);
  }
  std::map<std::string, int> points;
  const Page table = read_page(race->first_seat());
  for (const Page::Row& row : table.rows())
    points[std::string(row.label.view())] = std::atoi(std::string(row.value.view()).c_str());
  return points;
}

TEST(SlowSeasonInRevs, PlayedByAModelWithRestartsAndRollbackHasTheGamesOwnPoints) {
  SKIP_WITHOUT_DISC("revs-plus.ssd");
  const std::string disc = support::disc_path("revs-plus.ssd").string();
  headless::Bytes file;
  std::map<std::string, int> sums;
  for (int round = 0; round < 6; ++round) {
    Rig rig({{"revs_start", "season"},
             {"revs_laps", "1"},
             {"revs_class", "rookie"},
             {"revs_aids", "full"},
             {"revs_gearbox", "automatic"}},
            Rig::read(disc));
    rig.load_save_ram(file);
    rig.run();
    rig.choose(round == 0 ? "START SEASON > RACE" : "RACE");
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
    for (const auto& [name, points] : games_own_points(rig.twin().session)) sums[name] += points;
    while (rig[stand_in::kRaceLaps] != 0 && rig.frame() < 20'000) run({});
    rig.run(kFramesToKeep);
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
}  // namespace revs::season_test
