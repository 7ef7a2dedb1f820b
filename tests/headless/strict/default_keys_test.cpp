// RetroArch's default keys, which arrive as both a key and a button.
#include "emu/state/archive.hpp"
#include "revs/app/save_state.hpp"
#include "tests/headless/strict/rig.hpp"
#include "tools/headless/frontend/rollback.hpp"

namespace strict_test {
namespace {

struct DefaultBinding {
  retro_key key;
  unsigned button;
};

constexpr std::array<DefaultBinding, 12> kDefaultBindings = {{
    {RETROK_x, RETRO_DEVICE_ID_JOYPAD_A},
    {RETROK_z, RETRO_DEVICE_ID_JOYPAD_B},
    {RETROK_s, RETRO_DEVICE_ID_JOYPAD_X},
    {RETROK_a, RETRO_DEVICE_ID_JOYPAD_Y},
    {RETROK_q, RETRO_DEVICE_ID_JOYPAD_L},
    {RETROK_w, RETRO_DEVICE_ID_JOYPAD_R},
    {RETROK_RETURN, RETRO_DEVICE_ID_JOYPAD_START},
    {RETROK_RSHIFT, RETRO_DEVICE_ID_JOYPAD_SELECT},
    {RETROK_UP, RETRO_DEVICE_ID_JOYPAD_UP},
    {RETROK_DOWN, RETRO_DEVICE_ID_JOYPAD_DOWN},
    {RETROK_LEFT, RETRO_DEVICE_ID_JOYPAD_LEFT},
    {RETROK_RIGHT, RETRO_DEVICE_ID_JOYPAD_RIGHT},
}};

class DefaultKeys : public testing::Test {
 protected:
  DefaultKeys() {
    EXPECT_TRUE(card_.load_no_content());
    card_.config().video_enabled = false;
    card_.run(5);
    start_ = card_.save_state();
  }

  /// What the machine and the menus were given in each frame, from a character a frame: '#' is
  /// down.
  std::vector<headless::Hash> frames(const DefaultBinding& binding, const std::string& key,
                                     const std::string& button, unsigned pad = 0) {
    EXPECT_TRUE(card_.load_state(start_));
    std::vector<headless::Hash> hashes;
    for (std::size_t frame = 0; frame < key.size(); ++frame) {
      if (rolling_back_) headless::roll_back(card_);
      card_.input() = {};
      card_.input().keys[binding.key] = key[frame] == '#';
      card_.input().pads[pad].buttons[binding.button] = button[frame] == '#';
      card_.run();
      hashes.push_back(hash_of_input());
    }
    return hashes;
  }

  void roll_back_every_frame() { rolling_back_ = true; }

 private:
  // The rest of the state differs by design, as it says which device the prompts are to name.
  headless::Hash hash_of_input() {
    EXPECT_EQ(revs::load_state(session_, scratch_, card_.save_state()), "");
    emu::Keyboard keyboard = session_.seat().machine().keyboard();
    Bytes bytes(256);
    emu::Writer writer(bytes);
    writer(keyboard, session_.state().inputs.menu);
    EXPECT_TRUE(writer.ok());
    return headless::hash(bytes);
  }

  revs::Session session_{{}, {}};
  revs::Session scratch_{{}, {}};
  headless::Frontend card_{core_under_test(), strictly(Strict::kOld)};
  Bytes start_;
  bool rolling_back_ = false;
};

constexpr DefaultBinding kThrottleKey = kDefaultBindings[2];

TEST_F(DefaultKeys, TheButtonWinsForEveryBinding) {
  for (const DefaultBinding& binding : kDefaultBindings) {
    const auto button_alone = frames(binding, "....", "###.");
    EXPECT_EQ(frames(binding, "###.", "###."), button_alone) << binding.key;
    EXPECT_NE(frames(binding, "###.", "...."), frames(binding, "....", "....")) << binding.key;
  }
}

TEST_F(DefaultKeys, ItWinsForTheWholePressWhenTheyAreAFrameApartEvenUnderRollback) {
  const std::string button = "##...###...#..";
  const auto button_alone = frames(kThrottleKey, "..............", button);
  for (int pass = 0; pass < 2; ++pass) {
    for (const char* key : {".##...###...#.", "###.#####.###.", "#...###...#..."})
      EXPECT_EQ(frames(kThrottleKey, key, button), button_alone) << key;
    roll_back_every_frame();
  }
}

// Nothing tells this key from a real one until its button comes.
TEST_F(DefaultKeys, TheVeryFirstKeyToLeadItsButtonCountsForOneFrame) {
  const auto found = frames(kThrottleKey, "####..", ".####.");
  EXPECT_EQ(found, frames(kThrottleKey, "#.....", ".####."));
}

TEST_F(DefaultKeys, ARealKeyOutlastsARealButtonWhicheverIsFirst) {
  EXPECT_NE(frames(kThrottleKey, "####", "..##").back(),
            frames(kThrottleKey, "##..", "..##").back());
  EXPECT_NE(frames(kThrottleKey, "..##", "####").back(),
            frames(kThrottleKey, "....", "####").back());
}

TEST_F(DefaultKeys, AnotherPlayersButtonOrAnotherKeyIsNoEcho) {
  EXPECT_NE(frames(kThrottleKey, "##", "##", 1), frames(kThrottleKey, "..", "##", 1));
  const DefaultBinding left_shift = {RETROK_LSHIFT, RETRO_DEVICE_ID_JOYPAD_SELECT};
  EXPECT_NE(frames(left_shift, "##", "##"), frames(left_shift, "..", "##"));
}

TEST_F(DefaultKeys, AfterAnEchoEvenTheShortestRealPressStillCounts) {
  EXPECT_NE(frames(kThrottleKey, "#..#.", "#....").back(),
            frames(kThrottleKey, "#....", "#....").back());
}

TEST(DefaultKeysInTheGame, AnswerTheMenusAndChangeGearOnce) {
  Game game(Strict::kOld, {{"revs_track", "silverstone"}});
  game.play(R"(wait 30; tap pad.a x gap 20; tap pad.a x gap 20; tap pad.a x gap 20; wait 20
               expect &40 == 1; hold pad.b z; wait until &61 == 255
               tap pad.r w for 10 gap 10; tap pad.r w for 10 gap 10; expect &40 == 3
               hold q; wait 1; hold pad.l; wait 10; release pad.l; wait 1; release q; wait 10)");
  EXPECT_EQ(game.system_ram()[stand_in::kGear], 2);
}

}  // namespace
}  // namespace strict_test
