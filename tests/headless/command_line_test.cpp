#include "tools/headless/cli/command_line.hpp"

#include <filesystem>
#include <sstream>

#include "tests/headless/fixture.hpp"
#include "tools/headless/cli/baseline.hpp"
#include "tools/headless/cli/frame_set.hpp"
#include "tools/headless/cli/progress.hpp"

namespace headless {
namespace {

// Runs revs-headless on the fake core, in an empty folder.
class CommandLine : public testing::Test {
 protected:
  void SetUp() override { std::filesystem::current_path(folder_.path()); }
  void TearDown() override { std::filesystem::current_path(home_); }

  ExitCode run(std::vector<const char*> arguments) {
    arguments.insert(arguments.begin(), {"revs-headless", FAKE_CORE});
    std::ostringstream results;
    std::ostringstream notes;
    const ExitCode code =
        run_command_line(static_cast<int>(arguments.size()), arguments.data(), results, notes);
    out = results.str();
    err = notes.str();
    return code;
  }

  void expect_failure(const std::vector<const char*>& arguments, ExitCode code, const char* cause) {
    EXPECT_EQ(run(arguments), code) << cause;
    EXPECT_THAT(err, HasSubstr(cause));
  }

  std::string out;
  std::string err;

 private:
  TemporaryDirectory folder_;
  std::filesystem::path home_ = std::filesystem::current_path();
};

TEST_F(CommandLine, HelpsAndListsOptions) {
  EXPECT_EQ(run({"--help"}), kSuccess);
  EXPECT_THAT(out, HasSubstr("Exit codes"));
  EXPECT_EQ(run({"--list-options"}), kSuccess);
  EXPECT_THAT(out, HasSubstr("fake_shade=dark\n    Shade: light, dark\n"));
}

TEST_F(CommandLine, PrintsTheHashesThatTheLibraryGives) {
  write_text("game.bin", "x");
  ASSERT_EQ(
      run({"-o", "fake_shade=light", "game.bin", "-n", "3", "--hashes", "--hash-frames", "last"}),
      kSuccess);
  Frontend frontend(FAKE_CORE);
  frontend.set_option("fake_shade", "light");
  ASSERT_TRUE(frontend.load_file("game.bin"));
  frontend.run(3);
  EXPECT_EQ(out, "# frame video audio state\n3 " + to_hex(frontend.video_hash()) + " " +
                     to_hex(frontend.audio_hash()) + " " + to_hex(frontend.state_hash()) + "\n");
}

TEST_F(CommandLine, AMismatchNamesTheFirstBadFrameAndWritesItsPicture) {
  ASSERT_EQ(run({"-n", "9", "--update", "base"}), kSuccess);
  EXPECT_EQ(run({"--check", "base"}), kSuccess);
  EXPECT_THAT(err, HasSubstr("9 of 9 frames checked"));

  write_text("script", "wait 4\nhold space");
  expect_failure({"--check", "base", "-s", "script", "--png-dir", "out"}, kCheckFailed,
                 "frame 5 differs from base\n  video is ");
  EXPECT_THAT(err, HasSubstr("state is "));
  EXPECT_THAT(err, Not(HasSubstr("audio is ")));
  EXPECT_TRUE(std::filesystem::exists("out/failed-000005.png"));
  EXPECT_EQ(run({"--check", "base", "-s", "script", "--hash-kinds", "audio"}), kSuccess);
}

TEST_F(CommandLine, ACheckCannotPassByCheckingTooLittle) {
  ASSERT_EQ(run({"-n", "9", "--update", "base", "--hash-kinds", "video,audio"}), kSuccess);
  expect_failure({"--check", "base", "-n", "8"}, kCheckFailed, "goes on to 9");
  expect_failure({"--check", "base", "--discard-video", "--discard-audio"}, kBadInput,
                 "nothing was checked");
}

TEST_F(CommandLine, ABaselineRecordsEveryOptionAndACheckUsesThem) {
  write_text("script", "wait 3\noption fake_shade dark\nwait 3");
  ASSERT_EQ(run({"-o", "fake_shade=light", "-s", "script", "--update", "base"}), kSuccess);
  const std::vector<std::string> options = parse_baseline(read_text("base"), "base").options;
  EXPECT_EQ(options.size(), Frontend(FAKE_CORE).options().table().size());
  EXPECT_THAT(options, testing::Contains("fake_shade=light"));
  EXPECT_EQ(run({"-s", "script", "--check", "base"}), kSuccess) << "although the default is dark";
  expect_failure({"-s", "script", "--check", "base", "-o", "fake_shade=dark"}, kCheckFailed,
                 "frame 1 differs");
}

TEST_F(CommandLine, AFailedCheckSaysIfTheBaselineHasNoOptions) {
  ASSERT_EQ(run({"-o", "fake_shade=light", "-n", "2", "--hashes"}), kSuccess);
  write_text("base", out);
  expect_failure({"--check", "base"}, kCheckFailed, "records no options");
}

// Baselines as another version of the fake core might have left them.
class OtherVersion : public CommandLine {
 protected:
  void SetUp() override {
    CommandLine::SetUp();
    ASSERT_EQ(run({"-n", "9", "--update", "base"}), kSuccess);
    recorded = parse_baseline(read_text("base"), "base");
  }

  // Writes "base" again, with other states from a frame onwards.
  void rewrite(const std::string& heading, std::uint64_t first_other_state) {
    std::string text = heading;
    for (auto [frame, hashes] : recorded.frames) {
      if (frame >= first_other_state) hashes[kState] = frame;
      text += format_hashes(frame, hashes);
    }
    write_text("base", text);
  }

  Baseline recorded;
};

TEST_F(OtherVersion, ABaselineNamesItsCoreInAComment) {
  EXPECT_THAT(read_text("base"),
              testing::StartsWith("# frame video audio state\n# core: Fake 1\n1 "));
}

TEST_F(OtherVersion, StatesInAnotherFormatAreLeftOutWithOneNote) {
  rewrite("# core: Fake 0\n", 1);
  EXPECT_EQ(run({"--check", "base"}), kSuccess);
  EXPECT_EQ(err,
            "the state hashes in base are left out: they are from Fake 0, and Fake 1 writes other "
            "states; --update records them afresh\n9 of 9 frames checked; all match base\n");
}

TEST_F(OtherVersion, PictureAndSoundAreStillChecked) {
  rewrite("# core: Fake 0\n", 1);
  write_text("script", "wait 4\nhold space");
  expect_failure({"--check", "base", "-s", "script"}, kCheckFailed, "frame 5 differs from base");
  expect_failure({"--check", "base", "--rollback", "2", "-o", "fake_quirk=leaky state"},
                 kCheckFailed, "audio is");
  expect_failure({"--check", "base", "--hash-kinds", "state"}, kBadInput, "nothing was checked");
}

TEST_F(OtherVersion, StatesInTheSameFormatAreChecked) {
  rewrite("# core: Fake 0\n", 4);
  expect_failure({"--check", "base"}, kCheckFailed, "frame 4 differs from base\n  state is");
}

TEST_F(OtherVersion, TheSameOrAnUnknownVersionHasNoExcuse) {
  for (const char* heading : {"# core: Fake 1\n", "\xEF\xBB\xBF# core: Fake 1 \r\n", ""}) {
    rewrite(heading, 1);
    expect_failure({"--check", "base"}, kCheckFailed, "frame 1 differs from base\n  state is");
  }
}

TEST_F(CommandLine, AFailedRunLeavesTheBaselineAlone) {
  write_text("base", "old");
  write_text("script", "wait 2\nexpect 0 == 9");
  expect_failure({"-s", "script", "--update", "base"}, kCheckFailed, "script:2: expect failed");
  expect_failure({"-n", "2", "--hash-frames", "3", "--update", "base"}, kBadInput,
                 "no frame was hashed");
  EXPECT_EQ(read_text("base"), "old");
}

TEST_F(CommandLine, RollbackFindsAnIncompleteState) {
  write_text("script", "tap space\noption fake_shade light\nwait 3");
  ASSERT_EQ(run({"-s", "script", "--update", "base"}), kSuccess);
  EXPECT_EQ(run({"-s", "script", "--check", "base", "--rollback", "2"}), kSuccess);
  EXPECT_EQ(run({"-s", "script", "--check", "base", "-o", "fake_quirk=leaky state"}), kSuccess);
  expect_failure(
      {"-s", "script", "--check", "base", "--rollback", "2", "-o", "fake_quirk=leaky state"},
      kCheckFailed, "frame 1 differs from base\n  audio is");
}

TEST_F(CommandLine, WritesChosenPicturesAndAllTheSound) {
  write_text("script", "wait 5\nwait until 0 == 9\nwait until 0 == 9\nreset");
  ASSERT_EQ(run({"-s", "script", "--png", "1,/4,last", "--png-dir", "p", "--wav", "a.wav"}),
            kSuccess);
  std::set<std::string> names;
  for (const auto& file : std::filesystem::directory_iterator("p"))
    names.insert(file.path().filename().string());
  EXPECT_THAT(names, ElementsAre("frame-000001.png", "frame-000004.png", "frame-000008.png",
                                 "frame-000009.png"));
  EXPECT_EQ(read_file("a.wav").size(), 44U + 9 * 8);
}

TEST_F(CommandLine, CarriesStateAndSaveRamBetweenRuns) {
  ASSERT_EQ(run({"-n", "3", "--save-state", "state", "--save-sram", "sram"}), kSuccess);
  write_text("script", "wait 2\nexpect 0 == 5");
  EXPECT_EQ(
      run({"-s", "script", "--load-state", "state", "--load-sram", "sram", "--save-sram", "sram"}),
      kSuccess);
  EXPECT_THAT(read_file("sram"), ElementsAre(5, 0, 0, 0));
}

TEST_F(CommandLine, HashesWhatItCanOfACoreWithNoStates) {
  ASSERT_EQ(run({"-n", "1", "--hashes", "-o", "fake_quirk=no state"}), kSuccess);
  EXPECT_THAT(out, testing::EndsWith(" -\n"));
}

TEST_F(CommandLine, BenchmarksAfterEachCoresSetUp) {
  write_text("ours", "wait 7\nbenchmark\nwait 150\nexpect 0 == 157");
  write_text("theirs", "wait 20");
  ASSERT_EQ(run({"-s", "ours", "--benchmark", "150", "--peer", FAKE_CORE, "--peer-script", "theirs",
                 "--peer-option", "fake_quirk=no state"}),
            kSuccess)
      << err;
  for (const char* text : {"frames 8 to 157", "frames 21 to 170", "slowest frame", "15 bytes",
                           "not supported", "ratio "}) {
    EXPECT_THAT(out, HasSubstr(text));
  }
}

TEST_F(CommandLine, ExitCodesTellBadInputFromABadCore) {
  write_text("empty", "");
  write_text("long", "12345");
  expect_failure({}, kBadInput, "say how long to run");
  expect_failure({"--bogus"}, kBadInput, "--bogus");
  expect_failure({"-n", "-1"}, kBadInput, "--frames");
  expect_failure({"-n", "1", "absent.bin"}, kBadInput, "cannot read absent.bin");
  expect_failure({"-n", "1", "-o", "fake_shade"}, kBadInput, "KEY=VALUE");
  expect_failure({"-n", "1", "-o", "fake_shade=dim"}, kBadInput, "light, dark");
  expect_failure({"-n", "1", "--load-sram", "long"}, kBadInput, "has 5 bytes");
  expect_failure({"-s", "empty"}, kBadInput, "empty runs no frames");
  expect_failure({"--check", "empty"}, kBadInput, "lists no frames");
  expect_failure({"-n", "1", "empty"}, kCoreFailed, "the core refused empty: It is empty");
  expect_failure({"-n", "1", "--load-state", "long"}, kCoreFailed, "refused the state");
  expect_failure({"-n", "2", "-o", "fake_quirk=shutdown"}, kCoreFailed, "shut down after frame 1");
}

TEST(FrameSet, ChoosesFramesRangesAndSteps) {
  const FrameSet set("2, 4-5,10-16/3,/9,25-");
  std::vector<int> chosen;
  for (int frame = 1; frame <= 26; ++frame) {
    if (set.contains(frame, false)) chosen.push_back(frame);
  }
  EXPECT_THAT(chosen, ElementsAre(2, 4, 5, 9, 10, 13, 16, 18, 25, 26));
  for (const char* list : {"0", "5-4", "/0", "-3", "1-x", "first", "1,,2"}) {
    EXPECT_THROW(FrameSet{list}, InputError) << list;
  }
}

TEST(Baseline, NamesADamagedLine) {
  const auto parsing = [](const char* text) { return [text] { parse_baseline(text, "base"); }; };
  EXPECT_THAT(parsing("1 - - -\r\n2 - - 0123"), fails_with<InputError>("base:2: the state hash"));
  EXPECT_THAT(parsing("1 - -"), fails_with<InputError>("base:1: expected the state hash"));
  EXPECT_THAT(parsing("1 - - -\n1 - - -"), fails_with<InputError>("listed twice"));
}

TEST(Progress, SpeaksOnlyAtIntervals) {
  std::ostringstream out;
  const Progress::Clock::time_point start;
  Progress progress(out, start);
  for (int second = 1; second <= 7; ++second) {
    progress.update("running", second, 10, start + std::chrono::seconds(second));
  }
  EXPECT_EQ(out.str(), "running: frame 3 of 10 (30%)\nrunning: frame 6 of 10 (60%)\n");
}

}  // namespace
}  // namespace headless
