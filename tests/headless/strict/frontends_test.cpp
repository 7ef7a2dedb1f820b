// What frontends other than RetroArch do. Strict mode throws at a fault, whatever a test expects.
#include <algorithm>

#include "tests/headless/strict/rig.hpp"

namespace strict_test {
namespace {

constexpr const char* kDriveOff = "wait 40; hold pad.b; wait until &63 > 5 within 300";

class AnyFrontend : public testing::TestWithParam<Strict> {
 protected:
  std::unique_ptr<headless::Frontend> with_system_folder() const {
    headless::Config config = strictly(GetParam());
    config.system_directory = folder_.path();
    return std::make_unique<headless::Frontend>(core_under_test(), config);
  }

  std::string put(const std::string& name, const Bytes& bytes) const {
    headless::write_file(folder_ / name, bytes);
    return folder_ / name;
  }

  static void expect_the_game(headless::Frontend& frontend) {
    frontend.run(3);
    Game plain(Strict::kOff);
    plain.run(3);
    EXPECT_EQ(frontend.state_hash(), plain.state_hash());
  }

 private:
  headless::TemporaryDirectory folder_;
};

std::string level_name(const testing::TestParamInfo<Strict>& level) {
  return std::vector<std::string>{"Current", "Old", "Bare"}.at(level.index);
}

INSTANTIATE_TEST_SUITE_P(Strict, AnyFrontend,
                         testing::Values(Strict::kCurrent, Strict::kOld, Strict::kBare),
                         level_name);

TEST_P(AnyFrontend, DrivesSavesAndLoadsAsALenientOneDoes) {
  const Options options = stand_in::assisted(practice());
  Game game(GetParam(), options);
  Game plain(Strict::kOff, options);
  for (Game* each : {&game, &plain}) each->play(kDriveOff);
  const Bytes state = game.save_state();
  const auto wanted = plain.next_frames();
  EXPECT_EQ(game.next_frames(), wanted);
  for (int frame = 0; frame < 15; ++frame) {
    ASSERT_TRUE(game.load_state(state));
    game.run();
  }
  ASSERT_TRUE(game.load_state(state));
  EXPECT_EQ(game.next_frames(), wanted);
  EXPECT_THAT(game.take_messages(), IsEmpty());
  EXPECT_EQ(game.call(game.record().disk_control.value().get_num_images), 1U);
}

TEST_P(AnyFrontend, MakesNoRefusedCallTwice) {
  headless::Config config = strictly(GetParam());
  config.refused = {RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE, RETRO_ENVIRONMENT_GET_INPUT_BITMASKS,
                    RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE,
                    RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT, RETRO_ENVIRONMENT_GET_LOG_INTERFACE};
  Game game(config);
  game.run();
  const auto calls = game.record().calls;
  for (int frame = 0; frame < 3; ++frame) {
    ASSERT_TRUE(game.load_state(game.save_state()));
    game.run();
  }
  EXPECT_EQ(game.record().calls, calls);
}

TEST_P(AnyFrontend, FindsTheDiscInTheSystemFolder) {
  put("revs/._revs.ssd", {1});
  put("revs/a folder.ssd/notes", {1});
  put("revs/Revs.SSD", disc());
  const auto frontend = with_system_folder();
  ASSERT_TRUE(frontend->load_no_content());
  expect_the_game(*frontend);
}

TEST_P(AnyFrontend, ReadsAPlaylistInAnyLetterCase) {
  put("set/Revs.SSD", disc());
  const std::string list = "set/revs.ssd\n";
  const auto frontend = with_system_folder();
  ASSERT_TRUE(frontend->load_file(put("revs.m3u", {list.begin(), list.end()})));
  expect_the_game(*frontend);
}

TEST_P(AnyFrontend, ReadsRoms) {
  put("revs/OS12.rom", Bytes(100));
  const auto frontend = with_system_folder();
  frontend->set_option("revs_os", "acorn");
  ASSERT_TRUE(frontend->load(disc()));
  EXPECT_THAT(frontend->record().messages, Contains(HasSubstr("os12.rom has 100 bytes")));
}

TEST_P(AnyFrontend, ShowsWhyALoadFailedAndThenLoadsSomethingElse) {
  const auto frontend = with_system_folder();
  ASSERT_FALSE(frontend->load({}, "empty.ssd"));
  EXPECT_EQ(frontend->input_polls(), 1U);
  EXPECT_EQ(frontend->audio(), headless::Samples(std::size_t{2} * 960));
  EXPECT_TRUE(stand_in::has_text(frontend->picture(), "empty", stand_in::kWhite));

  const std::string list = std::string(900, 'x') + "\xC3\xA9.ssd";
  ASSERT_FALSE(frontend->load({list.begin(), list.end()}, "long.m3u"));
  EXPECT_TRUE(stand_in::has_text(frontend->picture(), "Cannot read", stand_in::kWhite));
  ASSERT_TRUE(frontend->load(disc()));
  expect_the_game(*frontend);
}

TEST(Exit, WithoutUnloadingCallsNothingEvenWhileAMotorRuns) {
  const auto crash_and_exit = [] {
    {
      Game game(Strict::kCurrent, practice({{"revs_gearbox", "automatic"}}));
      game.play("wait 40; hold pad.b pad.left");
      while (game.record().rumble.empty() && game.frame() < 1000) game.play("wait 1");
      if (game.record().rumble.empty()) std::_Exit(1);
      game.abandon();
    }
    std::exit(0);
  };
  EXPECT_EXIT(crash_and_exit(), testing::ExitedWithCode(0), "");
}

TEST(FixedRate, AnOptionLeavesSpeedAndSoundAloneAndAsksForARestart) {
  for (const auto& [rate, other] : {std::pair{"50", "60"}, std::pair{"60", "50"}}) {
    Game game(Strict::kOld, practice({{"revs_refresh", rate}}));
    Game plain(Strict::kOff, practice({{"revs_refresh", rate}}));
    game.set_option("revs_refresh", other);
    for (Game* each : {&game, &plain}) each->play("wait 40; hold pad.b; wait 30");
    EXPECT_EQ(game.next_frames(), plain.next_frames());
    EXPECT_THAT(
        game.take_messages(),
        ElementsAre(AllOf(HasSubstr("restart"), HasSubstr(std::string("stays at ") + rate))));

    ASSERT_TRUE(game.load(disc()));
    EXPECT_EQ(game.record().av_info.timing.fps, std::stoi(other));
  }
}

TEST(FixedRate, HoldsForAStateWithAnother) {
  Game saver(Strict::kOff, practice({{"revs_refresh", "60"}}));
  saver.play("wait 45");
  Game game(Strict::kOld);
  ASSERT_TRUE(game.load_state(saver.save_state()));
  std::size_t samples = 0;
  for (int frame = 0; frame < 50; ++frame) {
    game.run();
    samples += game.audio().size() / 2;
  }
  EXPECT_NEAR(static_cast<double>(samples), 48000, 960);
  EXPECT_THAT(game.take_messages(), Contains(HasSubstr("restart")).Times(1));
}

TEST(FixedGeometry, OptionsLeaveThePictureAloneAndAskForARestart) {
  Game game(Strict::kOld);
  Game plain(Strict::kOff);
  for (Game* each : {&game, &plain}) each->play("wait 40");
  for (const auto& [key, value] :
       Options{{"revs_aspect", "4:3"}, {"revs_resolution", "1080"}, {"revs_view", "original"}}) {
    game.set_option(key, value);
    EXPECT_EQ(game.next_frames(), plain.next_frames()) << key;
    EXPECT_THAT(game.take_messages(), ElementsAre(HasSubstr("restart"))) << key;
  }
  for (Game* each : {&game, &plain}) each->set_option("revs_motion", "original");
  EXPECT_EQ(game.next_frames(), plain.next_frames());
  EXPECT_THAT(game.take_messages(), IsEmpty());
}

// At 240 lines, two players need a picture twice the size.
TEST(FixedGeometry, WhatTheGameNeedsIsScaledToFit) {
  Game game(Strict::kOld, practice({{"revs_aspect", "4:3"}}));
  Game plain(Strict::kOff, practice({{"revs_aspect", "4:3"}}));
  for (Game* each : {&game, &plain}) {
    each->play("option revs_players 2; reset; wait 60");
    each->run();
  }
  ASSERT_EQ(plain.picture().height, 2 * game.picture().height);
  int wrong = 0;
  for (unsigned y = 0; y < game.picture().height; ++y) {
    for (unsigned x = 0; x < game.picture().width; ++x)
      wrong += game.picture().pixel(x, y) != plain.picture().pixel(2 * x + 1, 2 * y + 1) ? 1 : 0;
  }
  EXPECT_EQ(wrong, 0);
}

TEST(FixedGeometry, AFrontendThatTakesGeometryAloneGetsWhatFitsItsMaximum) {
  headless::Config config = strictly(Strict::kCurrent, practice({{"revs_resolution", "480"}}));
  config.refused = {RETRO_ENVIRONMENT_SET_SYSTEM_AV_INFO};
  Game game(config);
  for (const auto& [lines, shown] : {std::pair{"720", 480U}, {"240", 240U}, {"480", 480U}}) {
    game.set_option("revs_resolution", lines);
    game.run(2);
    EXPECT_EQ(game.picture().height, shown);
    EXPECT_EQ(game.record().av_info.geometry.base_height, shown);
  }
  EXPECT_THAT(game.take_messages(), ElementsAre(HasSubstr("restart")));
}

bool asks_for_triggers(const headless::Frontend& frontend) {
  const auto& queries = frontend.input_queries();
  return std::any_of(queries.begin(), queries.end(), [](const headless::InputQuery& query) {
    return query.device == RETRO_DEVICE_ANALOG && query.index == RETRO_DEVICE_INDEX_ANALOG_BUTTON;
  });
}

TEST_P(AnyFrontend, TheAnalogueDeviceIsAWholePadOutsideNetplay) {
  Game game(GetParam());
  Game plain(Strict::kOff);
  game.set_port_device(0, RETRO_DEVICE_SUBCLASS(RETRO_DEVICE_ANALOG, 0));
  for (Game* each : {&game, &plain}) each->play("wait 40; axis pad.r2 40%; wait 10");
  EXPECT_NEAR(game.system_ram()[stand_in::kPedal], 98, 20);
  EXPECT_EQ(game.state_hash(), plain.state_hash());
}

TEST(Netplay, IsKnownByItsSavesAndForgottenWhenTheyStop) {
  Game game(Strict::kCurrent);
  game.set_port_device(0, RETRO_DEVICE_ANALOG);
  const auto run_after_save = [&game](retro_savestate_context context) {
    {
      const InContext in(game, context);
      game.save_state();
    }
    game.run();
  };
  run_after_save(RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE);
  EXPECT_TRUE(asks_for_triggers(game));
  run_after_save(RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY);
  EXPECT_FALSE(asks_for_triggers(game));
  run_after_save(RETRO_SAVESTATE_CONTEXT_NORMAL);
  EXPECT_FALSE(asks_for_triggers(game));
  game.play("wait 60");
  EXPECT_TRUE(asks_for_triggers(game));
}

TEST(Netplay, InAnOlderRetroArchIsKnownByFastStates) {
  headless::Config config = strictly(Strict::kOld);
  config.refused = {RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT};
  config.fast_savestates = true;
  Game game(config);
  game.set_port_device(0, RETRO_DEVICE_ANALOG);
  game.run();
  EXPECT_FALSE(asks_for_triggers(game));
}

}  // namespace
}  // namespace strict_test
