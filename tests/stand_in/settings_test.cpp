// Settings that are changed in the core's own menus, as a frontend sees them.
#include <gmock/gmock.h>

#include "tests/stand_in/rig.hpp"
#include "tools/headless/frontend/rollback.hpp"
#include "tools/headless/script/player.hpp"

namespace stand_in::settings_test {
namespace {

Options at_home(Options options = {}) {
  options.insert({{"revs_start", "home"}, {"revs_resolution", "240"}, {"revs_detail", "low"}});
  return options;
}

// From Home, and back to it.
constexpr const char* kChooseClub = "pad.a pad.down pad.down pad.right pad.b";
constexpr const char* kChooseNextCamera =
    "pad.up pad.up pad.a pad.down pad.down pad.a pad.down pad.right pad.b pad.b pad.down pad.down";
constexpr const char* kChooseNextShape =
    "pad.up pad.up pad.a pad.down pad.down pad.down pad.a pad.down pad.down pad.right";

std::string value(const Rig& rig, const char* key) { return rig.options().value(key); }

headless::Picture picture_of_race(Rig& rig) {
  rig.tap("pad.a pad.a");
  rig.run(40);
  return rig.look();
}

TEST(Settings, ARaceFromHomeLooksRemasteredAndChangesNoOption) {
  Rig fresh(at_home());
  Rig told(at_home({{"revs_view", "remastered"},
                    {"revs_camera", "chase"},
                    {"revs_line", "corners"},
                    {"revs_sound", "remastered"}}));
  Rig original(at_home({{"revs_view", "original"}}));
  EXPECT_TRUE(picture_of_race(fresh) == picture_of_race(told));
  EXPECT_EQ(fresh.audio(), told.audio());
  EXPECT_EQ(picture_of_race(original).width, 480U);
  fresh.run(70);
  EXPECT_EQ(fresh.record().calls[RETRO_ENVIRONMENT_SET_VARIABLE], 0U);
}

TEST(Settings, GoToTheFrontendsOptions) {
  Rig rig(at_home());
  rig.tap(kChooseClub);
  rig.tap(kChooseNextCamera);
  rig.run(60);
  EXPECT_EQ(value(rig, "revs_aids"), "stability");
  EXPECT_EQ(value(rig, "revs_gearbox"), "automatic");
  EXPECT_EQ(value(rig, "revs_laps"), "3");
  EXPECT_EQ(value(rig, "revs_camera"), "nose") << "one on from Home's own default";
  EXPECT_EQ(value(rig, "revs_view"), "enhanced");
}

TEST(Settings, AreNotLostByQuittingAtOnce) {
  Rig rig(at_home());
  rig.tap(kChooseClub);
  rig.unload();
  EXPECT_EQ(value(rig, "revs_aids"), "stability");
}

TEST(Settings, GoToTheSaveRamIfTheFrontendRefusesUntilItsOwnValueChanges) {
  Rig first(at_home());
  first.config().refused = {RETRO_ENVIRONMENT_SET_VARIABLE};
  first.tap("pad.a pad.up pad.up pad.left pad.b");  // two laps
  first.tap(kChooseNextCamera);
  first.run(60);
  EXPECT_EQ(value(first, "revs_laps"), "5");

  const auto reloaded = [&](const Options& options) {
    auto rig = std::make_unique<Rig>(at_home(options));
    rig->load_save_ram(first.save_ram().bytes());
    return rig;
  };
  const auto again = reloaded({});
  Rig told(at_home({{"revs_camera", "nose"}, {"revs_laps", "2"}}));
  EXPECT_TRUE(picture_of_race(*again) == picture_of_race(told));
  EXPECT_EQ((*again)[kRaceLaps], 2);
  again->reset();
  picture_of_race(*again);
  EXPECT_EQ((*again)[kRaceLaps], 2);

  const auto overruled = reloaded({{"revs_laps", "10"}});
  picture_of_race(*overruled);
  EXPECT_EQ((*overruled)[kRaceLaps], 10);
}

TEST(Settings, AChoiceOfTheUsualValueOutranksHomesDefaultNextTime) {
  Rig first(at_home());
  first.tap("pad.a pad.down pad.down pad.left pad.b");                // 1985
  first.tap("pad.up pad.up pad.a pad.down pad.down pad.a pad.left");  // the enhanced view
  first.run(60);
  Rig next(at_home({{"revs_laps", "3"}}));
  next.load_save_ram(first.save_ram().bytes());
  EXPECT_GT(count_pixels(picture_of_race(next), kGreen), 1000);
  next.play("hold pad.b; wait 50");
  EXPECT_EQ(next[kGear], 1) << "the gearbox is manual";
}

TEST(Settings, WhereToStartIsKeptInTheSaveRamToo) {
  Rig first;
  first.config().refused = {RETRO_ENVIRONMENT_SET_VARIABLE};
  first.tap("pad.x pad.up pad.up pad.a pad.up pad.left");
  first.run(60);
  Rig next;
  next.load_save_ram(first.save_ram().bytes());
  headless::roll_back(next, 2);
  next.tap("pad.a pad.a");
  next.wait_for_cockpit();
  EXPECT_GE(next[kRacing], 0x80);
}

TEST(Settings, ALoadedStateKeepsItsOwnAndChangesNoOption) {
  Rig other(at_home());
  other.tap(kChooseClub);
  other.tap(kChooseNextShape);
  Rig rig(at_home());
  ASSERT_TRUE(rig.load_state(other.save_state()));
  rig.run(70);
  other.run(70);
  EXPECT_TRUE(rig.save_state() == other.save_state());
  EXPECT_EQ(rig.record().calls[RETRO_ENVIRONMENT_SET_VARIABLE], 0U);
  EXPECT_EQ(rig.look().width, 426U);
  EXPECT_EQ(other.look().width, 560U);
}

// The guest has other picture options, and is rolled back with stray input before every frame.
TEST(Settings, KeepNetplayInStepAndLeaveAGuestsOptionsAlone) {
  Rig host(at_home());
  Rig twin(at_home());
  Rig guest(at_home({{"revs_camera", "nose"}, {"revs_aspect", "4:3"}}));
  std::string script;
  for (const std::string taps : {kChooseClub, kChooseNextCamera, kChooseNextShape}) {
    std::istringstream words(taps);
    for (std::string word; words >> word;) script += "tap " + word + " for 1 gap 1;";
  }
  headless::Player player(host, parse(script + "wait 65"));
  while (player.prepare_frame()) {
    for (Rig* rolled : {&twin, &guest}) {
      headless::roll_back(*rolled, 2);
      rolled->input() = host.input();
    }
    ASSERT_TRUE(host.look() == twin.look()) << host.frame();
    guest.run();
    ASSERT_EQ(guest.state_hash(), host.state_hash()) << host.frame();
  }
  EXPECT_EQ(guest.look().width, 360U);
  EXPECT_EQ(guest.record().calls[RETRO_ENVIRONMENT_SET_VARIABLE], 0U);
  EXPECT_THAT(guest.save_ram().bytes(), testing::Each(0));
}

}  // namespace
}  // namespace stand_in::settings_test
