// States that were made with other options than the menu's.
#include "tests/headless/strict/rig.hpp"

namespace strict_test {
namespace {

class OtherOptions : public testing::Test {
 protected:
  Game game_{Strict::kCurrent, practice({{"revs_gearbox", "automatic"}, {"revs_refresh", "60"}})};
  const Bytes state_ = Game(Strict::kOff, practice({{"revs_volume", "50"}})).save_state();
};

TEST_F(OtherOptions, APlayersLoadNamesThemAndResetGoesBackToTheMenus) {
  const Bytes own = game_.save_state();
  ASSERT_TRUE(game_.load_state(state_));
  EXPECT_THAT(game_.take_messages(),
              ElementsAre(HasSubstr("(Gearbox: Manual, Frame Rate: 50 Hz)")));
  game_.run(2);
  EXPECT_EQ(game_.record().av_info.timing.fps, 50);
  game_.play("reset; wait 1");
  EXPECT_EQ(game_.record().av_info.timing.fps, 60);
  ASSERT_TRUE(game_.load_state(game_.save_state()));
  ASSERT_TRUE(game_.load_state(own));
  EXPECT_THAT(game_.take_messages(), IsEmpty());
}

TEST_F(OtherOptions, RewindingNamesThemOnce) {
  for (int frame = 0; frame < 5; ++frame) {
    ASSERT_TRUE(game_.load_state(state_));
    game_.run();
  }
  EXPECT_EQ(game_.take_messages().size(), 1U);
  game_.run();
  ASSERT_TRUE(game_.load_state(state_));
  EXPECT_EQ(game_.take_messages().size(), 1U);
}

TEST_F(OtherOptions, RollbackSaysNothingAndOnlyNetplayKeepsThemOverAReset) {
  for (const auto context :
       {RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE,
        RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_BINARY, RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY}) {
    {
      const InContext in(game_, context);
      ASSERT_TRUE(game_.load_state(state_));
    }
    game_.play("wait 2; reset; wait 2");
    EXPECT_EQ(game_.record().av_info.timing.fps,
              context == RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY ? 50 : 60);
  }
  EXPECT_THAT(game_.take_messages(), IsEmpty());
}

TEST(EveryOption, IsNamedAndResetIfAStateHoldsIt) {
  Game game(Strict::kCurrent, {});
  Game saver(Strict::kOff, {});
  const Bytes usual = game.save_state();
  int held = 0;
  for (const headless::Option& option : game.options().table()) {
    SCOPED_TRACE(option.key);
    const std::string own = saver.options().value(option.key);
    const std::size_t other = option.values[0] == own ? 1 : 0;
    saver.set_option(option.key, option.values[other]);
    ASSERT_TRUE(saver.load(disc()));
    saver.set_option(option.key, own);
    const Bytes state = saver.save_state();
    ASSERT_TRUE(game.load_state(state));
    if (state != usual) {
      ++held;
      const std::string named = "(" + option.description + ": " + option.labels[other] + ")";
      EXPECT_THAT(game.take_messages(), ElementsAre(HasSubstr(named)));
    }
    game.reset();
    ASSERT_TRUE(game.load_state(game.save_state()));
    EXPECT_THAT(game.take_messages(), IsEmpty());
  }
  EXPECT_GE(held, 17);
}

}  // namespace
}  // namespace strict_test
