#include <random>

#include "tests/headless/fixture.hpp"
#include "tools/headless/script/player.hpp"

namespace headless {
namespace {

// The Space key as the core saw it, a digit for each frame.
std::string space_trace(const std::string& text) {
  FakeFrontend frontend;
  Player player(frontend, parse_script(text));
  std::string trace;
  while (player.step()) trace += std::to_string(frontend.byte(fake::kSpaceKey));
  return trace;
}

TEST(Script, TimesPressesToTheFrame) {
  EXPECT_EQ(space_trace("tap space"), "1111100000");
  EXPECT_EQ(space_trace("wait 1 frame\ntap a space for 2 frames gap 1"), "0110");
  EXPECT_EQ(space_trace("hold space\nwait 2\nrelease all\nwait until frame 3"), "110");
  EXPECT_EQ(space_trace("wait 0\n# nothing"), "");
}

TEST(Script, ReadsTextAsEditorsSaveIt) {
  for (const char* text :
       {"hold space\r\nwait 2\r\n", "hold space\rwait 2\r", "\xEF\xBB\xBFhold space\nwait 2",
        "\n\t HOLD\tSpace  # why \"\n\nWait $02 "}) {
    EXPECT_EQ(space_trace(text), "11") << text;
  }
}

TEST(Script, NamesKeysByCharacterOrName) {
  FakeFrontend frontend;
  play(frontend, "hold ; . A 0 \"#\" F7 kp3 shift semicolon");
  decltype(Input::keys) expected;
  for (const retro_key key : {RETROK_SEMICOLON, RETROK_PERIOD, RETROK_a, RETROK_0, RETROK_HASH,
                              RETROK_F7, RETROK_KP3, RETROK_LSHIFT}) {
    expected.set(key);
  }
  EXPECT_EQ(frontend.input().keys, expected);
}

TEST(Script, DrivesPadsOnSeveralPorts) {
  FakeFrontend frontend;
  play(frontend,
       "hold pad.b pad1.r3 pad2.start\naxis pad.left_x -50%\naxis pad2.right_y -32768\n"
       "axis pad.r2 1000\ndevice pad2 5\nwait 1");
  EXPECT_EQ(frontend.word(fake::kButtons) & 0xFFFF, 0x8001);
  EXPECT_EQ(frontend.byte(fake::kPad2Start), 1);
  EXPECT_EQ(frontend.word(fake::kStickX), -16383);
  EXPECT_EQ(frontend.word(fake::kPad2RightY), -32768);
  EXPECT_EQ(frontend.word(fake::kTrigger), 1000);
  EXPECT_EQ(frontend.byte(fake::kDevice), 0x15);

  play(frontend, "release all\naxis pad.r2 75%\nwait 1");
  EXPECT_EQ(frontend.word(fake::kButtons), 1 << RETRO_DEVICE_ID_JOYPAD_R2);
  play(frontend, "hold pad.r2\nwait 1");
  EXPECT_EQ(frontend.word(fake::kTrigger), 32767);
}

TEST(Script, WaitsOnMemoryInEveryNotation) {
  for (const char* condition : {"0 == 18", "&8000 = &12", "$8000 >= $12", "0x8000 > 0x11",
                                "0 mask &12 == &12", "word 0 == 18", "word_be 0 == &1200"}) {
    FakeFrontend frontend;
    play(frontend, std::string("wait until ") + condition + " within 18");
    EXPECT_EQ(frontend.frame(), 18U) << condition;
  }
}

TEST(Script, FailuresGiveTheLineTheValueAndTheFrame) {
  FakeFrontend frontend;
  const auto playing = [&](const char* text) {
    return [&frontend, text] { play(frontend, text); };
  };
  EXPECT_THAT(playing("\nwait until 0 == 18 within 17"),
              fails_with<CheckFailure>(
                  "script:2: gave up waiting after 17 frames: &0 is 17 (&11) after frame 17"));
  EXPECT_THAT(playing("expect 0 <= 17\nexpect 0 != 3\nexpect 0 < 17"),
              fails_with<CheckFailure>("script:3: expect failed"));
  EXPECT_THAT(playing("expect &100 == 0"),
              fails_with<InputError>("script:1: the core shows no memory at &100"));
  EXPECT_THAT(playing("wait until frame 16"), fails_with<InputError>("frame 16 has passed"));
  EXPECT_THAT(playing("option fake_shade dim"),
              fails_with<InputError>("script:1: option fake_shade cannot be"));
}

TEST(Script, ResetsSetsOptionsAndTakesScreenshots) {
  const TemporaryDirectory folder;
  FakeFrontend frontend;
  Player player(
      frontend,
      parse_script("wait 3\nreset\noption fake_shade light\nwait 1\nscreenshot \"My #1.png\""),
      folder.path());
  while (player.prepare_frame()) frontend.run();
  EXPECT_EQ(frontend.byte(fake::kFrames), 1);
  EXPECT_EQ(frontend.byte(fake::kShade), 1);
  EXPECT_THAT(read_text(folder / "My #1.png"), testing::StartsWith("\x89PNG"));
}

TEST(Script, WorksAMouse) {
  FakeFrontend frontend;
  const auto mouse = [&](unsigned id) {
    return frontend.input().answer({1, RETRO_DEVICE_MOUSE, 0, id});
  };
  play(frontend, "axis mouse.x -7\nhold mouse.right mouse.wheel_down mouse.middle");
  EXPECT_EQ(mouse(RETRO_DEVICE_ID_MOUSE_X), -7);
  EXPECT_EQ(mouse(RETRO_DEVICE_ID_MOUSE_Y), 0);
  EXPECT_EQ(frontend.input().mouse.buttons, 1 << RETRO_DEVICE_ID_MOUSE_RIGHT |
                                                1 << RETRO_DEVICE_ID_MOUSE_WHEELDOWN |
                                                1 << RETRO_DEVICE_ID_MOUSE_MIDDLE);
  EXPECT_EQ(mouse(RETRO_DEVICE_ID_MOUSE_RIGHT), 1);
  play(frontend, "release all");
  EXPECT_EQ(mouse(RETRO_DEVICE_ID_MOUSE_X) | mouse(RETRO_DEVICE_ID_MOUSE_RIGHT), 0);
}

TEST(Script, TouchesWithSeveralFingersAndNumbersThoseThatAreDown) {
  FakeFrontend frontend;
  const auto pointer = [&](unsigned index, unsigned id) {
    return frontend.input().answer({0, RETRO_DEVICE_POINTER, index, id});
  };
  play(frontend, "touch 0% 100%\ntouch finger 3 75% 50%");
  EXPECT_EQ(pointer(0, RETRO_DEVICE_ID_POINTER_X), -32767);
  EXPECT_EQ(pointer(0, RETRO_DEVICE_ID_POINTER_Y), 32767);
  EXPECT_EQ(pointer(1, RETRO_DEVICE_ID_POINTER_X), 16383);
  EXPECT_EQ(pointer(0, RETRO_DEVICE_ID_POINTER_COUNT), 2);
  play(frontend, "lift");
  EXPECT_EQ(pointer(0, RETRO_DEVICE_ID_POINTER_X), 16383);
  EXPECT_EQ(pointer(0, RETRO_DEVICE_ID_POINTER_PRESSED), 1);
  EXPECT_EQ(pointer(1, RETRO_DEVICE_ID_POINTER_PRESSED), 0);
}

TEST(Script, SyntaxErrorsNameTheLineAndTheCause) {
  const std::map<std::string, std::string> causes = {
      {"press a", "'press' is not a command; use one of axis,"},
      {"hold", "expected a key or button before the end"},
      {"hold spcae", "'spcae' is not a key or button"},
      {"hold a for 5", "unexpected 'for'"},
      {"hold pad9.a", "'pad9' is not a pad"},
      {"hold pad.z", "'z' is not a button; use one of b, y,"},
      {"tap a for 0", "a tap must last"},
      {"axis pad.left_x 32768", "expected a whole number from -32768"},
      {"axis pad.r2 -1%", "expected a whole number from 0"},
      {"axis left_x 0", "'left_x' is not an axis"},
      {"hold mouse.x", "'x' is not a mouse button; use one of left,"},
      {"axis mouse.left 1", "'mouse.left' is not an axis"},
      {"touch 160 120", "expected a whole percentage of the picture, 0% to 100%, not '160'"},
      {"touch 5% 101%", "expected a whole percentage"},
      {"lift finger 0", "fingers count from 1"},
      {"wait -1", "expected a number of frames"},
      {"wait 4294967296", "expected a number of frames"},
      {"expect &61 == 256", "expected a value from 0 to 255, not '256'"},
      {"expect &61 is 2", "'is' is not a comparison"},
      {"screenshot \"a b", "the closing quote is missing"},
      {std::string("w\0a\0", 4), "this is not UTF-8"}};
  for (const auto& entry : causes) {
    EXPECT_THAT([&] { parse_script("wait 1\r\n\r\n" + entry.first, "race.txt"); },
                fails_with<InputError>("race.txt:3: " + entry.second));
  }
}

TEST(Script, DamagedTextParsesOrNamesALine) {
  const std::string clean =
      "tap a pad2.b for 3 gap 1\naxis pad.r2 50%\nwait until word &61 mask 3 >= 2 within 9\noption "
      "a \"b c\"";
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string text = clean;
    text[random() % text.size()] = static_cast<char>(random());
    text.erase(random() % text.size(), random() % 4);
    try {
      parse_script(text);
    } catch (const InputError& error) {
      EXPECT_THAT(error.what(), testing::StartsWith("script:"));
    }
  }
}

}  // namespace
}  // namespace headless
