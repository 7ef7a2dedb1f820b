// Strict mode, in which the Frontend treats a core as the least forgiving real frontends do. It
// refuses optional interfaces, and checks that whatever the core hands over stays valid.
// docs/headless.md lists the checks.
#pragma once

#include <libretro.h>

#include <map>

#include "tools/headless/frontend/base.hpp"

namespace headless {

// Each level makes the same checks, and offers less than the one before.
enum class Strict {
  kOff,
  kCurrent,  // Every interface, in its newest version.
  kOld,      // Old versions, and no change of frame rate or geometry.
  kBare,     // No optional interface at all.
};

bool strict_refuses(Strict level, unsigned command);

// Watches a core's environment calls. Each function returns the fault that it finds, or nothing.
class StrictChecks {
 public:
  std::string note_call(unsigned command, const void* data, bool accepted, std::uint64_t frame);

  // Checks that the data which the core has handed over is unchanged: either all of it, or only
  // what is new since the last check. Call this after the core has returned.
  std::string use_pointers(bool all);

  void note_unload();

 private:
  struct Region {
    const void* address;
    Bytes bytes;
  };
  struct Handed {
    std::vector<Region> regions;
    bool used = false;
  };
  struct Refusals {
    std::uint64_t last_frame = 0;
    unsigned frames_running = 0;
  };
  class Walker;

  std::map<unsigned, Handed> handed_;  // By command; a later call replaces an earlier one.
  std::map<unsigned, Refusals> refusals_;
  bool asked_for_folder_ = false;
  bool asked_for_vfs_ = false;
};

}  // namespace headless
