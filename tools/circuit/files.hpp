// Reads and writes whole files, so that a failure never leaves one lost or half written.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "emu/base/span.hpp"

namespace circuit {

/// Refuses a file of more than `most_bytes` without reading the rest.
std::string read_whole_file(const std::string& path, std::size_t most_bytes);

/// Writes beside `path`, and then renames. Refuses if `path` is one of `inputs` by any name.
void replace_file(const std::string& path, emu::Bytes bytes,
                  const std::vector<std::string>& inputs);

inline emu::Bytes bytes_of(std::string_view text) {
  return {reinterpret_cast<const emu::u8*>(text.data()), text.size()};
}

}  // namespace circuit
