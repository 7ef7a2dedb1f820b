// RetroArch's features that rest on save states, each against a plain run on every frame.
#include <gmock/gmock.h>

#include <filesystem>

#include "tests/retroarch/rig.hpp"
#include "tests/retroarch/version.hpp"
#include "tests/support/core_rig.hpp"
#include "tools/headless/frontend/files.hpp"

namespace retroarch {
namespace {

using testing::Contains;
using testing::ElementsAre;

/// The parameter is TestCard, Disc for practice, or Season for a remastered race with all the aids.
class RetroArchStates : public Rig, public testing::WithParamInterface<std::string> {
 protected:
  void SetUp() override {
    if (GetParam() != "TestCard") {
      SKIP_WITHOUT_DISC(kOneTrackDisc);
      content = support::disc_path(kOneTrackDisc).string();
    }
    Rig::SetUp();
    host.options = {
        {"revs_start", "practice"}, {"revs_gearbox", "automatic"}, {"revs_resolution", "240"}};
    if (content.empty()) return;
    if (GetParam() == "Season") choose_remastered_season(host);
    const auto frontend = plain_run();
    if (GetParam() == "Season") support::play_unwatched(*frontend, kBeginSeason);
    support::play_unwatched(*frontend, "hold pad.b \n wait until &63 >= 10");
    start_ = frontend->save_state();
    headless::write_file(host.path("start.state"), start_);
  }

  std::unique_ptr<headless::Frontend> plain_run() const {
    auto frontend = std::make_unique<headless::Frontend>(REVS_CORE, host.headless_config());
    if (!(content.empty() ? frontend->load_no_content() : frontend->load_file(content)))
      throw std::runtime_error("the core refused " + content);
    if (!start_.empty() && !frontend->load_state(start_))
      throw std::runtime_error("the core refused its own state");
    return frontend;
  }

  /// Nothing is pressed or released later, so the input suits any frame that a state leads back to.
  void hold_the_throttle() {
    // RetroArch 1.22 ignores a button that has been held since it started.
    host.cue(5, "pad 1 0 " + std::to_string(RETRO_DEVICE_ID_JOYPAD_B) + " 1");
  }

  void expect_same_screenshot(headless::Frontend& plain) const {
    headless::play(plain, "release all \n wait 1");
    EXPECT_TRUE(same_picture(host.screenshot(), plain.picture()));
  }

  /// Every run counts here, also one that was later undone.
  void expect_plain_run(const Trace& trace, int last) const {
    const auto plain = plain_run();
    ASSERT_TRUE(repeats(*plain, trace, 1, last));
    EXPECT_TRUE(plain->input().pads[0].buttons[RETRO_DEVICE_ID_JOYPAD_B]);
    for (const Trace::Run& run : trace.runs)
      ASSERT_EQ(run.state, trace.frames.at(run.frame).state) << "frame " << run.frame;
    expect_same_screenshot(*plain);
  }

  /// Returns the state after each frame.
  static std::vector<headless::Hash> record_weaving(headless::Frontend& plain, Replay& replay) {
    std::vector<headless::Hash> states;
    const auto record = [&](const std::string& commands, int frames) {
      headless::play(plain, commands);
      for (; frames > 0; --frames) {
        replay.record(plain, "wait 1");
        states.push_back(plain.state_hash());
      }
    };
    record("", 1);
    record("hold pad.b", 50);
    for (const char* stick : {"-30%", "20%", "-10%", "40%", "0"})
      record(std::string("axis pad.left_x ") + stick, 20);
    return states;
  }

  void expect_run_ahead(bool second_instance) {
    const auto plain = plain_run();
    Replay replay;
    const std::vector<headless::Hash> states = record_weaving(*plain, replay);
    host.configure("run_ahead_enabled", "true");
    host.configure("run_ahead_frames", "2");
    host.configure("run_ahead_secondary_instance", second_instance ? "true" : "false");
    host.cue(0, "idle 0");
    const headless::Picture screenshot = play(content, replay);

    const Trace trace = host.trace();
    EXPECT_THAT(trace.events, Contains("loaded").Times(second_instance ? 2 : 1));
    for (std::size_t frame = 1; frame <= states.size(); ++frame)
      ASSERT_EQ(trace.frames.at(static_cast<int>(frame)).state, states[frame - 1]) << frame;
    int discarded = 0;
    for (const Trace::Run& run : trace.runs) {
      ASSERT_EQ(run.drew, run.video_wanted) << "frame " << run.frame;
      discarded += !run.drew;
    }
    EXPECT_GE(discarded, states.size());
    plain->run(2);
    EXPECT_TRUE(same_picture(screenshot, plain->picture()));
  }

  std::string content;

 private:
  headless::Bytes start_;  // with the car moving
};

TEST_P(RetroArchStates, SaveAndLoad) {
  hold_the_throttle();
  host.cue(150, "command SAVE_STATE");
  for (const char* cue : {"hold", "idle 20", "command LOAD_STATE", "await trace.txt restored"})
    host.cue(250, cue);
  host.tap(250, RETRO_DEVICE_ID_JOYPAD_L3);
  host.finish(300);
  run(content);
  const Trace trace = host.trace();
  EXPECT_THAT(trace.restored(), ElementsAre(testing::Lt(160)));
  expect_plain_run(trace, 300);
}

// RetroArch saves no automatic state when there is no content.
class RetroArchResume : public RetroArchStates {};

TEST_P(RetroArchResume, GoesOnWhereTheLastRunEnded) {
  host.configure("savestate_auto_save", "true");
  host.configure("savestate_auto_load", "true");
  const auto plain = plain_run();
  for (const int last : {150, 300}) {
    hold_the_throttle();
    host.finish(last);
    run(content);
    ASSERT_TRUE(repeats(*plain, host.trace(), last - 149, last));
  }
  EXPECT_THAT(host.trace().restored(), ElementsAre(150));
  expect_same_screenshot(*plain);
}

TEST_P(RetroArchStates, Rewind) {
  host.configure("rewind_enable", "true");
  hold_the_throttle();
  host.cue(200, "repeat 30 REWIND");
  host.finish(300);
  run(content);
  const Trace trace = host.trace();
  EXPECT_THAT(trace.restored(), Contains(testing::Lt(190)));
  expect_plain_run(trace, 300);
}

TEST_P(RetroArchStates, RunAhead) { expect_run_ahead(false); }

TEST_P(RetroArchStates, RunAheadWithASecondInstance) { expect_run_ahead(true); }

// When the input changes, RetroArch goes back two frames and gives them the new input.
TEST_P(RetroArchStates, PreemptiveFrames) {
  if (!is_recent()) GTEST_SKIP() << "needs RetroArch 1.15 or later: see scripts/get-retroarch";
  host.configure("preemptive_frames_enable", "true");
  host.configure("run_ahead_frames", "2");
  hold_the_throttle();
  for (int frame = 20; frame < 100; frame += 20) host.tap(frame, RETRO_DEVICE_ID_JOYPAD_LEFT);
  host.finish(120);
  run(content);
  const Trace trace = host.trace();
  EXPECT_GE(trace.restored().size(), 8U);
  const auto plain = plain_run();
  ASSERT_TRUE(repeats(*plain, trace, 1, 120));
  expect_same_screenshot(*plain);
}

TEST_P(RetroArchStates, ItsOwnRecordingPlaysTheSame) {
  if (!is_recent()) GTEST_SKIP() << "needs RetroArch 1.15 or later: see scripts/get-retroarch";
  hold_the_throttle();
  for (int frame = 20; frame < 100; frame += 20) host.tap(frame, RETRO_DEVICE_ID_JOYPAD_RIGHT);
  host.finish(120);
  host.add_arguments({"--record-replay=" + host.path("own.replay")});
  run(content);
  const Trace recorded = host.trace();
  ASSERT_TRUE(recorded.frames.at(120).input.pads[0].buttons.any());

  // The recording begins with a state, so the game's own is not needed.
  std::filesystem::remove(host.path("start.state"));
  host.finish(120);
  host.add_arguments({"--play-replay=" + host.path("own.replay")});
  run(content);
  EXPECT_TRUE(in_step(recorded, host.trace(), 2, 120));
}

std::string named(const testing::TestParamInfo<std::string>& kind) { return kind.param; }

INSTANTIATE_TEST_SUITE_P(With, RetroArchStates, testing::Values("TestCard", "Disc", "Season"),
                         named);
INSTANTIATE_TEST_SUITE_P(With, RetroArchResume, testing::Values("Disc"), named);

}  // namespace
}  // namespace retroarch
