// Reads and writes baselines. A baseline records the hashes of a run's picture, sound and state, so
// that a later run (run.hpp) can be checked against it. It is text, with a line for each frame and
// '-' for a hash that was not taken.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string_view>

#include "tools/headless/frontend/hash.hpp"
#include "tools/headless/frontend/options.hpp"

namespace headless {

enum HashKind : std::size_t { kVideo, kAudio, kState, kHashKinds };
constexpr std::array<const char*, kHashKinds> kHashNames = {"video", "audio", "state"};
constexpr std::string_view kBaselineHeader = "# frame video audio state\n";

using FrameHashes = std::array<std::optional<Hash>, kHashKinds>;

struct Baseline {
  std::map<std::uint64_t, FrameHashes> frames;
  std::vector<std::string> options;  // Each "key=value", as they stood when the run began.
  std::string core;                  // Its name and version; empty if the file does not say.

  // Returns the name of the core that recorded this, if that was not `running`. Another core's
  // states may have another format.
  std::optional<std::string> other_core(const std::string& running) const;
};

// The lines that name the core and give its options. They are comments to any other reader.
std::string format_core(const std::string& core);
std::string format_options(const Options& options);

std::string format_hashes(std::uint64_t frame, const FrameHashes& hashes);

// Throws InputError as "name:line: cause".
Baseline parse_baseline(std::string_view text, const std::string& name);

}  // namespace headless
