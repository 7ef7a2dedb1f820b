#include "tools/circuit/files.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <fstream>

#include "tools/circuit/point.hpp"

namespace circuit {
namespace {

namespace fs = std::filesystem;

/// Closes the file, and returns whether every byte reached it.
bool write_and_close(std::FILE* file, emu::Bytes bytes, bool sync) {
  const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() &&
                       std::fflush(file) == 0 && (!sync || fsync(fileno(file)) == 0);
  return std::fclose(file) == 0 && written;
}

[[noreturn]] void refuse_to_write(const std::string& path, int error) {
  throw Refusal("cannot write " + path + ": " + std::strerror(error));
}

}  // namespace

std::string read_whole_file(const std::string& path, std::size_t most_bytes) {
  std::ifstream file(path, std::ios::binary);
  std::string bytes;
  std::array<char, 1 << 16> block{};
  while (file && bytes.size() <= most_bytes) {
    file.read(block.data(), block.size());
    bytes.append(block.data(), file.gcount());
  }
  if (bytes.size() > most_bytes)
    throw Refusal(path + ": it is over " + std::to_string(most_bytes >> 20) + " MiB, the limit");
  if (!file.eof()) throw Refusal("cannot read " + path + ": " + std::strerror(errno));
  return bytes;
}

void replace_file(const std::string& path, emu::Bytes bytes,
                  const std::vector<std::string>& inputs) {
  std::error_code error;
  // This comes first, because a path through a missing folder leads nowhere until that is made.
  fs::create_directories(fs::path(path).parent_path(), error);
  const auto is_output = [&](const std::string& input) {
    return fs::equivalent(input, path, error);
  };
  if (const auto input = std::find_if(inputs.begin(), inputs.end(), is_output);
      input != inputs.end())
    throw Refusal("-o " + path + " would overwrite " + *input + ". Give the new file another name");

  const fs::file_status old = fs::status(path, error);
  if (fs::exists(old) && !fs::is_regular_file(old)) {  // A pipe or a device is not to be replaced.
    std::FILE* const stream = std::fopen(path.c_str(), "wb");
    if (!stream || !write_and_close(stream, bytes, false)) refuse_to_write(path, errno);
    return;
  }
  if (fs::exists(old) && access(path.c_str(), W_OK) != 0) refuse_to_write(path, errno);

  // If the path is a link, the file that it leads to is replaced.
  const fs::path target = fs::exists(old) ? fs::canonical(path) : fs::path(path);
  const fs::path draft = target.parent_path() / (".revs-circuit-" + std::to_string(getpid()));
  std::FILE* const file = std::fopen(draft.c_str(), "wbx");
  if (!file) refuse_to_write(path, errno);
  if (fs::exists(old)) fs::permissions(draft, old.permissions(), error);
  if (write_and_close(file, bytes, true) && std::rename(draft.c_str(), target.c_str()) == 0) return;
  const int cause = errno;
  fs::remove(draft, error);
  refuse_to_write(path, cause);
}

}  // namespace circuit
