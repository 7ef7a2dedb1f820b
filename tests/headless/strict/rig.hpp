// The stand-in game behind a strict frontend.
#pragma once

#include <gmock/gmock.h>

#include <cstdlib>

#include "tests/stand_in/rig.hpp"
#include "tests/support/plain_settings.hpp"
#include "tools/headless/frontend/files.hpp"
#include "tools/headless/script/player.hpp"

namespace strict_test {

using headless::Bytes;
using headless::Strict;
using stand_in::Options;
using stand_in::practice;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// REVS_STRICT_CORE names another build to try, such as a release.
inline std::string core_under_test() {
  const char* const other = std::getenv("REVS_STRICT_CORE");
  return other != nullptr ? other : stand_in::built_core();
}

inline headless::Config strictly(Strict level, const Options& options = practice()) {
  headless::Config config;
  config.strict = level;
  config.options = support::plain(options);
  config.options.insert({"revs_resolution", "240"});
  return config;
}

inline Bytes disc() { return headless::read_file(stand_in::superior_disc()); }

struct Game : headless::Frontend {
  explicit Game(const headless::Config& config) : Frontend(core_under_test(), config) {
    if (!load(disc(), "stand-in.ssd")) throw headless::CoreError("the core refused the stand-in");
  }
  explicit Game(Strict level, const Options& options = practice())
      : Game(strictly(level, options)) {}

  /// Without drawing, where the frontend can say so.
  void play(const std::string& script) {
    config().video_enabled = false;
    headless::Player player(*this, stand_in::parse(script));
    while (player.prepare_frame()) run();
    config().video_enabled = true;
  }

  std::vector<std::string> take_messages() { return std::exchange(record().messages, {}); }

  /// Of picture, sound and RAM in the next few frames.
  std::vector<headless::Hash> next_frames(int count = 3) {
    std::vector<headless::Hash> hashes;
    for (int frame = 0; frame < count; ++frame) {
      run();
      hashes.insert(hashes.end(),
                    {video_hash(), audio_hash(), headless::hash(system_ram().bytes())});
    }
    return hashes;
  }
};

/// While it lives, states are saved and loaded for this purpose.
class InContext {
 public:
  InContext(headless::Frontend& frontend, retro_savestate_context context)
      : context_(frontend.config().savestate_context), before_(std::exchange(context_, context)) {}
  ~InContext() { context_ = before_; }
  InContext(const InContext&) = delete;
  InContext& operator=(const InContext&) = delete;

 private:
  retro_savestate_context& context_;
  retro_savestate_context before_;
};

}  // namespace strict_test
