// Without this, a 32-bit readdir fails on a file system with 64-bit offsets.
#if defined(__linux__) && !defined(__ANDROID__) && !defined(_FILE_OFFSET_BITS)
#define _FILE_OFFSET_BITS 64  // NOLINT(clang-diagnostic-reserved-macro-identifier)
#endif

#include "libretro/plain_files.hpp"

#include <dirent.h>

#include <cstdio>

namespace libretro {
namespace {

// This avoids stat(), which would make the core need glibc 2.33.
bool is_folder(const std::string& path) {
  DIR* const folder = opendir(path.c_str());
  if (folder) closedir(folder);
  return folder != nullptr;
}

}  // namespace

std::vector<std::string> list_plain_files(const std::string& path) {
  std::vector<std::string> names;
  DIR* const folder = opendir(path.c_str());
  if (!folder) return names;
  while (const dirent* entry = readdir(folder)) {
    if (entry->d_name[0] != '.' && !is_folder(path + '/' + entry->d_name))
      names.emplace_back(entry->d_name);
  }
  closedir(folder);
  return names;
}

std::optional<std::vector<emu::u8>> read_plain_file(const std::string& path, std::size_t limit) {
  std::FILE* const file = std::fopen(path.c_str(), "rb");
  if (!file) return std::nullopt;
  std::vector<emu::u8> bytes(limit);
  bytes.resize(std::fread(bytes.data(), 1, limit, file));
  const bool failed = std::ferror(file) != 0;
  std::fclose(file);
  if (failed) return std::nullopt;
  return bytes;
}

void write_plain_file(const std::string& path, emu::Bytes bytes) {
  std::FILE* const file = std::fopen(path.c_str(), "wb");
  if (!file) return;
  std::fwrite(bytes.data(), 1, bytes.size(), file);
  std::fclose(file);
}

}  // namespace libretro
