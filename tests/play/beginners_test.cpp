// What a beginner is given: slower rivals, short races, hints and aids.
#include <gmock/gmock.h>

#include "tests/play/reading.hpp"
#include "tests/stand_in/rig.hpp"
#include "tools/headless/frontend/rollback.hpp"

namespace stand_in::beginners_test {
namespace {

TEST(RookieClass, HasALowerBaseSpeedThanANovices) {
  const auto base_speed = [](const char* race_class) {
    Rig rig(race({{"revs_class", race_class}}));
    rig.wait_for_cockpit();
    return rig[kBaseSpeed];
  };
  EXPECT_EQ(base_speed("novice"), 120);
  EXPECT_EQ(base_speed("rookie"), 120 * 76 / 100);
  EXPECT_EQ(base_speed("amateur"), 128);
}

TEST(ShortRace, HasAsManyLapsAsTheOptionSays) {
  for (const int laps : {1, 2, 3}) {
    Rig rig(race({{"revs_laps", std::to_string(laps)}}));
    rig.wait_for_cockpit();
    EXPECT_EQ(rig[kRaceLaps], laps);
  }
}

TEST(Hints, AreOneCaptionInEitherWideViewAndChangeNoState) {
  for (const char* view : {"enhanced", "remastered"}) {
    Rig rig(readable(practice({{"revs_view", view}})));
    Rig off(readable(practice({{"revs_view", view}, {"revs_hints", "off"}})));
    for (Rig* each : {&rig, &off}) each->run(350);
    EXPECT_TRUE(says(rig, "Hold the throttle, B or R2, to start")) << view;
    EXPECT_FALSE(says(off, "Hold the throttle")) << view;
    EXPECT_EQ(rig.save_state(), off.save_state());
    rig.play("hold pad.b; wait 300");
    EXPECT_TRUE(says(rig, "In neutral")) << view;
    EXPECT_THAT(rig.record().messages, testing::IsEmpty());
  }
}

TEST(Hints, WaitBeforeTheyShowInAnyView) {
  for (const char* view : {"original", "enhanced", "remastered"}) {
    const auto picture = [view](const char* hints, int frames) {
      Rig rig(practice({{"revs_view", view}, {"revs_hints", hints}}));
      rig.run(frames);
      return rig.look().rgb;
    };
    EXPECT_TRUE(picture("on", 80) == picture("off", 80)) << view;
    EXPECT_FALSE(picture("on", 300) == picture("off", 300)) << view;
  }
}

TEST(AidLamps, LightInBothWideViewsWhileAnAidActs) {
  constexpr auto kLit = static_cast<Colour>(0x39DB6B);
  constexpr Area kLamps = {0, 20, 20, 45};
  for (const char* view : {"enhanced", "remastered"}) {
    Rig rig(practice({{"revs_view", view}, {"revs_aids", "full"}, {"revs_gearbox", "automatic"}}));
    rig.play("wait 100");
    EXPECT_EQ(count_pixels(rig.look(), kLit, kLamps), 0) << view;
    rig.play("hold pad.b pad.left; wait 150");
    EXPECT_GT(count_pixels(rig.look(), kLit, kLamps), 400) << view;
  }
}

TEST(Aids, AreInTheStateForEachOfTwoPlayers) {
  const Options options = race({{"revs_players", "2"},
                                {"revs_aids", "full"},
                                {"revs_aids_2", "braking"},
                                {"revs_gearbox", "automatic"},
                                {"revs_gearbox_2", "automatic"}});
  Rig straight(options);
  Rig rolled(options);
  for (Rig* rig : {&straight, &rolled}) rig->play("hold pad.b pad2.b pad2.left; wait 200");
  Rig guest(Options{{"revs_track", "brands_hatch"}});
  guest.run(60);
  ASSERT_TRUE(guest.load_state(straight.save_state()));
  guest.play("hold pad.b pad2.b pad2.left");
  int top_speed = 0;
  for (int frame = 0; frame < 300; ++frame) {
    top_speed = std::max(top_speed, straight[kSpeed]);
    headless::roll_back(rolled, 2);
    for (Rig* rig : {&straight, &rolled, &guest}) rig->run();
  }
  EXPECT_GT(top_speed, 10);
  EXPECT_EQ(rolled.save_state(), straight.save_state());
  EXPECT_EQ(guest.save_state(), straight.save_state());
}

}  // namespace
}  // namespace stand_in::beginners_test
