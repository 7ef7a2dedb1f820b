// Booting discs with Acorn's ROMs.
#include <gmock/gmock.h>

#include <set>

#include "revs/game/game.hpp"
#include "tests/play/acorn_rig.hpp"
#include "tests/play/each_disc.hpp"
#include "tests/support/hook_addresses.hpp"
#include "tests/support/made_up_game.hpp"
#include "tools/drive/headless_pad.hpp"
#include "tools/headless/frontend/rollback.hpp"

namespace stand_in::acorn_test {
namespace {

using namespace support;
using revs::Prompt;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr int kLoadingTime = 1500;
constexpr unsigned kWide = 854;
constexpr unsigned kWholeScreen = 672;

Options acorn_options(const char* start = "menu") {
  return {{"revs_os", "acorn"},
          {"revs_view", "enhanced"},
          {"revs_pace", "steady"},
          {"revs_start", start}};
}

unsigned next_width(Frontend& frontend) {
  frontend.run();
  EXPECT_EQ(frontend.record().av_info.geometry.base_width, frontend.picture().width);
  return frontend.picture().width;
}

void keep(Frontend& frontend, const std::string& name) {
  if (const char* folder = std::getenv("REVS_TEST_PICTURES"))
    headless::write_png(std::string(folder) + "/" + name + ".png", frontend.picture());
}

void expect_state_refused(Frontend& frontend, const Data& state, const std::string& cause) {
  const Data before = frontend.save_state();
  EXPECT_FALSE(frontend.load_state(state));
  EXPECT_THAT(frontend.record().messages.back(), HasSubstr(cause));
  EXPECT_TRUE(frontend.save_state() == before);
}

class RomFiles : public AcornRig {
 protected:
  void put_made_up_roms() const {
    for (const char* name : kAcornRomNames) put(name, made_up_rom());
  }

  std::string refusal() const {
    const auto frontend = make();
    EXPECT_FALSE(frontend->load(typing_disc("")));
    return frontend->record().messages.at(0);
  }
};

TEST_F(RomFiles, ThoseMissingAreNamedWithTheirFolder) {
  put("basic2.rom", made_up_rom());
  EXPECT_EQ(refusal(), "Revs is not on this disc. Booting it needs Acorn's ROMs, but in " +
                           folder() + ", os12.rom is missing, dfs.rom is missing.");
}

TEST_F(RomFiles, WrongSizesAreNamed) {
  put("os12.rom", Data(8192));
  put("basic2.rom", Data(1 << 20));
  put("dfs.rom", {});
  EXPECT_THAT(refusal(), AllOf(HasSubstr("os12.rom has 8192 bytes but should have 16384"),
                               HasSubstr("basic2.rom is over 16 KiB"),
                               HasSubstr("dfs.rom has 0 bytes but should have 8192 or 16384")));
}

TEST_F(RomFiles, ADfsForTheOtherControllerIsNamed) {
  put_made_up_roms();
  put("dfs.rom", resized(as_data("Acorn 1770 DFS"), 16384));
  EXPECT_THAT(refusal(), HasSubstr("dfs.rom is for the 1770"));
}

TEST_F(RomFiles, AnyLetterCaseWillDo) {
  for (const char* name : {"OS12.ROM", "Basic2.rom", "dfs.Rom"}) put(name, made_up_rom());
  const auto frontend = boot(typing_disc(""));
  EXPECT_THAT(frontend->record().messages, ElementsAre(HasSubstr("Booting it with Acorn's ROMs")));
  EXPECT_EQ(next_width(*frontend), kWholeScreen);
}

TEST_F(RomFiles, AnyVfsOrNoneWillDoAndTheLackOfASystemFolderIsNamed) {
  put_made_up_roms();
  const auto frontend = make();
  for (const unsigned version : {2, 1, 0}) {
    frontend->config().vfs_version = version;
    EXPECT_TRUE(frontend->load(typing_disc(""))) << version;
  }
  frontend->config().system_directory = "";
  EXPECT_FALSE(frontend->load(typing_disc("")));
  EXPECT_THAT(frontend->record().messages.back(), HasSubstr("has no system folder"));
}

TEST_F(RomFiles, WhatIsNotADiscIsStillRefused) {
  put_made_up_roms();
  for (const Data& file : {Data{}, Data(204'800, 0xE5), noise(9000), as_data("UEF File!")})
    EXPECT_FALSE(make()->load(file));
}

TEST_F(RomFiles, WithoutThemRevsRunsOnTheBuiltInOsAndSaysSo) {
  SKIP_WITHOUT_DISC(kAcornsoftDisc);
  const auto frontend = boot(read_disc(kAcornsoftDisc), acorn_options());
  wait_for_first_menu(*frontend);
  EXPECT_THAT(
      frontend->record().messages,
      ElementsAre(AllOf(HasSubstr("built-in OS"), HasSubstr(folder()), HasSubstr("dfs.rom"))));
}

TEST_F(RomFiles, AStateNeedsTheSameRomsAndDisc) {
  const auto without_roms = make();
  ASSERT_TRUE(without_roms->load_no_content());
  put_made_up_roms();
  const Data state = boot(typing_disc("1"))->save_state();
  EXPECT_TRUE(boot(typing_disc("1"))->load_state(state));
  expect_state_refused(*without_roms, state, "os12.rom is missing");
  expect_state_refused(*boot(typing_disc("2")), state, "another disc");
  put("dfs.rom", Data(8192));
  expect_state_refused(*boot(typing_disc("1")), state, "other Acorn ROMs");
}

class Acorn : public AcornRig {
  UpToDate frontends_;

 protected:
  void SetUp() override {
    SKIP_WITHOUT_ACORN_ROMS();
    put_real_roms();
  }

  std::unique_ptr<Rig> practice() const {
    auto frontend = boot(read_disc(kAcornsoftDisc), acorn_options("practice"));
    play_unwatched(*frontend, "wait 500");
    frontend->wait_for_cockpit();
    return frontend;
  }
};

struct Release {
  const char* disc;
  const char* last_track;  // in its own menu, if it has one
  int spaces;
};

void PrintTo(const Release& release, std::ostream* out) { *out << release.disc; }

TEST_F(Acorn, TwoPlayersRaceAndTheirStateLoadsUnderTheBuiltInOs) {
  SKIP_WITHOUT_DISC(kAcornsoftDisc);
  Options options = acorn_options("race");
  options.insert({{"revs_players", "2"}, {"revs_gearbox_2", "automatic"}, {"revs_watch", "2"}});
  const auto frontend = boot(read_disc(kAcornsoftDisc), options);
  play_unwatched(
      *frontend,
      "wait until &6C == 128 \n wait 100 \n hold pad1.b pad2.b \n wait until &6D == 0 \n wait 150");
  // The second player, alone in having a gear, has passed the first.
  EXPECT_EQ((*frontend)[kPlaceInBcd], 0x20);

  const auto other =
      boot(read_disc(kAcornsoftDisc), {{"revs_view", "enhanced"}, {"revs_watch", "2"}});
  ASSERT_TRUE(other->load_state(frontend->save_state()));
  other->input() = frontend->input();
  frontend->run(20);
  other->run(20);
  EXPECT_TRUE(other->picture() == frontend->picture());
  EXPECT_TRUE(other->save_state() == frontend->save_state());
}

class AcornRelease : public Acorn, public testing::WithParamInterface<Release> {};

TEST_P(AcornRelease, ReachesAWideRaceThroughItsOwnMenusByPadAlone) {
  const Release& release = GetParam();
  SKIP_WITHOUT_DISC(release.disc);
  const auto frontend = boot(read_disc(release.disc), acorn_options());
  if (release.last_track != nullptr) {
    frontend->wait_for_page(release.last_track, kLoadingTime);
    EXPECT_EQ(next_width(*frontend), kWholeScreen);
    frontend->tap("pad.select pad.up pad.a");  // the key above Q
    for (int i = 0; i < release.spaces; ++i)
      play_unwatched(*frontend, "wait 50\ntap pad.x\nwait 100");
    frontend->tap("pad.b");
  }
  frontend->wait_for_page("COMPETITION", kLoadingTime);
  frontend->tap("pad.down pad.a");
  for (const Prompt prompt : {Prompt::kClass, Prompt::kQualifying, Prompt::kName})
    frontend->answer(prompt);
  take_wings(*frontend);
  frontend->pause_and_choose("RETIRE");
  frontend->wait_for_page("START RACE", kLongWait);
  while (screen_text(*frontend).find("WING SETTINGS") == std::string::npos) {
    ASSERT_LT(frontend->frame(), 9000U) << screen_text(*frontend);
    play_unwatched(*frontend, "tap pad.a\nwait 50");
  }
  take_wings(*frontend);

  TestDriver driver;
  {
    const Unwatched unwatched(*frontend);
    drive(*frontend, driver, 1200);
  }
  EXPECT_GE((*frontend)[kRacing], 0x80);
  EXPECT_GT((*frontend)[kSpeed], 20);
  EXPECT_EQ(next_width(*frontend), kWide);
  EXPECT_TRUE(shows_cockpit(*frontend));
  keep(*frontend, release.disc);
}

INSTANTIATE_TEST_SUITE_P(Discs, AcornRelease,
                         testing::Values(Release{kAcornsoftDisc, nullptr, 0},
                                         Release{kFourTracksDisc, "SNETTERTON", 2},
                                         Release{kSuperiorDisc, "SILVERSTONE", 1},
                                         Release{kRevsPlusDisc, "SNETTERTON", 1}));

TEST_F(Acorn, SteadyPaceKeepsTheLapClockTrue) {
  SKIP_WITHOUT_DISC(kAcornsoftDisc);
  const auto frontend = practice();
  const Unwatched unwatched(*frontend);
  TestDriver driver;
  int ticks = 0;
  for (int frame = 0; frame < 3000; ++frame) {
    const int before = RoadAhead(ram_of(*frontend)).tick();
    drive(*frontend, driver);
    ticks += RoadAhead(ram_of(*frontend)).tick() != before ? 1 : 0;
  }
  // Silverstone's clock gains 0.09 s a tick, and as much again once in 25.
  EXPECT_NEAR(ticks, 60 / (0.09 * 26 / 25), 1);
}

TEST_F(Acorn, AnEngineIsRecognisedHoweverItWasPacked) {
  SKIP_WITHOUT_DISC(kAcornsoftDisc);
  const revs::Disc disc = revs::examine_disc(read_disc(kAcornsoftDisc));
  Data inverted = disc.program;
  for (emu::u8& byte : inverted) byte ^= 0xFF;
  // Inverts &1200 to &6FFF again and jumps there, from the top of the track's last page.
  const Data loader = {0xA0, 0x00, 0xB9, 0x00, 0x12, 0x49, 0xFF, 0x99, 0x00, 0x12,
                       0xC8, 0xD0, 0xF5, 0xEE, 0x04, 0x7A, 0xEE, 0x09, 0x7A, 0xAD,
                       0x04, 0x7A, 0xC9, 0x70, 0xD0, 0xE8, 0x4C, 0x00, 0x12};
  const Data packed = joined(
      joined(resized(inverted, 0x70DB - 0x1200), resized(disc.tracks.at(0).data, 0x7A00 - 0x70DB)),
      loader);
  const auto frontend = boot(typing_disc("*RUN G", {{"G", packed, 0x1200, 0x7A00}}),
                             {{"revs_view", "enhanced"}, {"revs_start", "practice"}});
  EXPECT_THAT(frontend->record().messages, ElementsAre(HasSubstr("Booting it with")));
  play_unwatched(*frontend, "wait 500");
  frontend->wait_for_cockpit();
  EXPECT_EQ(next_width(*frontend), kWide);
}

TEST_F(Acorn, BreakLeavesTheGameAndShiftBreakBootsItAgain) {
  SKIP_WITHOUT_DISC(kAcornsoftDisc);
  const auto frontend = practice();
  play_unwatched(*frontend, "tap f12");
  frontend->wait_for_page("BASIC");
  EXPECT_EQ(next_width(*frontend), kWholeScreen);
  // SHIFT, and then BREAK, on the screen's keyboard.
  frontend->tap(
      "pad.select pad.left pad.down pad.down pad.a pad.down pad.down pad.left pad.left pad.a "
      "pad.b");
  play_unwatched(*frontend, "wait 500");
  frontend->wait_for_cockpit();
  EXPECT_EQ(next_width(*frontend), kWide);
}

TEST_F(Acorn, TheHooksLetGoWhenTheGameCrashesOrIsOverwritten) {
  SKIP_WITHOUT_DISC(kAcornsoftDisc);
  const auto frontend = practice();
  const Data driving = frontend->save_state();
  const auto after_poke = [&](int where, const Data& code) {
    EXPECT_TRUE(frontend->load_state(driving));
    std::copy(code.begin(), code.end(), &frontend->system_ram()[where]);
    play_unwatched(*frontend, "wait 10");
    return next_width(*frontend);
  };
  EXPECT_EQ(after_poke(support::hook::kSteering, {}), kWide);
  EXPECT_EQ(after_poke(support::hook::kSteering, {0x00}), kWholeScreen);              // BRK
  EXPECT_EQ(after_poke(support::hook::kSteering, {0x6C, 0xFC, 0xFF}), kWholeScreen);  // a reset
  EXPECT_EQ(after_poke(support::hook::kTick, {0x4C, 0x01, 0x17}), kWholeScreen);  // another loop
}

TEST_F(Acorn, OtherSoftwareMayRunAtEveryHooksAddress) {
  std::string lines = "N%=0";
  for (const revs::Hook& hook : revs::Game::hooks()) {
    lines += "\rA%=" + std::to_string(hook.address) +
             ":B%=!A%:!A%=&6070E6:?&70=0:CALL A%:N%=N%+?&70:!A%=B%";  // INC &70, RTS
  }
  // &1200 is the buffer of the file being typed, so that comes last.
  const auto frontend = boot(typing_disc(lines + "\r!&1200=&60EAA0:CALL &1200:CLS:P.\"RAN \";N%"),
                             {{"revs_start", "race"}, {"revs_view", "enhanced"}});
  wait_for_text(*frontend, "RAN " + std::to_string(revs::Game::hooks().size()), 1000);
  EXPECT_EQ(next_width(*frontend), kWholeScreen);
}

TEST_F(Acorn, OtherSoftwareGetsBothKeyboardsAndTheJoystick) {
  const auto frontend =
      boot(typing_disc("CLS:REPEAT:P.TAB(0,5)\"X\";ADVAL1 DIV 4096;\" Y\";ADVAL2 DIV 4096;\" "
                       "F\";ADVAL0 AND 3;\"  \":"
                       "VDU31,0,9,INKEY0 AND 127 OR 0:UNTIL 0"));
  wait_for_text(*frontend, "X8 Y8 F0", 300);
  play_unwatched(*frontend, "axis pad.left_x -100%\nhold pad.down pad.x");
  wait_for_text(*frontend, "X15 Y0 F1");
  play_unwatched(*frontend, "release all\ntap escape\nwait 20\ntap z");
  frontend->tap("pad.select pad.a");
  wait_for_text(*frontend, ">ZQ");
}

TEST_F(Acorn, TheSecondPadIsTheSecondJoystick) {
  const auto frontend =
      boot(typing_disc("CLS:REPEAT:P.TAB(0,5)\"A\";ADVAL1 DIV 4096;\" X\";ADVAL3 DIV 4096;"
                       "\" Y\";ADVAL4 DIV 4096;\" F\";ADVAL0 AND 3;\"  \":UNTIL 0"));
  wait_for_text(*frontend, "A8 X8 Y8 F0", 300);
  play_unwatched(*frontend, "axis pad2.left_x -100%\nhold pad2.down pad2.x");
  wait_for_text(*frontend, "A8 X15 Y0 F2");
}

TEST_F(Acorn, TheKeypadAndThePadType) {
  const auto frontend = boot(typing_disc("CLS"));
  play_unwatched(*frontend, "wait 150\ntap p\ntap kp_period\ntap kp6\ntap kp_multiply\ntap kp7");
  play_unwatched(*frontend, "tap kp_plus\ntap kp9\ntap kp0\ntap pad.down\ntap kp3\ntap pad.b");
  wait_for_text(*frontend, "P.6*7+90/3");
  wait_for_text(*frontend, " 72");
}

TEST_F(Acorn, ALoudChordDoesNotClip) {
  const auto frontend = boot(typing_disc("FOR C=0 TO 3:SOUND C,-15,C*16+4,60:NEXT"));
  int peak = 0;
  for (int frame = 0; frame < 300; ++frame) {
    frontend->run();
    for (const int sample : frontend->audio()) peak = std::max(peak, std::abs(sample));
  }
  EXPECT_THAT(peak, AllOf(testing::Gt(31'000), testing::Lt(32'767)));
}

TEST_F(Acorn, AnOptionFitsSidewaysRam) {
  // Pages bank 6 in, writes to it, and keeps what it reads back at &70.
  const Data disc = typing_disc(
      "P%=&900:[OPT0:SEI:LDA#6:STA&FE30:STA&8100:LDA&8100:STA&70:LDA&F4:STA&FE30:CLI:RTS:]"
      "\rCALL&900:CLS:P.\"READ \";?&70");
  wait_for_text(*boot(disc), "READ 255", 400);
  wait_for_text(*boot(disc, {{"revs_sideways_ram", "on"}}), "READ 6", 400);
}

TEST_F(Acorn, DfsReadsTheCatalogueAgainOnceTheDriveHasStopped) {
  // Spoils the number of files in DFS's copy. The file being typed is read by then.
  const auto loads_after = [this](const char* centiseconds) {
    const auto frontend = boot(typing_disc(
        std::string("T=TIME:REPEAT UNTIL TIME>T+") + centiseconds + ":?&F05=0:*LOAD G 7F00",
        {{"G", as_data("LOADED")}}));
    play_unwatched(*frontend, "wait 450");
    return screen_text(*frontend).find("LOADED") != std::string::npos;
  };
  EXPECT_FALSE(loads_after("10"));
  EXPECT_TRUE(loads_after("300"));
}

TEST_F(Acorn, EveryModeShowsWhole) {
  for (int mode = 0; mode < 8; ++mode) {
    SCOPED_TRACE(mode);
    const std::string fill = mode == 7 ? "FOR I%=&7C00 TO &7FE7:?I%=255:NEXT" : "COLOUR 135:CLS";
    const auto frontend =
        boot(typing_disc("MODE " + std::to_string(mode) + ":" + fill + ":REPEAT UNTIL 0"));
    play_unwatched(*frontend, "wait 250");
    ASSERT_EQ(next_width(*frontend), kWholeScreen);
    keep(*frontend, "mode" + std::to_string(mode));
    const headless::Picture& picture = frontend->picture();
    std::set<unsigned> columns;
    std::set<unsigned> rows;
    for (unsigned i = 0; i < picture.width * picture.height; ++i) {
      if (picture.rgb[3 * i] == 0) continue;
      if (i / picture.width % 16 == 8) columns.insert(i % picture.width);
      if (i % picture.width == picture.width / 2 + 8) rows.insert(i / picture.width);
    }
    // Modes 3 and 6 end with two blank lines; a teletext block is narrower and lower than its cell.
    const unsigned lines = mode == 3 || mode == 6 ? 248 : mode == 7 ? 250 : 256;
    ASSERT_FALSE(rows.empty());
    EXPECT_NEAR(*columns.rbegin() - *columns.begin() + 1, 640, mode == 7 ? 4 : 0);
    EXPECT_NEAR(*rows.rbegin() - *rows.begin() + 1, 2 * lines, mode == 7 ? 6 : 0);
  }
}

TEST_F(Acorn, RollingBackWhileTheDiscLoadsChangesNothing) {
  SKIP_WITHOUT_DISC(kAcornsoftDisc);
  const auto straight = boot(read_disc(kAcornsoftDisc), acorn_options("practice"));
  // The state brings its OS with it.
  const auto rolled = boot(read_disc(kAcornsoftDisc), {{"revs_view", "enhanced"}});
  const Data builtin = rolled->save_state();
  for (int step = 0; step < 20; ++step) {
    ASSERT_TRUE(rolled->load_state(builtin));
    ASSERT_TRUE(rolled->load_state(straight->save_state()));
    headless::roll_back(*rolled, 3);
    ASSERT_TRUE(same_frames(hash_frames(*rolled, 3), hash_frames(*straight, 3))) << step;
    play_unwatched(*straight, "wait 20");
  }
  EXPECT_TRUE(shows_cockpit(*rolled));
}

TEST_F(Acorn, ARunningGameMovesToAnotherImageWithItsEngineAndTrack) {
  SKIP_WITHOUT_DISC(kAcornsoftDisc);
  SKIP_WITHOUT_DISC(kFourTracksDisc);
  const auto first = practice();
  const Data state = first->save_state();
  const auto second = boot(interleave(read_disc(kAcornsoftDisc), {}), acorn_options());
  ASSERT_TRUE(second->load_state(state));
  EXPECT_TRUE(same_frames(hash_frames(*second, 10), hash_frames(*first, 10)));
  expect_state_refused(*boot(read_disc(kFourTracksDisc)), state, "another disc");
}

TEST_F(RomFiles, OtherSoftwareHasItsOwnPauseMenu) {
  put_made_up_roms();
  const auto frontend = boot(typing_disc(""));
  frontend->tap("escape");
  EXPECT_EQ(frontend->menu().title, "") << "ESCAPE is the software's";
  frontend->tap("pad.start");
  EXPECT_THAT(frontend->menu().items, ElementsAre("RESUME", "KEYBOARD", "BUTTON KEYS",
                                                  "BOOT THE DISC", "SETTINGS", "HOME"));
  frontend->choose("HOME");
  EXPECT_EQ(frontend->menu().note, "There is no Revs disc");
  frontend->choose("KEYBOARD");
  EXPECT_EQ(frontend->twin().session.mode(), revs::Mode::kTyping);
  frontend->system_ram()[0x70] = 0x55;
  frontend->pause_and_choose("BOOT THE DISC");
  EXPECT_NE((*frontend)[0x70], 0x55);
}

TEST_F(RomFiles, FromHomeOnlyThe1985GameBootsWithThem) {
  put_made_up_roms();
  for (const auto& [path, boots] :
       {std::pair{"QUICK RACE > START RACE", false}, {"THE 1985 GAME", true}}) {
    const auto frontend = boot(Rig::read(superior_disc()), acorn_options("home"));
    frontend->config().video_enabled = false;
    frontend->choose(path);
    EXPECT_EQ(frontend->twin().session.seat().runs_acorn_os(), boots) << path;
  }
}

TEST_F(Acorn, DiscsAreWriteProtected) {
  const auto frontend = boot(typing_disc("*SAVE X 2000 2100"));
  wait_for_text(*frontend, "read only", 400);
  EXPECT_THAT(screen_text(*frontend), Not(HasSubstr("fault")));
}

}  // namespace
}  // namespace stand_in::acorn_test
