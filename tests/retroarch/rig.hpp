#pragma once

#include <gtest/gtest.h>

#include "tests/retroarch/instance.hpp"
#include "tools/headless/frontend/platform.hpp"

namespace retroarch {

constexpr const char* kOneTrackDisc = "revs-acornsoft.ssd";

inline void choose_remastered_season(Instance& side) {
  for (const auto& [key, value] : {std::pair{"revs_start", "season"},
                                   {"revs_view", "remastered"},
                                   {"revs_sound", "remastered"},
                                   {"revs_detail", "low"},
                                   {"revs_gearbox", "automatic"},
                                   {"revs_aids", "full"},
                                   {"revs_aids_2", "full"}})
    side.options[key] = value;
}
/// Then this script leads to the first round's grid.
constexpr const char* kBeginSeason = "wait 5 \n tap pad.a \n tap pad.a \n wait until &6C == 128";

/// Runs the core in real RetroArch, with only a loopback network. Skips the test where that cannot
/// be done.
class Rig : public testing::Test {
  headless::TemporaryDirectory folder_;

 protected:
  void SetUp() override;
  void TearDown() override;

  /// Runs `host` alone. `content` is a path, or empty for none. Throws if RetroArch fails.
  void run(const std::string& content);

  /// Plays a replay from power-on and returns RetroArch's screenshot of its last frame.
  headless::Picture play(const std::string& content, const Replay& replay);

  /// Runs `host`, and `guest` connected to it through a relay that delays each direction.
  void run_netplay(const std::string& content, int delay_ms);

  /// Packs a file into a new archive, and returns the archive's path.
  std::string zip(const std::string& path) const;

  /// A path in a scratch folder.
  std::string scratch(const std::string& name) const { return folder_ / name; }

  Instance host{scratch("host"), 55400};
  Instance guest{scratch("guest"), 55410};
};

/// Fails for black pictures. If the two differ, writes both to the working folder.
testing::AssertionResult same_picture(const headless::Picture& screenshot,
                                      const headless::Picture& expected);

}  // namespace retroarch
