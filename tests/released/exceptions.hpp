// Where the core may differ from a release, because it corrects one of that release's faults.
#pragma once

#include <array>
#include <bitset>
#include <string_view>

#include "tools/headless/frontend/base.hpp"

namespace released {

enum Output : std::size_t { kPicture, kSound, kRam, kRumble, kOutputs };
constexpr std::array<const char*, kOutputs> kOutputNames = {"picture", "sound", "ram", "rumble"};

/// One way in which a frame of one core is not the other's.
struct Difference {
  std::string run;
  std::uint64_t frame = 0;
  Output output = kPicture;
  std::size_t pixels = 0;
};

class Exceptions {
 public:
  /// Each line is: FAULT RUNS FIRST_FRAME LAST_FRAME OUTPUT... [pixels MOST]
  /// RUNS is a shell pattern. Throws InputError as "name:line: cause".
  Exceptions(std::string_view text, const std::string& name);

  bool allow(const Difference& difference);

  /// The faults on lines that have allowed nothing.
  std::vector<std::string> unused() const;

 private:
  struct Exception {
    std::string fault;
    std::string runs;
    std::uint64_t first_frame = 0;
    std::uint64_t last_frame = 0;
    std::bitset<kOutputs> outputs;
    std::size_t most_pixels = SIZE_MAX;
    bool used = false;
  };

  std::vector<Exception> exceptions_;
};

}  // namespace released
