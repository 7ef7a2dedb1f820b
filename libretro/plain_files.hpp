// The C library's files and folders, for frontends with no VFS.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "emu/base/span.hpp"

namespace libretro {

/// The names in a folder, bar hidden ones and other folders, in no order.
std::vector<std::string> list_plain_files(const std::string& path);

/// At most `limit` bytes. Nothing if the file cannot be read.
std::optional<std::vector<emu::u8>> read_plain_file(const std::string& path, std::size_t limit);

/// The caller reads the file back to learn whether this worked.
void write_plain_file(const std::string& path, emu::Bytes bytes);

}  // namespace libretro
