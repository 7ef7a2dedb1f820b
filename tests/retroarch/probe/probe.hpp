// A core for tests that wraps the real one, and tells what RetroArch does with it.
//
// It numbers the game's frames, and keeps the number at the end of each state, so that it follows
// loads, rewinds and rollbacks. In the folder $REVS_PROBE_FOLDER it writes trace.txt (trace.hpp),
// and reads cues.txt. It starts from start.state and claims the version in version.txt, if they are
// there. Each cue is a frame number and one of:
//
//   hold                  the game stands still after this frame, until someone presses L3
//   await FILE TEXT       later cues wait until the file contains the text
//   idle N                later cues wait for N of RetroArch's frames
//   pad DEVICE INDEX ID VALUE
//   drive                 the test driver works the pad, for the first player's car
//   command TEXT          a RetroArch network command
//   repeat N TEXT         the same on N frames, which holds a hotkey down
//   option KEY VALUE      as if changed in RetroArch's menu
//   poke ADDRESS VALUE    on this side alone, on every run of this frame
//   screenshot            in a hold: of the frame that would come next, with no input
//
// Holds let a test wait for a slow machine. L3 is input, so netplay peers agree on when one ends.
#pragma once

#include <libretro.h>

#include <deque>
#include <fstream>
#include <map>
#include <optional>
#include <set>

#include "tests/retroarch/probe/remote.hpp"
#include "tools/drive/test_driver.hpp"
#include "tools/headless/frontend/core_api.hpp"

namespace retroarch {

class Probe {
 public:
  Probe();

  const headless::CoreApi core{REVS_CORE, /*private_copy=*/true};

  /// RetroArch's.
  struct {
    retro_environment_t environment = nullptr;
    retro_video_refresh_t video_refresh = nullptr;
    retro_input_poll_t input_poll = nullptr;
    retro_input_state_t input_state = nullptr;
  } frontend;

  // From RetroArch.
  void get_system_info(retro_system_info* info) const;
  bool load_game(const retro_game_info* game);
  void unload_game();
  void run();
  std::size_t state_size() const { return core.serialize_size() + sizeof frame_; }
  bool save(void* data, std::size_t size) const;
  bool restore(const void* data, std::size_t size);

  // From the core.
  bool environment(unsigned command, void* data);
  void video_refresh(const void* data, unsigned width, unsigned height, std::size_t pitch);
  void input_poll();
  std::int16_t input_state(unsigned port, unsigned device, unsigned index, unsigned id);

 private:
  struct Cue {
    std::uint32_t frame;
    std::string text;
  };

  struct Picture {
    const void* data = nullptr;
    unsigned width = 0;
    unsigned height = 0;
    std::size_t pitch = 0;
  };

  void read_cues();
  bool held();
  void run_frame(int wanted);
  void take_screenshot();
  bool perform(const Cue& cue);
  void drive(support::TestDriver& driver);
  headless::Bytes core_state() const;
  void note(const std::string& line);

  std::string folder_;
  std::string version_;
  std::ofstream trace_;
  Remote remote_;
  std::uint32_t frame_ = 0;

  std::deque<Cue> cues_;
  std::set<std::uint32_t> holds_;
  std::map<std::uint32_t, std::pair<int, int>> pokes_;
  int idled_ = 0;
  std::map<std::string, std::string> options_;
  bool options_changed_ = false;
  bool screenshot_due_ = false;

  Picture picture_;
  bool polled_ = false;
  std::string input_;  // this frame's, for the trace

  std::optional<support::TestDriver> driver_;
};

}  // namespace retroarch
