// Access to files and folders through the C library. Folder (files.hpp) falls back on these when
// the frontend has no virtual file system.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "emu/base/span.hpp"

namespace libretro {

/// The names of the files in a folder, in no order. Hidden files and subfolders are left out.
std::vector<std::string> list_plain_files(const std::string& path);

/// Reads at most `limit` bytes. Returns nothing if the file cannot be read.
std::optional<std::vector<emu::u8>> read_plain_file(const std::string& path, std::size_t limit);

/// The caller reads the file back to learn whether this worked.
void write_plain_file(const std::string& path, emu::Bytes bytes);

}  // namespace libretro
