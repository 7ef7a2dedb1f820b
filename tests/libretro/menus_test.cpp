// The game's prompts, answered with a pad alone.
#include <gmock/gmock.h>

#include "tests/support/menu_rig.hpp"
#include "tests/support/thumb_driver.hpp"
#include "tools/drive/headless_pad.hpp"
#include "tools/headless/frontend/rollback.hpp"

namespace libretro::menus_test {
namespace {

using namespace support;
using revs::PauseMenu;
using revs::colour::kGreen;
using testing::ContainsRegex;
using testing::HasSubstr;
namespace at = revs::at;

void retire_to(Frontend& frontend, const std::string& page, int pad = 1) {
  choose_from_pause_menu(frontend, PauseMenu::kRetire, pad);
  wait_for_text(frontend, page, kLongWait);
}

/// From the game's first menu to the first driver's name.
void enter_competition(Frontend& frontend) {
  answer_page(frontend, "COMPETITION", "down a");
  answer_page(frontend, "CLASS OF RACE");
  answer_page(frontend, "DURATION");
  wait_for_page(frontend, "NAME OF DRIVER");
}

/// Which of the first three pads work the throttle.
std::vector<int> pads_that_drive(Frontend& frontend) {
  std::vector<int> pads;
  for (const int pad : {1, 2, 3}) {
    play_unwatched(frontend, "hold pad" + std::to_string(pad) + ".r2\nwait 25");
    const revs::Memory memory = game_memory(frontend);
    bool throttle = false;
    for (int frame = 0; frame < 3; ++frame, frontend.run()) {
      throttle = throttle || memory[at::kThrottleBrakeState] == 1;
    }
    if (throttle) pads.push_back(pad);
    play_unwatched(frontend, "release all\nwait 25");
  }
  return pads;
}

class MenusOn : public testing::TestWithParam<const char*> {
 protected:
  void SetUp() override { SKIP_WITHOUT_DISC(GetParam()); }
};

TEST_P(MenusOn, AChampionshipRoundNeedsOnlyTheDpadAndButtons) {
  const auto loaded = load_disc(GetParam());
  Frontend& frontend = *loaded;
  const revs::Memory memory = game_memory(frontend);
  answer_page(frontend, "CHOOSE A TRACK", "down a");
  answer_page(frontend, "COMPETITION", "down a");
  answer_page(frontend, "CLASS OF RACE", "up a");
  answer_page(frontend, "DURATION", "down a");
  EXPECT_EQ(memory[at::kRaceClass], 2);
  answer_page(frontend, "NAME OF DRIVER", "b b b b left left left left");
  press_buttons(frontend, "right down right up up up up up");
  EXPECT_THAT(screen_text(frontend), HasSubstr(" B8 "));
  press_buttons(frontend, "a");
  answer_page(frontend, "WING SETTINGS", "right up a left down a");
  wait_for_cockpit(frontend);
  EXPECT_EQ(memory[at::kRearWingSetting], 26);
  EXPECT_EQ(memory[at::kFrontWingSetting], 14);
  EXPECT_FALSE(memory.flag(at::kRaceStarted));

  retire_to(frontend, "START RACE");
  answer_page(frontend, "START RACE");
  answer_page(frontend, "STANDARD OF RACE");
  wait_for_page(frontend, "GRID POSITIONS");
  EXPECT_THAT(screen_text(frontend), ContainsRegex("2O +B8 "));
  press_buttons(frontend, "a");
  answer_page(frontend, "NUMBER OF LAPS");
  answer_page(frontend, "B8");
  take_wings_and_drive(frontend);
  EXPECT_TRUE(memory.flag(at::kRaceStarted));
  EXPECT_EQ(memory[at::kNumberOfLaps], 5);
  EXPECT_EQ(memory[at::kRearWingSetting], 26);
  EXPECT_EQ(memory[at::kFrontWingSetting], 14);
  play_unwatched(frontend, R"(hold pad.b
                              wait until &61 == 255          # the engine runs
                              wait until &6D mask &80 == 0   # the lights are green
                              tap pad.r for 20
                              wait until &63 > 10 within 300
                              release all)");

  retire_to(frontend, "POINTS");
  for (const char* button : {"b", "a"}) {
    answer_page(frontend, "POINTS");
    answer_page(frontend, "BEST LAP TIMES");
    wait_for_page(frontend, "ACCUMULATED POINTS");
    EXPECT_THAT(screen_text(frontend), ContainsRegex("B8 +O "));
    EXPECT_TRUE(overlay_says(frontend, "A/SPACE: on  B/RETURN: again", kGreen));
    press_buttons(frontend, button);
  }
  answer_page(frontend, "DURATION", "b");  // which must not throw the championship away
  answer_page(frontend, "DURATION");
  answer_page(frontend, "B8");
  take_wings_and_drive(frontend);
}

TEST_P(MenusOn, FourPressesOfALeadFromLoadingToPractice) {
  const auto frontend = load_disc(GetParam());
  int presses = 0;
  for (; presses < 10 && !shows_cockpit(*frontend); ++presses) {
    play_unwatched(*frontend, "tap pad.a gap 70");
  }
  EXPECT_EQ(presses, 4);
}

INSTANTIATE_TEST_SUITE_P(BothEngines, MenusOn, testing::Values(kFourTracksDisc, kRevsPlusDisc));

class Menus : public testing::Test {
 protected:
  void SetUp() override {
    SKIP_WITHOUT_DISC(kSuperiorDisc);
    frontend_ = load_disc(kSuperiorDisc, with_track("silverstone"));
  }

  Frontend& frontend() { return *frontend_; }

 private:
  std::unique_ptr<Frontend> frontend_;
};

TEST_F(Menus, DriversTakeTurnsOnTheirOwnPadsOrShareTheFirst) {
  // The third driver has no pad.
  const std::array<int, 3> pads = {1, 2, 1};
  const auto name = [](int driver) { return "DRIVER " + std::to_string(driver + 1); };
  const auto drive = [&](int pad) {
    take_wings_and_drive(frontend(), pad);
    const Data state = frontend().save_state();
    frontend().set_port_device(2, RETRO_DEVICE_NONE);
    EXPECT_THAT(pads_that_drive(frontend()), testing::ElementsAre(pad));
    ASSERT_TRUE(frontend().load_state(state));
  };
  enter_competition(frontend());
  for (int driver = 0; driver < 3; ++driver) {
    answer_page(frontend(), name(driver), "a", pads[driver]);
    drive(pads[driver]);
    retire_to(frontend(), "ANOTHER DRIVER", pads[driver]);
    answer_page(frontend(), "ANOTHER DRIVER", driver < 2 ? "up a" : "a");
  }
  for (const char* page : {"STANDARD", "GRID POSITIONS", "LAPS"}) answer_page(frontend(), page);
  for (int driver = 0; driver < 3; ++driver) {
    answer_page(frontend(), name(driver), "a", pads[driver]);
    drive(pads[driver]);
    retire_to(frontend(), "POINTS", pads[driver]);
    for (const char* page : {"POINTS", "BEST LAP", "ACCUMULATED"}) answer_page(frontend(), page);
  }
  wait_for_text(frontend(), "DURATION");
}

TEST_F(Menus, ARoundCanBeDrivenToTheFlagWithTheDpadAndButtons) {
  frontend().set_option("revs_gearbox", "automatic");
  revs::PlaySettings settings;
  settings.seats[0].automatic_gearbox = true;
  // Neither session is cut short: the clock ends qualifying, and the flag ends the race.
  const auto drive_until = [&](const std::string& page) {
    take_wings_and_drive(frontend());
    const Unwatched unwatched(frontend());
    ThumbDriver driver(settings, ThumbDriver::kDpad);
    const revs::Memory memory = game_memory(frontend());
    for (int frames = 0; memory[at::kLeaveTrackTimer] == 0; ++frames) {
      ASSERT_LT(frames, 50 * 60 * 15);
      frontend().input().pads[0].buttons = driver.drive(ram_of(frontend())).buttons;
      frontend().run();
    }
    frontend().input().pads[0] = {};
    wait_for_page(frontend(), page, kLongWait);
  };
  enter_competition(frontend());
  press_buttons(frontend(), "a");
  drive_until("START RACE");
  for (const char* page : {"START RACE", "STANDARD"}) answer_page(frontend(), page);
  wait_for_page(frontend(), "GRID POSITIONS");
  EXPECT_THAT(screen_text(frontend()), ContainsRegex("DRIVER 1 +[12]:"));
  for (const char* page : {"GRID", "NUMBER OF LAPS", "DRIVER 1"}) answer_page(frontend(), page);
  drive_until("POINTS");
  EXPECT_EQ(RoadAhead(ram_of(frontend())).lap(), 6);
  answer_page(frontend(), "POINTS");
  wait_for_page(frontend(), "BEST LAP");
  EXPECT_THAT(screen_text(frontend()), ContainsRegex("DRIVER 1 +[12]:"));
  for (const char* page : {"BEST LAP", "ACCUMULATED"}) answer_page(frontend(), page);
  wait_for_text(frontend(), "DURATION");
}

TEST_F(Menus, BGoesBackWhileNothingWouldBeLost) {
  answer_page(frontend(), "COMPETITION", "down a");
  answer_page(frontend(), "CLASS OF RACE", "b");
  answer_page(frontend(), "COMPETITION", "b");
  answer_page(frontend(), "CHOOSE A TRACK");
  answer_page(frontend(), "COMPETITION");
  answer_page(frontend(), "WING SETTINGS", "up a b");
  answer_page(frontend(), "WING SETTINGS", "up a a");
  wait_for_cockpit(frontend());
  EXPECT_EQ(game_memory(frontend())[at::kRearWingSetting], 22);
}

TEST_F(Menus, AHeldDirectionRepeatsAndStopsAtTheWingsLimits) {
  answer_page(frontend(), "COMPETITION");
  wait_for_page(frontend(), "WING SETTINGS");
  play_unwatched(frontend(), R"(tap pad.up for 150
                                tap pad.a
                                axis pad.left_x -100%
                                wait 60
                                release all
                                tap pad.a)");
  wait_for_cockpit(frontend());
  EXPECT_EQ(game_memory(frontend())[at::kRearWingSetting], 40);
  EXPECT_EQ(game_memory(frontend())[at::kFrontWingSetting], 0);
}

TEST_F(Menus, EveryKindOfPromptSaysWhatThePadDoes) {
  wait_for_page(frontend(), "COMPETITION");
  EXPECT_TRUE(overlay_says(frontend(), "D-pad: choose  A/SPACE: OK", kGreen));
  enter_competition(frontend());
  EXPECT_TRUE(overlay_says(frontend(), "D-pad: letters  A/RETURN: OK", kGreen));
  press_buttons(frontend(), "a");
  wait_for_page(frontend(), "WING SETTINGS");
  EXPECT_TRUE(overlay_says(frontend(), "D-pad: change  A/RETURN: OK", kGreen));
  play_unwatched(frontend(), "tap return\ntap return");
  EXPECT_TRUE(overlay_says(frontend(), "A/SPACE: continue", kGreen));
  play_unwatched(frontend(), "hold space");
  while (!shows_cockpit(frontend())) ASSERT_LT(frontend().frame(), 1000U);
  EXPECT_FALSE(overlay_says(frontend(), "A/SPACE: continue", kGreen));
}

// Unhurried, the game takes about 950 frames over the rest of qualifying.
TEST_F(Menus, PleaseWaitIsHurriedAndFastForwarded) {
  const auto& overrides = frontend().record().calls[RETRO_ENVIRONMENT_SET_FASTFORWARDING_OVERRIDE];
  enter_competition(frontend());
  press_buttons(frontend(), "a");
  take_wings_and_drive(frontend());
  EXPECT_EQ(overrides, 0U);
  choose_from_pause_menu(frontend(), PauseMenu::kRetire);
  play_unwatched(frontend(), "wait 15");
  EXPECT_EQ(overrides, 1U);
  press_buttons(frontend(), "start");
  EXPECT_EQ(overrides, 2U) << "the pause menu runs at its usual speed";
  press_buttons(frontend(), "start");
  wait_for_text(frontend(), "START RACE", 100);
  EXPECT_EQ(overrides, 4U);
}

TEST(MenuRollback, OnEveryFrameThroughMenusPauseAndKeyboardChangesNothing) {
  SKIP_WITHOUT_DISC(kSuperiorDisc);
  std::string script;
  std::istringstream steps(
      "down a 40 down a 10 up a 10 a 10 "        // track, mode, class, qualifying
      "b right down select right a x y b a 10 "  // a name
      "up a left a 60 "                          // wings
      "select down down left left a select "     // the keyboard, in the cockpit
      "start b start down down a 130 "           // retire
      "start down a up up up a 10 down a 40");   // a refusal, and another track
  for (std::string step; steps >> step;) {
    script += std::isdigit(step[0]) ? "wait " + step : "tap pad." + step + " for 2 gap 2";
    script += '\n';
  }
  const auto hashes = [&script](bool rolling_back) {
    const auto frontend = load_disc(kSuperiorDisc);
    headless::Player player(*frontend, headless::parse_script(script));
    std::vector<FrameHashes> frames;
    bool qualified = false;
    while (player.prepare_frame()) {
      if (rolling_back) headless::roll_back(*frontend, frontend->frame() % 7 == 0 ? 4 : 1);
      frontend->run();
      frames.push_back(FrameHashes::of(*frontend));
      qualified = qualified || screen_text(*frontend).find("START RACE") != std::string::npos;
    }
    EXPECT_TRUE(qualified);
    EXPECT_THAT(screen_text(*frontend), HasSubstr("COMPETITION"));
    return frames;
  };
  EXPECT_TRUE(same_frames(hashes(true), hashes(false)));
}

}  // namespace
}  // namespace libretro::menus_test
