#pragma once

#include <string_view>

#include "tools/headless/frontend/frontend.hpp"

namespace retroarch {

/// Input for RetroArch, exact to the frame, recorded from scripts played on the headless frontend.
/// A replay holds only the answers to input_state, so scripts cannot reset or change options.
class Replay {
 public:
  /// Plays a script to its end, adding its frames to those recorded so far.
  void record(headless::Frontend& frontend, std::string_view script);

  /// The same, for tests/scripts/`name`.txt.
  void record_file(headless::Frontend& frontend, const std::string& name);

  /// Adds the frame that the frontend has just run.
  void record_last_frame(headless::Frontend& frontend);

  std::uint64_t frames() const { return frames_.size(); }

  /// For RetroArch 1.14's --bsvplay.
  headless::Bytes bsv1() const;
  /// For 1.22's --play-replay, which cannot give any input on the first frame.
  headless::Bytes bsv2() const;

 private:
  void record(headless::Frontend& frontend, std::string_view script, const std::string& name);

  using Frame = std::vector<std::pair<headless::InputQuery, std::int16_t>>;

  std::vector<Frame> frames_;
};

}  // namespace retroarch
