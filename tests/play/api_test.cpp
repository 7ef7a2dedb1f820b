// What the core declares to a frontend, and the order of calls that it must survive.
#include <gmock/gmock.h>

#include <iomanip>
#include <map>
#include <sstream>

#include "tests/play/strict_rig.hpp"
#include "tools/headless/frontend/files.hpp"

namespace stand_in::api_test {
namespace {

using namespace support;
using testing::Contains;
using testing::Each;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::unique_ptr<Rig> test_card(headless::Config config = {}) {
  auto frontend = strict_rig(std::move(config));
  EXPECT_TRUE(frontend->load_no_content());
  return frontend;
}

std::map<std::string, std::string> read_info_file() {
  std::map<std::string, std::string> info;
  std::istringstream text(headless::read_text(REVS_INFO_FILE));
  for (std::string line; std::getline(text, line);) {
    std::istringstream words(line);
    std::string key;
    std::string equals;
    if (words >> key >> equals && equals == "=") words >> std::quoted(info[key]);
  }
  return info;
}

TEST(InfoFile, AgreesWithTheCore) {
  const auto frontend = test_card(up_to_date());
  const retro_system_info& system = frontend->system_info();
  const headless::Record& record = frontend->record();
  const auto flag = [](bool value) { return value ? "true" : "false"; };
  const auto called = [&](unsigned command) { return flag(record.calls.count(command) > 0); };
  const std::map<std::string, std::string> truth = {
      {"corename", system.library_name},
      {"display_version", system.library_version},
      {"supported_extensions", system.valid_extensions},
      {"needs_fullpath", flag(system.need_fullpath)},
      {"supports_no_game", flag(record.supports_no_game)},
      {"savestate", flag(frontend->state_size() > 0)},
      {"input_descriptors", flag(!record.input_descriptors.empty())},
      {"memory_descriptors", flag(!record.memory_map.empty())},
      {"libretro_saves", flag(frontend->save_ram().size() > 0)},
      {"core_options", flag(!frontend->options().table().empty())},
      {"core_options_version", std::to_string(frontend->options().declared_version()) + ".0"},
      {"disk_control", flag(record.disk_control.has_value())},
      {"load_subsystem", called(RETRO_ENVIRONMENT_SET_SUBSYSTEM_INFO)},
      {"hw_render", called(RETRO_ENVIRONMENT_SET_HW_RENDER)},
  };
  auto info = read_info_file();
  for (const auto& [key, value] : truth) EXPECT_EQ(info[key], value) << key;
  EXPECT_STREQ(system.library_version, REVS_VERSION);
}

headless::Options options_declared_as(unsigned version) {
  headless::Config config;
  config.options_version = version;
  return test_card(up_to_date(config))->options();
}

TEST(Options, HaveHelpAndACategory) {
  const headless::Options options = options_declared_as(2);
  ASSERT_THAT(options.table(), Not(IsEmpty()));
  for (const headless::Option& option : options.table()) {
    SCOPED_TRACE(option.key);
    EXPECT_THAT(option.key, testing::StartsWith("revs_"));
    EXPECT_EQ(options.find(option.key), &option) << "declared twice";
    EXPECT_NE(option.help, "");
    EXPECT_GE(option.values.size(), 2U);
    EXPECT_THAT(options.categories(),
                Contains(Field(&headless::OptionCategory::key, option.category)));
  }
}

TEST(Options, AgreeInEveryVersionOfTheInterface) {
  const headless::Options newest = options_declared_as(2);
  for (const int version : {0, 1}) {
    const headless::Options older = options_declared_as(version);
    EXPECT_EQ(older.declared_version(), version);
    ASSERT_EQ(older.table().size(), newest.table().size());
    for (std::size_t i = 0; i < older.table().size(); ++i) {
      const headless::Option& found = older.table()[i];
      const headless::Option& wanted = newest.table()[i];
      SCOPED_TRACE(wanted.key + " in version " + std::to_string(version));
      EXPECT_EQ(found.key, wanted.key);
      EXPECT_EQ(found.description, wanted.description);
      EXPECT_EQ(found.default_value, wanted.default_value);
      EXPECT_THAT(found.values, testing::UnorderedElementsAreArray(wanted.values));
      if (version == 0) continue;
      EXPECT_EQ(found.help, wanted.help);
      EXPECT_EQ(found.labels, wanted.labels);
    }
  }
}

TEST(Input, DescribesEachControlOnceAndEveryAxisThatItReads) {
  const auto frontend = test_card();
  frontend->run();
  std::vector<headless::InputQuery> described;
  for (const headless::InputDescriptor& control : frontend->record().input_descriptors) {
    const headless::InputQuery query{control.port, control.device, control.index, control.id};
    EXPECT_NE(control.description, "");
    EXPECT_LT(control.port, frontend->record().controllers.size());
    EXPECT_THAT(described, Not(Contains(query))) << control.description;
    described.push_back(query);
  }
  ASSERT_THAT(described, Not(IsEmpty()));
  for (headless::InputQuery query : frontend->input_queries()) {
    if (query.device != RETRO_DEVICE_ANALOG) continue;
    if (query.index == RETRO_DEVICE_INDEX_ANALOG_BUTTON) {
      query = {query.port, RETRO_DEVICE_JOYPAD, 0, query.id};
    }
    EXPECT_THAT(described, Contains(query)) << "index " << query.index << ", id " << query.id;
  }
}

TEST(Input, InNetplayTheNetplayDeviceNeverAsksForAnAnalogueButton) {
  const auto frontend = test_card();
  frontend->config().savestate_context = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
  const auto analogue = [](unsigned index) {
    return Contains(testing::AllOf(Field(&headless::InputQuery::device, RETRO_DEVICE_ANALOG),
                                   Field(&headless::InputQuery::index, index)));
  };
  frontend->run();
  EXPECT_THAT(frontend->input_queries(), analogue(RETRO_DEVICE_INDEX_ANALOG_BUTTON));

  const auto ports = frontend->record().controllers;
  for (unsigned port = 0; port < ports.size(); ++port) {
    const auto device = std::find_if(ports[port].begin(), ports[port].end(), [](const auto& type) {
      return (type.device & RETRO_DEVICE_MASK) == RETRO_DEVICE_ANALOG;
    });
    ASSERT_NE(device, ports[port].end());
    frontend->set_port_device(port, device->device);
  }
  frontend->run();
  EXPECT_THAT(frontend->input_queries(), Not(analogue(RETRO_DEVICE_INDEX_ANALOG_BUTTON)));
  EXPECT_THAT(frontend->input_queries(), analogue(RETRO_DEVICE_INDEX_ANALOG_LEFT));
}

// A replay file is a list of answers, with nothing to say which query each belongs to.
TEST(Input, MakesTheSameQueriesWhateverIsHeld) {
  const auto frontend = test_card();
  frontend->run();
  const std::vector<headless::InputQuery> idle = frontend->input_queries();
  play(*frontend, "hold s shift pad.a pad.left\naxis pad.left_x 50%\nwait 1");
  EXPECT_TRUE(frontend->input_queries() == idle);
  EXPECT_EQ(frontend->input_polls(), 1U);
}

TEST(Input, TheTestCardShowsAKeyWhileItIsHeld) {
  const auto frontend = test_card();
  play(*frontend, "tap s");  // from now on the card names keys, and not buttons
  const headless::Hash idle = frontend->video_hash();
  play(*frontend, "hold s\nwait 5");
  EXPECT_NE(frontend->video_hash(), idle);
  play(*frontend, "release s\nwait 5");
  EXPECT_EQ(frontend->video_hash(), idle);
}

TEST(Memory, IsOneBlockOf32KiBThatNeverMoves) {
  const auto frontend = test_card();
  const headless::Memory ram = frontend->system_ram();
  EXPECT_EQ(ram.size(), 0x8000U);
  ASSERT_EQ(frontend->record().memory_map.size(), 1U);
  const retro_memory_descriptor block = frontend->record().memory_map[0];
  EXPECT_EQ(block.ptr, ram.begin());
  EXPECT_EQ(block.start, 0U);
  EXPECT_EQ(block.len, ram.size());
  EXPECT_TRUE(block.flags & RETRO_MEMDESC_SYSTEM_RAM);
  EXPECT_EQ(frontend->memory(RETRO_MEMORY_VIDEO_RAM).size(), 0U);

  const Data state = frontend->save_state();
  frontend->reset();
  ASSERT_TRUE(frontend->load_state(state));
  EXPECT_EQ(frontend->system_ram().begin(), ram.begin());
}

TEST(Memory, AWriteFromTheFrontendReachesThePicture) {
  const auto frontend = test_card();
  frontend->run(10);
  const headless::Hash before = frontend->video_hash();
  frontend->system_ram()[0x7C00 + 7 * 40 + 20] = 'X';
  frontend->run();
  EXPECT_NE(frontend->video_hash(), before);
}

TEST(Lifecycle, CallsWithNothingLoadedDoNothing) {
  const auto frontend = strict_rig();
  frontend->reset();
  frontend->set_port_device(99, RETRO_DEVICE_JOYPAD);
  frontend->call(frontend->api().run);
  EXPECT_EQ(frontend->video_refreshes(), 0U);
  EXPECT_EQ(frontend->system_ram().size(), 0U);
  EXPECT_THROW(frontend->save_state(), headless::CoreError);
  EXPECT_FALSE(frontend->load_state(test_card()->save_state()));
}

TEST(Lifecycle, AnOldFrontendWillDoIfItTakesThePixelFormat) {
  headless::Config bare;
  const auto full = test_card();
  const auto wanted = hash_frames(*full, 5);
  bare.refused = {RETRO_ENVIRONMENT_GET_LOG_INTERFACE,
                  RETRO_ENVIRONMENT_GET_INPUT_BITMASKS,
                  RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE,
                  RETRO_ENVIRONMENT_SET_MEMORY_MAPS,
                  RETRO_ENVIRONMENT_GET_CORE_OPTIONS_VERSION,
                  RETRO_ENVIRONMENT_GET_VFS_INTERFACE,
                  RETRO_ENVIRONMENT_GET_MESSAGE_INTERFACE_VERSION};
  EXPECT_TRUE(same_frames(hash_frames(*test_card(bare), 5), wanted));

  bare.refused = {RETRO_ENVIRONMENT_SET_PIXEL_FORMAT};
  const auto refusing = strict_rig(bare);
  EXPECT_FALSE(refusing->load_no_content());
  EXPECT_THAT(refusing->record().messages, Contains(HasSubstr("RGB565")));
}

TEST(Lifecycle, LoadingAgainStartsAfresh) {
  SKIP_WITHOUT_DISC(kAcornsoftDisc);
  SKIP_WITHOUT_DISC(kSuperiorDisc);
  const auto frontend = strict_rig_with(kAcornsoftDisc);
  const auto first = hash_frames(*frontend, 30);
  go_to_practice(*frontend);
  frontend->unload();
  EXPECT_EQ(frontend->system_ram().size(), 0U);

  ASSERT_TRUE(frontend->load(read_disc(kSuperiorDisc)));
  frontend->run(5);
  ASSERT_FALSE(frontend->load(noise(1000)));
  ASSERT_TRUE(frontend->load_no_content());
  frontend->run(5);
  ASSERT_TRUE(frontend->load(read_disc(kAcornsoftDisc)));
  EXPECT_TRUE(same_frames(hash_frames(*frontend, 30), first));
}

TEST(Lifecycle, ResetRestartsTheGame) {
  SKIP_WITHOUT_DISC(kAcornsoftDisc);
  const auto frontend = strict_rig_with(kAcornsoftDisc);
  // The wing settings are all that it keeps.
  go_to_practice(*frontend);
  frontend->reset();
  const auto first = hash_frames(*frontend, 30);
  go_to_practice(*frontend);
  start_engine(*frontend);
  frontend->run(20);
  frontend->reset();
  EXPECT_TRUE(same_frames(hash_frames(*frontend, 30), first));
}

TEST(Logging, ARaceMakesNoCallThatTheBuiltInOsLacks) {
  for (const char* disc : {kAcornsoftDisc, kFourTracksDisc, kSuperiorDisc, kRevsPlusDisc}) {
    SKIP_WITHOUT_DISC(disc);
    SCOPED_TRACE(disc);
    const auto frontend = strict_rig_with(disc, with_track("brands_hatch"));
    go_to_race(*frontend);
    EXPECT_THAT(frontend->record().log, Not(IsEmpty()));
    EXPECT_THAT(frontend->record().log,
                Each(Field(&headless::LogLine::level, testing::Lt(RETRO_LOG_WARN))));
  }
}

}  // namespace
}  // namespace stand_in::api_test
