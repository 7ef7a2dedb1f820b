#include "tests/headless/fixture.hpp"
#include "tools/headless/frontend/memory_map.hpp"
#include "tools/headless/frontend/rollback.hpp"

namespace headless {
namespace {

TEST(Frontend, NamesACoreThatIsMissingOrNotALibrary) {
  const TemporaryDirectory folder;
  const auto open = [&] { const Frontend frontend(folder / "core.so"); };
  EXPECT_THAT(open, fails_with<InputError>("there is no core at"));
  write_text(folder / "core.so", "text");
  EXPECT_THAT(open, fails_with<CoreError>("cannot load"));
}

TEST(Frontend, TwoCopiesOfACoreAreIndependent) {
  FakeFrontend first;
  FakeFrontend second;
  first.input().keys[RETROK_SPACE] = true;
  first.run(3);
  second.run();
  first.run();
  EXPECT_EQ(first.byte(fake::kFrames), 4);
  EXPECT_EQ(first.byte(fake::kInputSum), 4);
  EXPECT_EQ(second.byte(fake::kFrames), 1);
  EXPECT_EQ(second.byte(fake::kInputSum), 0);
}

TEST(Frontend, LoadsFromMemoryWithOrWithoutAPathAndLoadsAgain) {
  FakeFrontend frontend;
  ASSERT_TRUE(frontend.load({1, 2, 3}));
  EXPECT_EQ(frontend.byte(fake::kContentSum), 6);
  frontend.run(2);
  ASSERT_TRUE(frontend.load({7}, "a.zip#b.bin"));
  EXPECT_EQ(frontend.byte(fake::kContentSum), 7);
  EXPECT_EQ(frontend.frame(), 0U);
  EXPECT_THAT(log_of(frontend),
              testing::IsSupersetOf({"content none", "unload", "unload", "content a.zip#b.bin"}));
}

TEST(Frontend, GivesAFileToACoreThatNeedsAPath) {
  Frontend frontend(FAKE_FULLPATH_CORE);
  EXPECT_FALSE(frontend.load_no_content());
  ASSERT_TRUE(frontend.load({4, 5}, "elsewhere/game.bin"));
  EXPECT_EQ(frontend.system_ram()[fake::kContentSum], 9);
  EXPECT_THAT(log_of(frontend), Contains(testing::EndsWith("/game.bin")));
}

TEST(Frontend, CanBeAnOldFrontend) {
  Config config;
  config.vfs_version = 2;
  EXPECT_FALSE(Frontend(FAKE_FULLPATH_CORE, config).load({1}));

  config.query_av_info = false;
  config.refused = {RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS, RETRO_ENVIRONMENT_GET_INPUT_BITMASKS};
  FakeFrontend frontend(config);
  frontend.input().pads[0].buttons.set();
  frontend.run();
  EXPECT_EQ(frontend.word(fake::kButtons), 0);
  EXPECT_TRUE(frontend.record().input_descriptors.empty());
  EXPECT_THAT(log_of(frontend), Not(Contains("av info")));
  EXPECT_THAT(log_of(FakeFrontend()), Contains("av info"));
}

TEST(Frontend, KeepsTheMessageOfARefusal) {
  Frontend frontend(FAKE_CORE);
  EXPECT_FALSE(frontend.load({}));
  EXPECT_THAT(frontend.record().messages, ElementsAre("It is empty"));
  EXPECT_EQ(frontend.record().log.back().level, RETRO_LOG_ERROR);
  EXPECT_THROW(frontend.run(), std::logic_error);
}

TEST(Frontend, PassesOnFoldersFlagsAndContext) {
  Config config;
  config.system_directory = "bios";
  config.video_enabled = false;
  config.hard_disable_audio = true;
  config.savestate_context = RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_BINARY;
  FakeFrontend frontend(config);
  frontend.run();
  ASSERT_TRUE(frontend.load_state(frontend.save_state()));
  EXPECT_THAT(log_of(frontend), testing::IsSupersetOf({"system bios", "saves none", "av flags 10",
                                                       "context 2, over input sum 0"}));
  EXPECT_EQ(frontend.picture().width, 0U);
}

TEST(Frontend, TakesOptionsOfEveryVersionBeforeLoadingAndLive) {
  for (const int version : {0, 1, 2}) {
    Config config;
    config.options_version = version;
    config.options = {{"fake_shade", "light"}};
    FakeFrontend frontend(config);
    EXPECT_EQ(frontend.options().declared_version(), version);
    const Option& option = frontend.options().table().at(0);
    EXPECT_EQ(option.description, "Shade");
    EXPECT_EQ(option.default_value, "dark");
    EXPECT_THAT(option.values, testing::UnorderedElementsAre("dark", "light"));
    EXPECT_EQ(option.help, version >= 1 ? "Help" : "");
    EXPECT_EQ(option.category, version == 2 ? "video" : "");
    EXPECT_EQ(frontend.byte(fake::kShade), 1);
    frontend.set_option("fake_shade", "dark");
    frontend.run();
    EXPECT_EQ(frontend.byte(fake::kShade), 0);
  }
}

TEST(Frontend, ListsTheValidChoicesForABadOption) {
  FakeFrontend frontend;
  EXPECT_THAT([&] { frontend.set_option("shade", "dark"); },
              fails_with<InputError>("fake_shade, fake_format, fake_quirk"));
  EXPECT_THAT([&] { frontend.set_option("fake_shade", "dim"); },
              fails_with<InputError>("light, dark"));
}

TEST(Frontend, AllPixelFormatsGiveTheSamePicture) {
  const Bytes rgb = {255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 255, 255,
                     0,   0, 0, 0, 0,   0, 0, 0, 0,   0,   0,   0};
  for (const char* format : {"565", "1555", "8888"}) {
    Config config;
    config.options = {{"fake_format", format}};
    FakeFrontend frontend(config);
    frontend.run(2);
    EXPECT_EQ(frontend.picture(), (Picture{4, 2, rgb})) << format;
    EXPECT_EQ(frontend.picture().pixel(1, 0), 0x00FF00U);
    EXPECT_THAT(frontend.audio(), ElementsAre(0x1234, -2, 2, 0));
  }
}

TEST(Frontend, ADuplicateFrameKeepsThePicture) {
  FakeFrontend frontend;
  frontend.run();
  const Picture before = frontend.picture();
  frontend.set_option("fake_quirk", "dupe");
  frontend.input().keys[RETROK_SPACE] = true;
  frontend.run();
  EXPECT_EQ(frontend.picture(), before);
  EXPECT_EQ(frontend.record().duplicate_frames, 1U);
}

TEST(Frontend, RecordsChangesOfGeometryAndTiming) {
  FakeFrontend frontend;
  frontend.set_option("fake_quirk", "resize");
  frontend.run(2);
  const Record& record = frontend.record();
  EXPECT_EQ(record.geometry_changes.size(), 2U);
  EXPECT_EQ(record.av_info_changes.size(), 2U);
  EXPECT_EQ(record.av_info.geometry.base_width, 3U);
  EXPECT_EQ(record.av_info.geometry.max_width, 8U);
  EXPECT_EQ(record.av_info.timing.fps, 60);
}

TEST(Frontend, RefusesAPictureLargerThanDeclared) {
  FakeFrontend frontend;
  frontend.set_option("fake_quirk", "oversize");
  EXPECT_THAT([&] { frontend.run(); }, fails_with<CoreError>("frame 1 is 5x2"));
}

TEST(Frontend, RecordsDeclarationsQueriesAndRumble) {
  FakeFrontend frontend;
  frontend.run();
  frontend.input().pads[0].buttons[RETRO_DEVICE_ID_JOYPAD_A] = true;
  frontend.run();
  const Record& record = frontend.record();
  EXPECT_EQ(record.input_descriptors.at(0).description, "Rumble");
  EXPECT_EQ(record.controllers.at(0).at(0).description, "Wheel");
  EXPECT_THAT(record.rumble, ElementsAre(testing::FieldsAre(2U, 0U, RETRO_RUMBLE_WEAK, 1234)));
  EXPECT_EQ(frontend.input_polls(), 1U);
  ASSERT_EQ(frontend.input_queries().size(), 6U);
  EXPECT_EQ(frontend.input_queries()[0], (InputQuery{0, RETRO_DEVICE_KEYBOARD, 0, RETROK_SPACE}));
}

TEST(Frontend, DiskControlReachesItsOwnCore) {
  FakeFrontend frontend;
  const FakeFrontend other;
  const auto disk = frontend.record().disk_control.value_or(retro_disk_control_ext_callback{});
  ASSERT_NE(disk.set_eject_state, nullptr);
  EXPECT_TRUE(frontend.call(disk.set_eject_state, true));
  EXPECT_TRUE(frontend.call(disk.get_eject_state));
  EXPECT_THAT(frontend.record().messages, ElementsAre("Tray moved"));
  EXPECT_THAT(other.record().messages, ElementsAre());
}

TEST(Frontend, SendsEachKeyEventOnceWithModifiersFirst) {
  FakeFrontend frontend;
  frontend.record().log.clear();
  frontend.input().keys.set(RETROK_a).set(RETROK_LSHIFT);
  frontend.run(2);
  frontend.input().keys.reset(RETROK_a);
  frontend.run();
  EXPECT_THAT(log_of(frontend), ElementsAre("key 304 down 0 1", "key 97 down 65 1", "av flags 3",
                                            "av flags 3", "key 97 up 0 1", "av flags 3"));
}

TEST(Frontend, SavesAndLoadsStates) {
  FakeFrontend frontend;
  frontend.run(3);
  const Bytes state = frontend.save_state();
  frontend.run(4);
  EXPECT_FALSE(frontend.load_state({1}));
  ASSERT_TRUE(frontend.load_state(state));
  EXPECT_EQ(frontend.byte(fake::kFrames), 3);
  EXPECT_EQ(frontend.save_ram()[0], 7);
  EXPECT_THROW(frontend.save_ram()[fake::kSaveRamSize], std::out_of_range);
}

TEST(Rollback, RunsOtherInputAndKeepsAPendingOptionChange) {
  FakeFrontend frontend;
  frontend.set_option("fake_shade", "light");
  roll_back(frontend, 2);
  EXPECT_THAT(log_of(frontend).back(), HasSubstr("context 3"));
  EXPECT_THAT(log_of(frontend).back(), Not(HasSubstr("input sum 0")));
  frontend.run();
  EXPECT_EQ(frontend.frame(), 1U);
  EXPECT_EQ(frontend.byte(fake::kFrames), 1);
  EXPECT_EQ(frontend.byte(fake::kShade), 1);
}

TEST(MemoryMap, FollowsSelectDisconnectAndLength) {
  Bytes chip(0x100);
  const std::vector<retro_memory_descriptor> map = {
      {0, chip.data(), 0x10, 0x4000, 0xC000, 0, 0x20, nullptr},  // Mirrored through 16 KiB.
      {0, chip.data(), 0, 0x8000, 0xFF00, 0x01, 0, nullptr}};    // A0 is not wired.
  EXPECT_EQ(find_byte(map, 0x4003), &chip[0x13]);
  EXPECT_EQ(find_byte(map, 0x7FE3), &chip[0x13]);
  EXPECT_EQ(find_byte(map, 0x8007), &chip[3]);
  EXPECT_EQ(find_byte(map, 0x8100), nullptr);
}

}  // namespace
}  // namespace headless
