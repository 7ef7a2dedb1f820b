// The types and errors that all of the headless frontend uses. Each kind of error has its own exit
// code in revs-headless.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

namespace headless {

using Bytes = std::vector<std::uint8_t>;

// Interleaved stereo, left first.
using Samples = std::vector<std::int16_t>;

// Something that the user gave is unusable: a file, an option, a line of a script.
struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The core could not be opened, refused a request or broke the libretro contract.
struct CoreError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The core ran, but did not do what a script or a baseline expects.
struct CheckFailure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Joins words as "a, b, c", for messages that list the valid choices.
inline std::string join(const std::vector<std::string>& words) {
  std::string list;
  for (const std::string& word : words) list += (list.empty() ? "" : ", ") + word;
  return list;
}

// libretro leaves out optional text with a null pointer.
inline std::string text_or_empty(const char* text) { return text != nullptr ? text : ""; }

}  // namespace headless
