#pragma once

#include <gtest/gtest.h>

#include <map>

#include "tools/headless/frontend/frontend.hpp"

namespace retroarch {

/// What the probe saw. Each line of its file is an event, or a run of the core:
///
///   run FRAME STATE_HASH VIDEO_WANTED DREW [PORT DEVICE INDEX ID ANSWER]...
///   restored FRAME | av_info FPS | fast_forward on | fast_forward off | loaded | closed
struct Trace {
  struct Run {
    int frame = 0;
    headless::Hash state = 0;  // after it
    bool video_wanted = false;
    bool drew = false;
    headless::Input input;
  };

  explicit Trace(const std::string& text);

  /// The last run of each frame, which is the one that counts.
  std::map<int, Run> frames;
  std::vector<Run> runs;
  std::vector<std::string> events;

  /// The frames that loaded states were saved after, in order.
  std::vector<int> restored() const;
};

/// Fails unless both ran each of these frames, and ended it in the same state.
testing::AssertionResult in_step(const Trace& one, const Trace& other, int first, int last);

/// Gives the headless frontend the input that the core got in RetroArch on each of these frames.
/// Fails unless the states are equal after every one.
testing::AssertionResult repeats(headless::Frontend& frontend, const Trace& trace, int first,
                                 int last);

}  // namespace retroarch
