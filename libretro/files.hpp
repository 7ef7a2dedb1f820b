// Access to files and folders. It goes through the frontend's virtual file system (VFS) where there
// is one, and otherwise through the C library (plain_files.hpp).
#pragma once

#include <algorithm>
#include <cctype>
#include <optional>
#include <string>
#include <vector>

#include "emu/base/span.hpp"
#include "libretro/frontend.hpp"

namespace libretro {

class Folder {
 public:
  /// Asks for the VFS. libretro.h requires this to be done before any folder or content is
  /// requested.
  static void declare(const Frontend& frontend);

  Folder(const Frontend& frontend, std::string path);
  /// The core's own folder, `revs`, inside the frontend's system folder.
  static Folder system(const Frontend& frontend);
  /// Where the frontend keeps save files.
  static Folder saves(const Frontend& frontend);
  /// The folder that holds a file.
  static Folder around(const Frontend& frontend, const std::string& file);

  /// A folder within this one.
  Folder inside(const std::string& name) const;

  const std::string& path() const { return path_; }
  /// False for a folder that the frontend does not have.
  bool reachable() const { return reachable_; }

  /// The names of its files, sorted.
  std::vector<std::string> list() const;

  /// Reads at most `limit` bytes of a file. If there is none with exactly this name, it tries other
  /// letter cases. Returns nothing if the file cannot be read.
  std::optional<std::vector<emu::u8>> read(const std::string& name, std::size_t limit) const;
  /// Returns whether the file was written, and reads back the same.
  bool write(const std::string& name, emu::Bytes bytes) const;

 private:
  const retro_vfs_interface* files_;    // null if there is no VFS
  const retro_vfs_interface* folders_;  // null too if it is too old to list them
  bool reachable_ = true;
  std::string path_;
};

/// What follows the last slash.
std::string file_name(const std::string& path);
bool is_absolute(const std::string& path);
/// The comparison ignores letter case.
inline bool ends_with(const std::string& text, const std::string& ending) {
  const auto same = [](unsigned char a, unsigned char b) {
    return std::tolower(a) == std::tolower(b);
  };
  return text.size() >= ending.size() &&
         std::equal(ending.rbegin(), ending.rend(), text.rbegin(), same);
}
inline bool is_track_file(const std::string& path) { return ends_with(path, ".track"); }

}  // namespace libretro
