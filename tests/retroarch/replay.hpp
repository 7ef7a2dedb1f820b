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

  std::uint64_t frames() const { return frames_; }

  /// The BSV1 file that RetroArch's --bsvplay takes.
  headless::Bytes bsv() const;

 private:
  void record(headless::Frontend& frontend, std::string_view script, const std::string& name);

  std::vector<std::int16_t> answers_;
  std::uint64_t frames_ = 0;
};

}  // namespace retroarch
