// Settings that are changed in the core's own menus, as a frontend sees them.
#include <gmock/gmock.h>

#include "tests/play/saved.hpp"
#include "tools/headless/frontend/rollback.hpp"
#include "tools/headless/script/player.hpp"

namespace stand_in::settings_test {
namespace {

/// With the core's own defaults for all but these options and a small picture.
std::unique_ptr<Rig> at_home(const Options& options = {}, const headless::Bytes& save_ram = {}) {
  headless::Config config = first_launch();
  config.options = options;
  config.options.insert({{"revs_resolution", "240"}, {"revs_detail", "low"}});
  auto rig = Rig::unloaded(config);
  rig->insert();
  rig->load_save_ram(save_ram);
  return rig;
}

/// Goes from Home, and back to it.
void change(Rig& rig, const std::string& path, const std::string& value) {
  rig.set(path, value);
  rig.back_out();
}

std::string value(const Rig& rig, const char* key) { return rig.options().value(key); }

headless::Picture picture_of_race(Rig& rig) {
  rig.choose("QUICK RACE > START RACE");
  rig.run(40);
  return rig.look();
}

TEST(Settings, ARaceFromHomeLooksRemasteredAndChangesNoOption) {
  const auto fresh = at_home();
  const auto told = at_home({{"revs_view", "remastered"},
                             {"revs_camera", "chase"},
                             {"revs_line", "corners"},
                             {"revs_sound", "remastered"}});
  EXPECT_TRUE(picture_of_race(*fresh) == picture_of_race(*told));
  EXPECT_EQ(fresh->audio(), told->audio());
  EXPECT_EQ(picture_of_race(*at_home({{"revs_view", "original"}})).width, 480U);
  fresh->run(70);
  EXPECT_EQ(fresh->record().calls[RETRO_ENVIRONMENT_SET_VARIABLE], 0U);
}

TEST(Settings, GoToTheFrontendsOptions) {
  const auto rig = at_home();
  change(*rig, "QUICK RACE > LEVEL", "Club");
  change(*rig, "SETTINGS > VIEW > CAMERA", "Nose");
  EXPECT_EQ(value(*rig, "revs_aids"), "stability");
  EXPECT_EQ(value(*rig, "revs_gearbox"), "automatic");
  EXPECT_EQ(value(*rig, "revs_laps"), "3");
  EXPECT_EQ(value(*rig, "revs_camera"), "nose");
  EXPECT_EQ(value(*rig, "revs_view"), "remastered");
}

TEST(Settings, AreNotLostByQuittingWhileARollbackCouldUndoThem) {
  const auto rig = at_home();
  rig->config().savestate_context = RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE;
  rig->save_state();
  change(*rig, "QUICK RACE > LEVEL", "Club");
  ASSERT_EQ(value(*rig, "revs_aids"), "full");
  rig->unload();
  EXPECT_EQ(value(*rig, "revs_aids"), "stability");
}

TEST(Settings, GoToTheSaveRamIfTheFrontendRefusesUntilItsOwnValueChanges) {
  const auto first = at_home();
  first->config().refused = {RETRO_ENVIRONMENT_SET_VARIABLE};
  change(*first, "QUICK RACE > LAPS", "2");
  change(*first, "SETTINGS > VIEW > CAMERA", "Nose");
  EXPECT_EQ(value(*first, "revs_laps"), "3");

  const auto again = at_home({}, first->save_ram().bytes());
  const auto told = at_home({{"revs_camera", "nose"}, {"revs_laps", "2"}});
  EXPECT_TRUE(picture_of_race(*again) == picture_of_race(*told));
  EXPECT_EQ((*again)[kRaceLaps], 2);
  again->reset();
  picture_of_race(*again);
  EXPECT_EQ((*again)[kRaceLaps], 2);

  const auto overruled = at_home({{"revs_laps", "10"}}, first->save_ram().bytes());
  picture_of_race(*overruled);
  EXPECT_EQ((*overruled)[kRaceLaps], 10);
}

TEST(Settings, OutlastAFrontendThatAcceptsAndThenForgetsThem) {
  const auto first = at_home();
  change(*first, "QUICK RACE > LEVEL", "1985");
  change(*first, "SETTINGS > VIEW > VIEW", "Enhanced");
  ASSERT_EQ(value(*first, "revs_gearbox"), "manual");
  headless::Bytes file = first->save_ram().bytes();
  for (int launch = 0; launch < 2; ++launch) {
    const auto next = at_home({}, file);
    EXPECT_GT(count_pixels(picture_of_race(*next), kGreen), 1000);
    next->play("hold pad.b; wait 50");
    EXPECT_EQ((*next)[kGear], 1) << "the gearbox is manual";
    EXPECT_EQ((*next)[kRaceLaps], 3);
    EXPECT_EQ(value(*next, "revs_gearbox"), "manual") << "the frontend is told again";
    file = next->save_ram().bytes();
  }
}

TEST(Settings, WhereToStartIsKeptInTheSaveRamToo) {
  Rig first;
  first.config().refused = {RETRO_ENVIRONMENT_SET_VARIABLE};
  first.tap("pad.x");
  first.set("SETTINGS > START AT", "Home");
  Rig next;
  next.load_save_ram(first.save_ram().bytes());
  headless::roll_back(next, 2);
  next.tap("pad.a pad.a");
  next.wait_for_cockpit();
  EXPECT_GE(next[kRacing], 0x80);
}

TEST(Settings, ALoadedStateKeepsItsOwnAndChangesNoOption) {
  const auto other = at_home();
  change(*other, "QUICK RACE > LEVEL", "Club");
  change(*other, "SETTINGS > SCREEN AND SOUND > SHAPE", "21:9");
  const auto rig = at_home();
  ASSERT_TRUE(rig->load_state(other->save_state()));
  rig->run(70);
  other->run(70);
  EXPECT_TRUE(rig->save_state() == other->save_state());
  EXPECT_EQ(rig->record().calls[RETRO_ENVIRONMENT_SET_VARIABLE], 0U);
  EXPECT_EQ(rig->look().width, 426U);
  EXPECT_EQ(other->look().width, 560U);
}

// The guest has other picture options, and is rolled back with stray input before every frame.
TEST(Settings, KeepNetplayInStepAndLeaveAGuestsOptionsAlone) {
  const auto host = at_home();
  const auto twin = at_home();
  const auto guest = at_home({{"revs_camera", "nose"}, {"revs_aspect", "4:3"}});
  const auto play = [&](const std::string& script) {
    for (headless::Player player(*host, parse(script)); player.prepare_frame();) {
      for (Rig* rolled : {twin.get(), guest.get()}) {
        headless::roll_back(*rolled, 2);
        rolled->input() = host->input();
      }
      ASSERT_TRUE(host->look() == twin->look()) << host->frame();
      guest->run();
      ASSERT_EQ(guest->state_hash(), host->state_hash()) << host->frame();
    }
  };
  const auto choose_and_leave = [&](std::initializer_list<const char*> labels) {
    for (const char* label : labels) {
      for (int step = 0; step < 7 && host->menu().chosen != label; ++step)
        play("tap pad.down for 1 gap 1");
      play("tap pad.a for 1 gap 1");
    }
    play("tap pad.b for 1 gap 1; tap pad.b for 1 gap 1");
  };
  choose_and_leave({"QUICK RACE", "LEVEL"});
  choose_and_leave({"SETTINGS", "VIEW", "CAMERA"});
  choose_and_leave({"SETTINGS", "SCREEN AND SOUND", "SHAPE"});
  play("wait " + std::to_string(kFramesToKeep));
  EXPECT_EQ(value(*host, "revs_aspect"), "21:9");
  EXPECT_EQ(guest->look().width, 360U);
  EXPECT_EQ(guest->record().calls[RETRO_ENVIRONMENT_SET_VARIABLE], 0U);
  EXPECT_THAT(guest->save_ram().bytes(), testing::Each(0));
}

}  // namespace
}  // namespace stand_in::settings_test
