// The built core behind a headless frontend, and the keys that take the game from place to place.
#pragma once

#include <gtest/gtest.h>

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "tests/support/content.hpp"
#include "tests/support/plain_settings.hpp"
#include "tools/headless/frontend/frontend.hpp"
#include "tools/headless/script/player.hpp"

namespace support {

using headless::Frontend;
using headless::play;

constexpr const char* kAcornsoftDisc = "revs-acornsoft.ssd";  // Silverstone alone
constexpr const char* kFourTracksDisc = "revs-4tracks.ssd";   // the same engine, other tracks
constexpr const char* kSuperiorDisc = "revs-superior.ssd";    // the later engine, five tracks
constexpr const char* kRevsPlusDisc = "revs-plus.ssd";        // and the Nurburgring

inline headless::Strict usual_strictness = headless::Strict::kOld;

/// While it lives, frontends offer what old ones lack, such as a new frame rate or geometry.
class UpToDate {
 public:
  UpToDate() : before_(std::exchange(usual_strictness, headless::Strict::kCurrent)) {}
  ~UpToDate() { usual_strictness = before_; }
  UpToDate(const UpToDate&) = delete;
  UpToDate& operator=(const UpToDate&) = delete;

 private:
  headless::Strict before_;
};

/// The same, for one frontend.
inline headless::Config up_to_date(headless::Config config = {}) {
  config.strict = headless::Strict::kCurrent;
  return config;
}

/// Unless the test says otherwise, the frontend is strict with old interfaces, and plays the plain
/// game with the BBC's own picture and pace.
inline headless::Config as_a_bbc(headless::Config config) {
  config.options.insert({{"revs_view", "original"}, {"revs_pace", "original"}});
  config.options = plain(std::move(config.options));
  if (config.strict == headless::Strict::kOff) config.strict = usual_strictness;
  return config;
}

/// With nothing loaded. Tests that link the stand-in have stand_in::Rig instead.
inline std::unique_ptr<Frontend> make_frontend(headless::Config config = {}) {
  return std::make_unique<Frontend>(REVS_CORE, as_a_bbc(std::move(config)));
}

/// With a disc loaded, before its first frame.
inline std::unique_ptr<Frontend> load_disc(const std::string& name, headless::Config config = {}) {
  auto frontend = make_frontend(std::move(config));
  if (!frontend->load_file(disc_path(name).string())) throw headless::CoreError("refused " + name);
  return frontend;
}

inline headless::Config with_track(const std::string& track) {
  headless::Config config;
  config.options["revs_track"] = track;
  return config;
}

/// While it lives, the core is told not to draw, which makes frames much quicker.
class Unwatched {
 public:
  explicit Unwatched(Frontend& frontend)
      : enabled_(frontend.config().video_enabled), before_(std::exchange(enabled_, false)) {}
  ~Unwatched() { enabled_ = before_; }
  Unwatched(const Unwatched&) = delete;
  Unwatched& operator=(const Unwatched&) = delete;

 private:
  bool& enabled_;
  bool before_;
};

inline void play_unwatched(Frontend& frontend, const std::string& script) {
  const Unwatched unwatched(frontend);
  play(frontend, script);
}

/// The teletext screen's 25 lines, with a space for each control code.
inline std::string screen_text(Frontend& frontend) {
  const headless::Memory ram = frontend.system_ram();
  std::string text;
  for (std::size_t cell = 0; cell < 1000; ++cell) {
    text += static_cast<char>(std::max(ram[0x7C00 + cell] & 0x7F, int{' '}));
    if (cell % 40 == 39) text += '\n';
  }
  return text;
}

inline void wait_for_text(Frontend& frontend, const std::string& text, int frames = 50) {
  const Unwatched unwatched(frontend);
  constexpr int kStep = 5;
  for (; screen_text(frontend).find(text) == std::string::npos; frames -= kStep) {
    if (frames < kStep)
      throw headless::CheckFailure("no " + text + " in\n" + screen_text(frontend));
    frontend.run(kStep);
  }
}

inline void wait_for_first_menu(Frontend& frontend) { wait_for_text(frontend, "COMPETITION"); }

/// Leaves the game waiting for the space bar.
inline void set_wings(Frontend& frontend) {
  wait_for_text(frontend, "WING SETTINGS");
  play_unwatched(frontend, "wait 5\ntap 2\ntap 0\ntap return\ntap 2\ntap 0\ntap return");
}

inline void leave_pits(Frontend& frontend) { play_unwatched(frontend, "tap space\nwait 30"); }

/// From the game's start to the last prompt before practice.
inline void go_to_pits(Frontend& frontend) {
  wait_for_first_menu(frontend);
  play_unwatched(frontend, "wait 5\ntap 1\ntap space");
  set_wings(frontend);
}

/// From the game's start to the cockpit, parked with the engine off.
inline void go_to_practice(Frontend& frontend) {
  go_to_pits(frontend);
  leave_pits(frontend);
}

inline void start_engine(Frontend& frontend) {
  play_unwatched(frontend, "hold t\nwait until &61 == 255 within 500\nrelease t");
}

/// From the game's start, through qualifying, to moving off the grid with the throttle held.
inline void go_to_race(Frontend& frontend) {
  const auto answer = [&frontend](std::initializer_list<std::string> keys) {
    for (const std::string& key : keys) play_unwatched(frontend, "wait 10\ntap " + key);
  };
  wait_for_first_menu(frontend);
  answer({"2", "space", "1", "space", "1", "space", "a", "return", "space"});
  set_wings(frontend);
  leave_pits(frontend);
  play_unwatched(frontend, "tap shift f7 for 50");
  wait_for_text(frontend, "START RACE", 3000);
  answer({"2", "space", "space", "space", "1", "space", "space"});
  set_wings(frontend);
  leave_pits(frontend);
  start_engine(frontend);
  play_unwatched(frontend, R"(expect &6C == 128              # a race
                              wait until &6D mask &80 == 0   # the lights are green
                              hold s
                              wait 50
                              tap q for 20
                              wait until &63 > 5 within 200  # moving)");
}

struct FrameHashes {
  headless::Hash video;
  headless::Hash audio;
  headless::Hash state;

  static FrameHashes of(Frontend& frontend) {
    return {frontend.video_hash(), frontend.audio_hash(), frontend.state_hash()};
  }
};

inline std::vector<FrameHashes> hash_frames(Frontend& frontend, int frames) {
  std::vector<FrameHashes> hashes(frames);
  for (FrameHashes& frame : hashes) {
    frontend.run();
    frame = FrameHashes::of(frontend);
  }
  return hashes;
}

/// Names the first frame that differs, and in what.
inline testing::AssertionResult same_frames(const std::vector<FrameHashes>& found,
                                            const std::vector<FrameHashes>& wanted) {
  if (found.size() != wanted.size()) return testing::AssertionFailure() << "the lengths differ";
  for (std::size_t i = 0; i < found.size(); ++i) {
    const std::string kinds = std::string(found[i].video != wanted[i].video ? " video" : "") +
                              (found[i].audio != wanted[i].audio ? " audio" : "") +
                              (found[i].state != wanted[i].state ? " state" : "");
    if (!kinds.empty()) return testing::AssertionFailure() << "frame " << i + 1 << ":" << kinds;
  }
  return testing::AssertionSuccess();
}

}  // namespace support
