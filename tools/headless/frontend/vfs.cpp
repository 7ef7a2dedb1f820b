#include "tools/headless/frontend/vfs.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <memory>
#include <string>
#include <vector>

#include "tools/headless/frontend/platform.hpp"

// libretro.h declares these two and leaves their contents to the frontend.
struct retro_vfs_file_handle {
  std::string path;
  std::filebuf buffer;
  bool writable = false;
};

struct retro_vfs_dir_handle {
  std::filesystem::path path;
  std::vector<std::string> names;
  std::size_t read = 0;
};

namespace headless {
namespace {

namespace fs = std::filesystem;
using File = retro_vfs_file_handle;
using Directory = retro_vfs_dir_handle;

const char* file_path(File* file) { return file->path.c_str(); }

File* open_file(const char* path, unsigned mode, unsigned /*hints*/) {
  std::error_code error;
  if (path == nullptr || fs::is_directory(path, error)) return nullptr;
  auto file = std::make_unique<File>();
  file->path = path;
  file->writable = mode & RETRO_VFS_FILE_ACCESS_WRITE;
  std::ios::openmode flags = std::ios::binary | std::ios::in;
  if (file->writable) flags |= std::ios::out;
  if (file->writable && !(mode & RETRO_VFS_FILE_ACCESS_UPDATE_EXISTING)) flags |= std::ios::trunc;
  return file->buffer.open(path, flags) ? file.release() : nullptr;
}

int close_file(File* file) {
  const std::unique_ptr<File> owner(file);
  return file->buffer.close() ? 0 : -1;
}

int flush_file(File* file) { return file->buffer.pubsync(); }

int64_t file_size(File* file) {
  flush_file(file);
  std::error_code error;
  return static_cast<int64_t>(fs::file_size(file->path, error));  // -1 on failure.
}

int64_t seek_file(File* file, int64_t offset, int origin) {
  switch (origin) {
    case RETRO_VFS_SEEK_POSITION_START: return file->buffer.pubseekoff(offset, std::ios::beg);
    case RETRO_VFS_SEEK_POSITION_CURRENT: return file->buffer.pubseekoff(offset, std::ios::cur);
    case RETRO_VFS_SEEK_POSITION_END: return file->buffer.pubseekoff(offset, std::ios::end);
    default: return -1;
  }
}

int64_t tell_file(File* file) { return seek_file(file, 0, RETRO_VFS_SEEK_POSITION_CURRENT); }

int64_t read_bytes(File* file, void* data, uint64_t size) {
  return file->buffer.sgetn(static_cast<char*>(data), static_cast<std::streamsize>(size));
}

int64_t write_bytes(File* file, const void* data, uint64_t size) {
  if (!file->writable) return -1;
  return file->buffer.sputn(static_cast<const char*>(data), static_cast<std::streamsize>(size));
}

int64_t truncate_file(File* file, int64_t length) {
  if (!file->writable || flush_file(file) != 0) return -1;
  std::error_code error;
  fs::resize_file(file->path, length, error);
  return error ? -1 : 0;
}

int remove_path(const char* path) {
  std::error_code error;
  return fs::remove(path, error) ? 0 : -1;
}

int rename_path(const char* from, const char* to) {
  std::error_code error;
  fs::rename(from, to, error);
  return error ? -1 : 0;
}

int stat_path(const char* path, int32_t* size) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (!fs::exists(status)) return 0;
  if (size != nullptr) {
    *size = fs::is_regular_file(status) ? static_cast<int32_t>(fs::file_size(path, error)) : 0;
  }
  return RETRO_VFS_STAT_IS_VALID | (fs::is_directory(status) ? RETRO_VFS_STAT_IS_DIRECTORY : 0) |
         (fs::is_character_file(status) ? RETRO_VFS_STAT_IS_CHARACTER_SPECIAL : 0);
}

int make_directory(const char* path) {
  constexpr int kAlreadyExists = -2;
  std::error_code error;
  if (fs::create_directory(path, error)) return 0;
  return error ? -1 : kAlreadyExists;
}

Directory* open_directory(const char* path, bool include_hidden) {
  std::error_code error;
  auto directory = std::make_unique<Directory>();
  directory->path = path;
  for (fs::directory_iterator it(path, error), end; it != end; it.increment(error)) {
    const std::string name = it->path().filename().string();
    if (include_hidden || name.front() != '.') directory->names.push_back(name);
  }
  std::sort(directory->names.begin(), directory->names.end());
  return error ? nullptr : directory.release();
}

bool next_entry(Directory* directory) { return ++directory->read <= directory->names.size(); }

const char* entry_name(Directory* directory) {
  const std::size_t index = directory->read - 1;
  return index < directory->names.size() ? directory->names[index].c_str() : nullptr;
}

bool entry_is_directory(Directory* directory) {
  std::error_code error;
  const char* name = entry_name(directory);
  return name != nullptr && fs::is_directory(directory->path / name, error);
}

int close_directory(Directory* directory) {
  delete directory;
  return 0;
}

}  // namespace

retro_vfs_interface* host_vfs() {
  static retro_vfs_interface vfs = {file_path,  open_file,          close_file,     file_size,
                                    tell_file,  seek_file,          read_bytes,     write_bytes,
                                    flush_file, remove_path,        rename_path,    truncate_file,
                                    stat_path,  make_directory,     open_directory, next_entry,
                                    entry_name, entry_is_directory, close_directory};
  return &vfs;
}

retro_vfs_interface* host_vfs_without_folders() {
  static retro_vfs_interface vfs = [] {
    constexpr const char* kFault = "the core used version 3 of the VFS, but was given version 2";
    retro_vfs_interface old = *host_vfs();
    old.stat = [](const char*, int32_t*) -> int { end_process(kFault); };
    old.mkdir = [](const char*) -> int { end_process(kFault); };
    old.opendir = [](const char*, bool) -> Directory* { end_process(kFault); };
    return old;
  }();
  return &vfs;
}

}  // namespace headless
