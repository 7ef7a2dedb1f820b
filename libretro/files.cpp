#include "libretro/files.hpp"

#include <algorithm>
#include <utility>

#include "libretro/plain_files.hpp"

namespace libretro {
namespace {

constexpr unsigned kVfsWithFiles = 1;
constexpr unsigned kVfsWithFolders = 3;

// Some frontends agree to any version, and hand back the one that they have.
const retro_vfs_interface* ask_for_vfs(const Frontend& frontend, unsigned version) {
  const auto answer =
      frontend.get(RETRO_ENVIRONMENT_GET_VFS_INTERFACE, retro_vfs_interface_info{version, nullptr});
  return answer.required_interface_version >= version ? answer.iface : nullptr;
}

std::vector<std::string> list_vfs_files(const retro_vfs_interface& vfs, const std::string& path) {
  std::vector<std::string> names;
  retro_vfs_dir_handle* folder = vfs.opendir(path.c_str(), false);
  if (!folder) return names;
  while (vfs.readdir(folder)) {
    const char* const name = vfs.dirent_get_name(folder);
    if (name && !vfs.dirent_is_dir(folder)) names.emplace_back(name);
  }
  vfs.closedir(folder);
  return names;
}

std::optional<std::vector<emu::u8>> read_vfs_file(const retro_vfs_interface& vfs,
                                                  const std::string& path, std::size_t limit) {
  retro_vfs_file_handle* file =
      vfs.open(path.c_str(), RETRO_VFS_FILE_ACCESS_READ, RETRO_VFS_FILE_ACCESS_HINT_NONE);
  if (!file) return std::nullopt;
  std::vector<emu::u8> bytes(limit);
  const emu::i64 count = vfs.read(file, bytes.data(), limit);
  vfs.close(file);
  if (count < 0) return std::nullopt;
  bytes.resize(static_cast<std::size_t>(count));
  return bytes;
}

}  // namespace

void Folder::declare(const Frontend& frontend) { ask_for_vfs(frontend, kVfsWithFiles); }

Folder::Folder(const Frontend& frontend, std::string path)
    : files_(ask_for_vfs(frontend, kVfsWithFiles)),
      folders_(files_ ? ask_for_vfs(frontend, kVfsWithFolders) : nullptr),
      path_(std::move(path)) {}

Folder Folder::system(const Frontend& frontend) {
  const auto* system = frontend.get<const char*>(RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY);
  const bool named = system && *system != '\0';
  Folder folder(frontend, std::string(named ? system : "<system>") + "/revs");
  folder.reachable_ = named;
  return folder;
}

Folder Folder::saves(const Frontend& frontend) {
  const auto* saves = frontend.get<const char*>(RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY);
  const bool named = saves && *saves != '\0';
  Folder folder(frontend, named ? saves : "the frontend's save folder");
  folder.reachable_ = named;
  return folder;
}

Folder Folder::around(const Frontend& frontend, const std::string& file) {
  const std::size_t slash = file.find_last_of("/\\");
  return {frontend, slash == std::string::npos ? "." : file.substr(0, slash)};
}

Folder Folder::inside(const std::string& name) const {
  Folder folder = *this;
  folder.path_ += '/' + name;
  return folder;
}

std::vector<std::string> Folder::list() const {
  if (!reachable_) return {};
  auto names = folders_ ? list_vfs_files(*folders_, path_) : list_plain_files(path_);
  std::sort(names.begin(), names.end());
  return names;
}

std::optional<std::vector<emu::u8>> Folder::read(const std::string& name, std::size_t limit) const {
  if (!reachable_) return std::nullopt;
  const auto read_exactly = [&](const std::string& spelling) {
    const std::string path = path_ + '/' + spelling;
    return files_ ? read_vfs_file(*files_, path, limit) : read_plain_file(path, limit);
  };
  auto bytes = read_exactly(name);
  for (const std::string& other : bytes ? std::vector<std::string>{} : list()) {
    if (!bytes && other.size() == name.size() && ends_with(other, name))
      bytes = read_exactly(other);
  }
  return bytes;
}

bool Folder::write(const std::string& name, emu::Bytes bytes) const {
  if (!reachable_) return false;
  const std::string path = path_ + '/' + name;
  if (!files_) {
    write_plain_file(path, bytes);
  } else if (auto* file = files_->open(path.c_str(), RETRO_VFS_FILE_ACCESS_WRITE,
                                       RETRO_VFS_FILE_ACCESS_HINT_NONE)) {
    files_->write(file, bytes.data(), bytes.size());
    files_->close(file);
  }
  const auto written = read(name, bytes.size());
  return written && std::equal(written->begin(), written->end(), bytes.begin(), bytes.end());
}

std::string file_name(const std::string& path) { return path.substr(path.find_last_of("/\\") + 1); }

// A colon marks a Windows drive, or a console's device.
bool is_absolute(const std::string& path) {
  const std::size_t slash = path.find('/');
  return slash == 0 || (slash != std::string::npos && path[slash - 1] == ':');
}

}  // namespace libretro
