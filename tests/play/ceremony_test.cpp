// The start, the sounds of events and the tune, and 120 frames a second, in a whole game.
#include <gtest/gtest.h>

#include <cmath>

#include "revs/race/live_scene.hpp"
#include "tests/stand_in/rig.hpp"
#include "tests/stand_in/twin.hpp"
#include "tests/support/content.hpp"

namespace stand_in::ceremony_test {
namespace {

std::unique_ptr<Rig> at_home(const Options& options = {},
                             const headless::Bytes& disc = Rig::read(superior_disc())) {
  headless::Config config = first_launch();
  config.options = options;
  config.audio_enabled = true;
  std::unique_ptr<Rig> rig = Rig::unloaded(config);
  rig->insert(disc);
  rig->play("wait 5");
  return rig;
}

/// The loudness of so many frames, in decibels below full scale.
double loudness(Rig& rig, int frames) {
  double sum = 1;
  std::size_t count = 0;
  for (int frame = 0; frame < frames; ++frame) {
    rig.run();
    for (const double sample : rig.audio()) sum += sample * sample;
    count += rig.audio().size();
  }
  return 10 * std::log10(sum / static_cast<double>(count) / (32768.0 * 32768));
}

bool is_playing(Rig& rig, revs::Cue cue) {
  const auto& cues = rig.twin().session.state().soundscape.jukebox().to().cues;
  return std::any_of(cues.begin(), cues.end(), [cue](const auto& each) { return each.cue == cue; });
}

TEST(Music, PlaysAtHomeUnlessItIsOffAndChangesNoState) {
  const auto on = at_home({{"revs_sound", "original"}});
  const auto off = at_home({{"revs_sound", "original"}, {"revs_music", "off"}});
  EXPECT_NEAR(loudness(*on, 120), -26, 5);
  EXPECT_LT(loudness(*off, 120), -80);
  EXPECT_TRUE(on->save_state() == off->save_state());
  on->choose("PRACTICE > START PRACTICE");
  on->play("wait 60");
  EXPECT_EQ(on->twin().session.state().soundscape.jukebox().to().tune_level, 0);
}

TEST(Cues, TheMenusTickAndThePauseMenuIsOtherwiseSilent) {
  const auto rig = at_home();
  rig->choose("PRACTICE > START PRACTICE");
  rig->play("wait 100; tap pad.start; wait 200");
  EXPECT_LT(loudness(*rig, 10), -80);
  rig->play("hold pad.down");
  EXPECT_GT(loudness(*rig, 4), -45);
  EXPECT_TRUE(is_playing(*rig, revs::Cue::kMove));
  rig->play("release all; tap pad.b");
  EXPECT_TRUE(is_playing(*rig, revs::Cue::kBack));
}

TEST(Cues, MarkTheLightsTheLapsAndTheFlag) {
  Rig rig(assisted(race({{"revs_laps", "2"}, {"revs_grid", "1"}, {"revs_class", "rookie"}})));
  std::string heard;
  rig.play("hold pad.b");
  std::array<revs::Jukebox::Playing, 4> before{};
  for (int frame = 0; frame < 4000 && rig[kLeaveTrackTimer] == 0; frame += 5) {
    rig.play("wait 5");
    const auto now = rig.twin().session.state().soundscape.jukebox().to().cues;
    for (std::size_t slot = 0; slot < now.size(); ++slot) {
      const bool is_new = now[slot].cue != before[slot].cue || now[slot].age < before[slot].age;
      if (now[slot].cue != revs::Cue::kNone && is_new)
        heard += "     RGl-LF"[static_cast<int>(now[slot].cue)];
    }
    before = now;
  }
  EXPECT_EQ(heard, "RRRGlLlF");
}

TEST(FrameRate, At120EveryFrameIsANewPictureAndButtonsRepeatAsAt60) {
  Rig rig(assisted(practice(
      {{"revs_refresh", "120"}, {"revs_view", "remastered"}, {"revs_resolution", "240"}})));
  rig.play("hold pad.b; wait 600");
  headless::Bytes before;
  for (int frame = 0; frame < 30; ++frame) {
    const headless::Bytes now = rig.look().rgb;
    EXPECT_FALSE(now == before) << frame;
    before = now;
  }
  const auto cursor_after_holding = [](int refresh) {
    const auto home = at_home({{"revs_refresh", std::to_string(refresh)}});
    home->play("hold pad.down; wait " + std::to_string(refresh / 2));
    return home->menu().chosen;
  };
  EXPECT_EQ(cursor_after_holding(120), cursor_after_holding(60));
}

/// The frames from the first press of the throttle to the green light.
int wait_on_grid(Rig& rig, const std::string& pads) {
  rig.wait_for_cockpit();
  rig.play("wait 30; hold " + pads);
  int frames = 0;
  for (; rig[kLights] >= 0x80 && frames < 2000; ++frames) rig.run();
  return frames;
}

TEST(Start, TheThrottleCutsTheWaitOnlyInARaceFromHome) {
  SKIP_WITHOUT_DISC("revs-acornsoft.ssd");
  const headless::Bytes disc = support::read_disc("revs-acornsoft.ssd");
  for (const char* view : {"remastered", "original"}) {
    const auto rig = at_home({{"revs_view", view}}, disc);
    rig->choose("QUICK RACE > START RACE");
    EXPECT_NEAR(wait_on_grid(*rig, "pad.b"), 240, 60) << "three seconds, and the starter's time";
  }
  const auto direct = at_home({{"revs_start", "race"}}, disc);
  EXPECT_GT(wait_on_grid(*direct, "pad.b"), 600);

  // The second player starts their engine and lets go, and the first one's throttle does the rest.
  const auto two = at_home({}, disc);
  two->choose("TWO PLAYERS > START RACE");
  two->play("wait 100; hold pad2.b; wait 200; release all");
  EXPECT_NEAR(wait_on_grid(*two, "pad.b"), 240, 60);
  two->play("wait 30");
  const revs::Race& race = two->twin().session.race();
  EXPECT_NEAR(revs::live_scene(race, 0).tick.timing.clock.count,
              revs::live_scene(race, 1).tick.timing.clock.count, 9);
}

}  // namespace
}  // namespace stand_in::ceremony_test
