// Files and folders, read through the frontend's VFS, or the C library where that falls short.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "emu/base/span.hpp"
#include "libretro/frontend.hpp"

namespace libretro {

class Folder {
 public:
  /// libretro.h wants the VFS asked for before any folder or content is.
  static void declare(const Frontend& frontend);

  Folder(const Frontend& frontend, std::string path);
  /// The core's own, inside the frontend's system folder.
  static Folder system(const Frontend& frontend);
  /// Where the frontend keeps save files.
  static Folder saves(const Frontend& frontend);
  static Folder around(const Frontend& frontend, const std::string& file);

  const std::string& path() const { return path_; }
  /// False for a folder that the frontend does not have.
  bool reachable() const { return reachable_; }

  /// The names of its files, sorted.
  std::vector<std::string> list() const;

  /// At most `limit` bytes of the file with this name, or failing that with this name in another
  /// letter case. Nothing if it cannot be read.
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
/// Compares in any letter case.
bool ends_with(const std::string& text, const std::string& ending);

}  // namespace libretro
