// Pedals and rumble through the real ABI.

#include <gmock/gmock.h>

#include "tests/support/core_rig.hpp"
#include "tools/drive/headless_pad.hpp"

namespace {

class Pads : public testing::Test {
 protected:
  void SetUp() override {
    SKIP_WITHOUT_DISC(support::kAcornsoftDisc);
    headless::Config config;
    config.options["revs_start"] = "practice";
    config.video_enabled = false;
    core = support::load_disc(support::kAcornsoftDisc, config);
    core->run(100);
  }

  void play(const std::string& script) { headless::play(*core, script); }

  int motor(retro_rumble_effect effect = RETRO_RUMBLE_STRONG) const {
    int strength = 0;
    for (const headless::Rumble& call : core->record().rumble) {
      if (call.port == 0 && call.effect == effect) strength = call.strength;
    }
    return strength;
  }

  void drive_off() {
    support::TestDriver driver;
    for (int frame = 0; core->system_ram()[revs::at::kPlayerSpeed.high] < 25; ++frame) {
      ASSERT_LT(frame, 1000);
      support::drive(*core, driver);
    }
    play("release all\nwait 15");
  }

  void run_on_to_grass() {
    play("axis pad.left_x 33%\nwait until &5D != 0 within 500\nrelease all\nwait 15");
  }

  std::unique_ptr<headless::Frontend> core;
};

TEST_F(Pads, TriggersAreAnaloguePedals) {
  play(R"(axis pad.r2 75%
          wait 20
          expect &3E == 1
          expect &3F == 189
          axis pad.l2 25%
          wait 20
          expect &3E == 0
          expect &3F == 57)");
}

TEST_F(Pads, TheNetplayDeviceHasPedalsOnTheRightStickAndAsButtons) {
  core->config().savestate_context = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
  play(R"(device pad 5
          axis pad.right_y -55%
          wait 20
          expect &3E == 1
          expect &3F > 120
          expect &3F < 135
          axis pad.right_y 55%
          wait 20
          expect &3E == 0
          expect &3F > 120
          expect &3F < 135
          release all
          axis pad.r2 75%
          wait 20
          expect &3E == 1
          expect &3F == 255)");
  ASSERT_FALSE(core->input_queries().empty());
  for (const headless::InputQuery& query : core->input_queries()) {
    EXPECT_FALSE(query.port == 0 && query.index == RETRO_DEVICE_INDEX_ANALOG_BUTTON);
  }
}

TEST_F(Pads, RumbleGoesToTheDriverAloneAndStopsOnPauseAndUnload) {
  drive_off();
  run_on_to_grass();
  EXPECT_GT(motor(), 0);
  play("tap pad.start for 1 gap 1");
  EXPECT_EQ(motor(), 0);
  play("tap pad.start for 1 gap 1");
  EXPECT_GT(motor(), 0);
  core->unload();
  EXPECT_EQ(motor(), 0);
  EXPECT_EQ(motor(RETRO_RUMBLE_WEAK), 0);
  EXPECT_THAT(core->record().rumble, testing::Each(testing::Field(&headless::Rumble::port, 0U)));
}

TEST_F(Pads, RumbleStopsOnReset) {
  drive_off();
  run_on_to_grass();
  ASSERT_GT(motor(), 0);
  play("reset\nwait 1");
  EXPECT_EQ(motor(), 0);
}

TEST_F(Pads, TheOptionScalesRumble) {
  drive_off();
  run_on_to_grass();
  const headless::Bytes state = core->save_state();
  const auto strength_at = [&](const std::string& percent) {
    EXPECT_TRUE(core->load_state(state));
    play("option revs_rumble " + percent + "\nwait 1");
    return motor();
  };
  const int full = strength_at("100");
  EXPECT_GT(full, 0);
  EXPECT_EQ(strength_at("50"), full / 2);
  EXPECT_EQ(strength_at("0"), 0);
}

TEST_F(Pads, DiscardedFramesDoNotRumble) {
  drive_off();
  const headless::Bytes state = core->save_state();
  const auto calls_during_an_excursion = [&](bool seen, bool heard, bool second_instance) {
    EXPECT_TRUE(core->load_state(state));
    core->config().video_enabled = seen;
    core->config().audio_enabled = heard;
    core->config().hard_disable_audio = second_instance;
    core->record().rumble.clear();
    run_on_to_grass();
    return core->record().rumble.size();
  };
  EXPECT_EQ(calls_during_an_excursion(false, false, false), 0U);
  EXPECT_EQ(calls_during_an_excursion(true, false, true), 0U);
  EXPECT_GT(calls_during_an_excursion(false, true, false), 0U);
}

}  // namespace
