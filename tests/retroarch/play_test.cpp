#include <gmock/gmock.h>

#include "tests/retroarch/rig.hpp"
#include "tests/support/content.hpp"
#include "tests/support/made_up_game.hpp"
#include "tools/headless/frontend/files.hpp"

namespace retroarch {
namespace {

class RetroArch : public Rig {
 protected:
  // Whatever form `content` gives the disc, it must start as the plain image does.
  void expect_first_menu(const std::string& content) {
    ASSERT_TRUE(frontend.load_file(support::disc_path(kOneTrackDisc).string()));
    replay.record(frontend, "wait 50 \n expect &7E85 == 129");
    EXPECT_TRUE(same_picture(play(content, replay), frontend.picture()));
  }

  headless::Frontend frontend{REVS_CORE, host.headless_config()};
  Replay replay;
};

TEST_F(RetroArch, ShowsTheBuiltInScreenWithNoContent) {
  ASSERT_TRUE(frontend.load_no_content());
  replay.record(frontend, "wait 50");
  EXPECT_TRUE(same_picture(play("", replay), frontend.picture()));
}

TEST_F(RetroArch, LoadsAPlainDisc) {
  SKIP_WITHOUT_DISC(kOneTrackDisc);
  expect_first_menu(support::disc_path(kOneTrackDisc).string());
}

TEST_F(RetroArch, LoadsADoubleSidedDiscNamedInCapitals) {
  SKIP_WITHOUT_DISC(kOneTrackDisc);
  const std::string path = scratch("GEOFF'S REVS.DSD");
  headless::write_file(path, support::interleave(support::read_disc(kOneTrackDisc), {}));
  expect_first_menu(path);
}

TEST_F(RetroArch, LoadsADiscFromAZip) {
  SKIP_WITHOUT_DISC(kOneTrackDisc);
  expect_first_menu(zip(support::disc_path(kOneTrackDisc).string()));
}

using SlowRetroArch = RetroArch;

// A new maximum size or frame rate makes RetroArch restart its drivers in the middle of a frame.
TEST_F(SlowRetroArch, FollowsChangesOfRatioViewResolutionAndFrameRate) {
  SKIP_WITHOUT_DISC(kOneTrackDisc);
  const std::string disc = support::disc_path(kOneTrackDisc).string();
  const std::vector<std::pair<std::string, std::string>> changes = {
      {"revs_aspect", "32:9"}, {"revs_resolution", "1080"}, {"revs_view", "original"},
      {"revs_refresh", "60"},  {"revs_view", "enhanced"},   {"revs_resolution", "240"},
      {"revs_aspect", "4:3"}};
  constexpr int kFirst = 40;
  constexpr int kGap = 3;
  frontend.set_option("revs_start", host.options["revs_start"] = "practice");
  ASSERT_TRUE(frontend.load_file(disc));
  frontend.run(kFirst);

  int last = kFirst;
  for (const auto& [key, value] : changes) {
    SCOPED_TRACE(testing::Message() << key << '=' << value);
    last += kGap;
    for (int frame = kFirst, i = 0; frame < last; frame += kGap, ++i)
      host.cue(frame, "option " + changes[i].first + " " + changes[i].second);
    host.finish(last - 1);
    run(disc);
    frontend.set_option(key, value);
    frontend.run(kGap);
    EXPECT_TRUE(same_picture(host.screenshot(), frontend.picture()));
  }
  EXPECT_THAT(host.trace().events, testing::Contains("av_info 60"));
}

// The state says which disc is in the drive. The ROMs only wait, so the picture is black.
TEST_F(RetroArch, ChangesToTheNextDiscOfAPlaylist) {
  for (const char* name : support::kAcornRomNames)
    headless::write_file(host.path("system/revs/") + name, support::made_up_rom());
  for (const std::string name : {"ONE", "TWO"})
    headless::write_file(scratch(name + ".ssd"), support::build_side({{name, {1}}}));
  headless::write_text(scratch("set.m3u"), "ONE.ssd\r\nTWO.ssd\r\n");
  host.cue(10, "hold");
  for (const std::string command : {"DISK_EJECT_TOGGLE", "DISK_NEXT", "DISK_EJECT_TOGGLE"}) {
    host.cue(10, "command " + command);
    host.cue(10, "idle 10");
  }
  host.tap(10, RETRO_DEVICE_ID_JOYPAD_L3, 1);
  host.finish(20);
  run(scratch("set.m3u"));

  ASSERT_TRUE(frontend.load_file(scratch("set.m3u")));
  ASSERT_TRUE(repeats(frontend, host.trace(), 1, 10));
  const headless::Bytes with_the_first = frontend.save_state();
  EXPECT_FALSE(repeats(frontend, host.trace(), 11, 20));
  ASSERT_TRUE(frontend.load_state(with_the_first));
  const auto discs = frontend.record().disk_control.value();
  frontend.call(discs.set_eject_state, true);
  frontend.call(discs.set_image_index, 1U);
  frontend.call(discs.set_eject_state, false);
  EXPECT_TRUE(repeats(frontend, host.trace(), 11, 20));
}

class RetroArchDisc : public RetroArch, public testing::WithParamInterface<std::string> {};

// The scripts check the game's memory at each stage, and end once the car is moving.
TEST_P(RetroArchDisc, GoesThroughQualifyingToARaceByKeyboard) {
  const std::string name = "revs-" + GetParam() + ".ssd";
  SKIP_WITHOUT_DISC(name);
  const std::string disc = support::disc_path(name).string();
  ASSERT_TRUE(frontend.load_file(disc));

  if (name != kOneTrackDisc) replay.record_file(frontend, "first_track");
  replay.record_file(frontend, "qualify");
  EXPECT_TRUE(same_picture(play(disc, replay), frontend.picture()));

  replay.record_file(frontend, "join_race");
  EXPECT_TRUE(same_picture(play(disc, replay), frontend.picture()));

  replay.record_file(frontend, "drive_off");
  EXPECT_THAT(frontend.audio(), testing::Contains(testing::Gt(500)));
  EXPECT_TRUE(same_picture(play(disc, replay), frontend.picture()));
}

INSTANTIATE_TEST_SUITE_P(Rebuilt, RetroArchDisc,
                         testing::Values("acornsoft", "4tracks", "superior", "plus"),
                         [](const auto& disc) { return disc.param; });

}  // namespace
}  // namespace retroarch
