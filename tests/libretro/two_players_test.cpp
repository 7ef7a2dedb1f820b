// Two players, through the real ABI.
#include <gtest/gtest.h>

#include <cmath>

#include "tests/support/core_rig.hpp"
#include "tools/headless/frontend/rollback.hpp"

namespace {

std::unique_ptr<headless::Frontend> two_on_the_grid(
    std::map<std::string, std::string> options = {}) {
  options.insert({{"revs_view", "enhanced"},
                  {"revs_pace", "steady"},
                  {"revs_start", "race"},
                  {"revs_players", "2"},
                  {"revs_gearbox", "automatic"},
                  {"revs_gearbox_2", "automatic"}});
  headless::Config config;
  config.options = options;
  auto frontend = support::load_disc(support::kAcornsoftDisc, config);
  support::play_unwatched(*frontend, "wait 60");
  return frontend;
}

/// Left over right, in power, with only one player's engine running.
double balance(const std::string& pad) {
  const auto frontend = two_on_the_grid();
  support::play_unwatched(*frontend, "hold " + pad + ".b \n wait 250");
  std::array<double, 2> power{};
  for (int frame = 0; frame < 25; ++frame) {
    frontend->run();
    const headless::Samples& stereo = frontend->audio();
    for (std::size_t i = 0; i < stereo.size(); ++i) power[i % 2] += std::pow(stereo[i], 2);
  }
  EXPECT_GT(std::sqrt(power[0] / 24000), 300);
  return power[0] / power[1];
}

TEST(TwoPlayerCore, EachEngineIsHeardOnItsOwnSide) {
  SKIP_WITHOUT_DISC(support::kAcornsoftDisc);
  EXPECT_NEAR(balance("pad1"), 4, 0.1);
  EXPECT_NEAR(balance("pad2"), 0.25, 0.01);
}

TEST(TwoPlayerCore, EachRumblesOnlyTheirOwnPad) {
  SKIP_WITHOUT_DISC(support::kAcornsoftDisc);
  const auto frontend = two_on_the_grid({{"revs_start", "practice"}});
  support::play(*frontend, "hold pad2.b pad2.left \n wait 500");  // away from the other car
  const auto& rumble = frontend->record().rumble;
  ASSERT_FALSE(rumble.empty());
  for (const headless::Rumble& change : rumble) ASSERT_EQ(change.port, 1U);
}

TEST(TwoPlayerCore, RollbackAndWatchingAnotherCarLeaveTheStateTheSameAtEitherPaceAndRate) {
  SKIP_WITHOUT_DISC(support::kAcornsoftDisc);
  for (const auto& [pace, refresh] : {std::pair{"steady", "60"}, std::pair{"original", "50"}}) {
    const auto straight = two_on_the_grid({{"revs_pace", pace}, {"revs_refresh", refresh}});
    const auto rolled =
        two_on_the_grid({{"revs_pace", pace}, {"revs_refresh", refresh}, {"revs_watch", "2"}});
    support::play(*straight, "hold pad1.b pad2.b");
    rolled->input() = straight->input();
    int fastest = 0;
    for (int frame = 0; frame < 1400; ++frame) {
      straight->config().video_enabled = rolled->config().video_enabled = frame % 10 == 0;
      headless::roll_back(*rolled);
      straight->run();
      rolled->run();
      ASSERT_TRUE(rolled->save_state() == straight->save_state()) << pace << ", frame " << frame;
      fastest = std::max<int>(fastest, straight->system_ram()[0x63]);
    }
    EXPECT_GT(fastest, 20);
  }
}

}  // namespace
