// Carries out a parsed Script (script.hpp) on a Frontend.
#pragma once

#include "tools/headless/frontend/frontend.hpp"
#include "tools/headless/script/script.hpp"

namespace headless {

// Plays a script on a frontend, a frame at a time:
//
//   Player player(frontend, parse_script("tap space\nwait until &61 == 255"));
//   while (player.step()) hashes.push_back(frontend.video_hash());
//
// A failed `expect` or a wait that times out throws CheckFailure, and a line that does not suit
// the core throws InputError. Both start with "name:line: ".
class Player {
 public:
  // Screenshots with relative names go in `directory`.
  Player(Frontend& frontend, Script script, std::string directory = "");

  // Carries out commands up to the next that needs a frame. False once the script has ended.
  bool prepare_frame();

  // What prepare_frame() would return, judged from memory as it is now, without changing anything.
  bool needs_frame() const;

  // prepare_frame(), then that frame.
  bool step();

  // Whether the script has passed a `benchmark` line.
  bool set_up() const { return set_up_; }

  // "name:line" of the command in hand.
  std::string position() const;

 private:
  // Each returns whether its command is complete.
  bool perform(const command::SetKey& set);
  bool perform(const command::SetButton& set);
  bool perform(const command::SetAxis& set);
  bool perform(const command::SetPressure& set);
  bool perform(const command::SetMouseButton& set);
  bool perform(const command::SetMouseMotion& set);
  bool perform(const command::SetFinger& set);
  bool perform(const command::ReleaseAll& release);
  bool perform(const command::SetDevice& set);
  bool perform(const command::Wait& wait) const;
  bool perform(const command::WaitForFrame& wait) const;
  bool perform(const command::WaitUntil& wait) const;
  bool perform(const command::Expect& expect) const;
  bool perform(const command::SetOption& set);
  bool perform(const command::Reset& reset);
  bool perform(const command::Screenshot& screenshot) const;
  bool perform(const command::Benchmark& benchmark);

  std::uint64_t frames_waited() const { return frontend_.frame() - step_began_; }

  Frontend& frontend_;
  Script script_;
  std::string directory_;
  std::size_t step_ = 0;
  std::uint64_t step_began_;
  bool set_up_ = false;
};

// Parses a script and plays it to its end.
void play(Frontend& frontend, std::string_view text);

}  // namespace headless
