// Each of strict mode's checks can fail.
#include "tests/headless/fixture.hpp"

namespace headless {
namespace {

using testing::HasSubstr;

TEST(StrictMode, CatchesACoreThatHandsOverItsStack) {
  Config config;
  config.strict = Strict::kCurrent;
  Frontend frontend(FAKE_CORE, config);
  EXPECT_THAT([&] { return frontend.load_no_content(); }, testing::Throws<CoreError>());
}

TEST(StrictMode, FollowsPointersInsideWhatIsHandedOver) {
  std::string text = "Hello";
  const retro_message message = {text.c_str(), 1};
  StrictChecks checks;
  EXPECT_EQ(checks.note_call(RETRO_ENVIRONMENT_SET_MESSAGE, &message, true, 0), "");
  EXPECT_EQ(checks.use_pointers(false), "");
  text[4] = '!';
  EXPECT_THAT(checks.use_pointers(true), HasSubstr("call 6 did not outlive"));
}

TEST(StrictMode, AllowsARefusedCallNowAndThenButNotOnEveryFrame) {
  StrictChecks checks;
  const auto refuse = [&checks](std::uint64_t frame) {
    return checks.note_call(RETRO_ENVIRONMENT_GET_INPUT_BITMASKS, nullptr, false, frame);
  };
  for (std::uint64_t frame = 2; frame < 100; frame += 2) EXPECT_EQ(refuse(frame), "");
  for (std::uint64_t frame = 100; frame < 110; ++frame) EXPECT_EQ(refuse(frame), "");
  EXPECT_THAT(refuse(110), HasSubstr("call 51 on every frame"));
}

TEST(StrictMode, WantsTheVfsAskedForFirstAndOptionsInAFormWithOneMeaning) {
  StrictChecks checks;
  checks.note_call(RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY, nullptr, true, 0);
  EXPECT_THAT(checks.note_call(RETRO_ENVIRONMENT_GET_VFS_INTERFACE, nullptr, true, 0),
              HasSubstr("before it asked for the VFS"));
  EXPECT_THAT(checks.note_call(RETRO_ENVIRONMENT_SET_CORE_OPTIONS, nullptr, true, 0),
              HasSubstr("SET_CORE_OPTIONS_INTL"));
}

TEST(StrictMode, AnOldVfsHasNoFolders) {
  EXPECT_EXIT(host_vfs_without_folders()->opendir(".", false), testing::ExitedWithCode(3),
              "version 3 of the VFS");
}

TEST(StrictMode, ACallAfterTheFrontendHasGoneEndsTheProcess) {
  const auto call_late = [] {
    void (*unload)() = nullptr;
    {
      FakeFrontend frontend;
      unload = frontend.api().unload_game;  // which logs
      frontend.abandon();
    }
    unload();
  };
  EXPECT_EXIT(call_late(), testing::ExitedWithCode(3), "as the process was exiting");
}

}  // namespace
}  // namespace headless
