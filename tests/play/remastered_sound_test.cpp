// The remastered sound, as it reaches the frontend.
#include <gtest/gtest.h>

#include "tests/stand_in/rig.hpp"
#include "tests/support/spectrum.hpp"
#include "tools/headless/frontend/rollback.hpp"

namespace stand_in::remastered_sound_test {
namespace {

using support::Channel;
using support::loudness;
using support::peak;

Options remastered(Options options) {
  options.insert({"revs_sound", "remastered"});
  return options;
}

/// Left and right.
std::array<Channel, 2> listen(Rig& rig, int frames) {
  headless::Samples all;
  rig.config().audio_enabled = true;
  while (frames-- > 0) {
    rig.run();
    all.insert(all.end(), rig.audio().begin(), rig.audio().end());
  }
  return {support::channel_of(all, 0), support::channel_of(all, 1)};
}

struct SoundScenario {
  const char* name;
  Options options;
  const char* script;
  bool has_disc = true;
};

void PrintTo(const SoundScenario& moment, std::ostream* out) { *out << moment.name; }

class RemasteredSoundStates : public testing::TestWithParam<SoundScenario> {
 protected:
  static headless::Bytes disc() {
    return GetParam().has_disc ? Rig::read(superior_disc()) : headless::Bytes{};
  }

  RemasteredSoundStates() { straight.play(GetParam().script); }

  const Options options = remastered(GetParam().options);
  Rig straight{options, disc()};
};

TEST_P(RemasteredSoundStates, SoundTheSameAfterALoadRollbackOrDiscardedFrames) {
  Rig loaded(options, disc());
  ASSERT_TRUE(loaded.load_state(straight.save_state()));
  loaded.input() = straight.input();
  double loudest = 0;
  for (int frame = 0; frame < 40; ++frame) {
    const auto expected = listen(straight, 1);
    loudest = std::max(loudest, peak(expected[0]));
    if (frame % 2 == 1) headless::roll_back(loaded, 3);
    if (frame % 10 < 7) {
      ASSERT_TRUE(listen(loaded, 1) == expected) << frame;
    } else {
      loaded.config().audio_enabled = false;
      loaded.run();
    }
  }
  EXPECT_GT(loudest, 500);
}

TEST_P(RemasteredSoundStates, DoNotDependOnTheOption) {
  Rig original(GetParam().options, disc());
  original.play(GetParam().script);
  EXPECT_FALSE(listen(original, 5) == listen(straight, 5));
  EXPECT_TRUE(original.save_state() == straight.save_state());
}

INSTANTIATE_TEST_SUITE_P(
    StandIn, RemasteredSoundStates,
    testing::Values(
        SoundScenario{"Race", assisted(race()), "hold pad.b; wait 400"},
        SoundScenario{"RaceAt60Hz",
                      assisted(race({{"revs_refresh", "60"}, {"revs_pace", "original"}})),
                      "hold pad.b; wait 400"},
        SoundScenario{"Crash", practice({{"revs_gearbox", "automatic"}}),
                      "hold pad.b; wait until &0B07 != 0; wait 2"},
        SoundScenario{"Pausing", assisted(practice()),
                      "hold pad.b; wait 200; hold pad.start; wait 1"},
        SoundScenario{"TwoPlayers", assisted(race({{"revs_players", "2"}})),
                      "hold pad.b pad2.b; wait 400"},
        SoundScenario{"Demonstration", {{"revs_view", "remastered"}}, "wait 50", false}),
    testing::PrintToStringParamName());

TEST(RemasteredSound, FollowsTheGamesRevsInAnyViewAtEitherRateAndPace) {
  for (const Options& options : {Options{{"revs_view", "original"}},
                                 Options{{"revs_refresh", "60"}, {"revs_pace", "original"}}}) {
    Rig rig(remastered(practice(options)));
    rig.wait_for_cockpit();
    for (const char* script : {"tap pad.a for 20; wait 100", "hold pad.b; wait 150"}) {
      rig.play(script);
      const support::Spectrum spectrum(listen(rig, 21)[0]);
      EXPECT_NEAR(spectrum.strongest(20, 3.8 * rig[kRevs]), 2 * rig[kRevs], 1) << script;
    }
  }
}

TEST(RemasteredSound, ObeysTheVolume) {
  const auto level = [](const char* volume) {
    Rig rig(remastered(practice({{"revs_volume", volume}})));
    rig.play("hold pad.b; wait 150");
    return loudness(listen(rig, 5)[0]);
  };
  EXPECT_NEAR(level("50") / level("100"), 0.5, 0.01);
  EXPECT_EQ(level("0"), 0);
}

TEST(RemasteredSound, FadesAtAPauseAndStopsAtAReset) {
  Rig rig(remastered(practice()));
  rig.play("hold pad.b; wait 150");
  const double running = loudness(listen(rig, 5)[0]);
  rig.play("hold pad.start");
  EXPECT_GT(loudness(listen(rig, 1)[0]), running / 2);
  EXPECT_LT(loudness(listen(rig, 2)[0]), running / 2);
  EXPECT_EQ(peak(listen(rig, 5)[0]), 0);
  rig.play("release all; wait 2; tap pad.start; hold pad.b; wait 50");
  EXPECT_GT(loudness(listen(rig, 5)[0]), running / 2);

  // A reset must leave the same state whatever came before, so it cannot fade.
  rig.reset();
  rig.play("release all");
  EXPECT_EQ(peak(listen(rig, 1)[0]), 0);
}

TEST(RemasteredSound, ACrashIsLoudAndThenOnlyTheCrowdIsHeard) {
  Rig rig(remastered(practice({{"revs_gearbox", "automatic"}})));
  rig.play("hold pad.b; wait until &0B07 != 0; release all");
  EXPECT_GT(peak(listen(rig, 5)[0]), 12000);
  listen(rig, 60);
  using revs::SoundMix;
  auto levels = rig.twin().session.state().soundscape.cockpit(0).listener.frame().to.mix.levels;
  levels[SoundMix::kCrowd] = 0;
  EXPECT_EQ(levels, decltype(levels){});
  EXPECT_LT(peak(listen(rig, 2)[0]), 12000 / 3);
}

TEST(RemasteredSound, EachOfTwoPlayersHearsTheirOwnCarAndTheOther) {
  const auto hear = [](const char* watch) {
    Rig rig(remastered(practice({{"revs_players", "2"}, {"revs_watch", watch}})));
    rig.play("wait 150; hold pad2.b; wait 150");
    const auto [left, right] = listen(rig, 10);
    return std::array{loudness(left), loudness(right)};
  };
  const auto own = hear("2");
  const auto other = hear("1");
  const auto split = hear("split");
  EXPECT_NEAR(split[1] / split[0], 2, 0.2);
  EXPECT_GT(other[0] + other[1], 300);
  EXPECT_LT(other[0] + other[1], (own[0] + own[1]) * 0.7);
}

TEST(RemasteredSound, TheDemonstrationIsQuietAndGoesWithItsPicture) {
  Rig seen(remastered({{"revs_view", "remastered"}}), {});
  EXPECT_NEAR(loudness(listen(seen, 100)[0]), 800, 600);
  Rig card(remastered({}), {});
  EXPECT_EQ(peak(listen(card, 20)[0]), 0);
}

}  // namespace
}  // namespace stand_in::remastered_sound_test
