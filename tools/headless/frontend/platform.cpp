#include "tools/headless/frontend/platform.hpp"

#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <random>

#include "tools/headless/frontend/base.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace headless {
namespace {

namespace fs = std::filesystem;

#ifdef _WIN32
void* open_library(const fs::path& path) { return LoadLibraryW(path.c_str()); }
std::string library_error() { return "Windows error " + std::to_string(GetLastError()); }
void close_library(void* handle) { FreeLibrary(static_cast<HMODULE>(handle)); }
void* find_symbol(void* handle, const char* name) {
  return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(handle), name));
}
#else
void* open_library(const fs::path& path) { return dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL); }
std::string library_error() { return dlerror(); }
void close_library(void* handle) { dlclose(handle); }
void* find_symbol(void* handle, const char* name) { return dlsym(handle, name); }
#endif

}  // namespace

TemporaryDirectory::TemporaryDirectory() {
  std::random_device random;
  do {
    path_ = (fs::temp_directory_path() / ("headless-" + std::to_string(random()))).string();
  } while (!fs::create_directory(path_));
  fs::permissions(path_, fs::perms::owner_all);
}

TemporaryDirectory::~TemporaryDirectory() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

SharedLibrary::SharedLibrary(const std::string& path, bool private_copy) {
  if (!fs::is_regular_file(path)) throw InputError("there is no core at " + path);
  fs::path file = fs::absolute(path);
  if (private_copy) {
    file = directory_.path() / file.filename();
    fs::copy_file(path, file);
  }
  handle_ = open_library(file);
  if (handle_ == nullptr) throw CoreError("cannot load " + path + ": " + library_error());
}

SharedLibrary::~SharedLibrary() {
  if (handle_ != nullptr) close_library(handle_);
}

void* SharedLibrary::symbol(const char* name) const { return find_symbol(handle_, name); }

void end_process(const char* fault) {
  std::fprintf(stderr, "revs-headless: %s\n", fault);
  std::fflush(nullptr);
  std::_Exit(3);
}

double cpu_seconds() {
#ifdef _WIN32
  FILETIME created, exited, kernel, user;
  GetProcessTimes(GetCurrentProcess(), &created, &exited, &kernel, &user);
  const auto seconds = [](FILETIME time) {
    return (time.dwHighDateTime * 0x1p32 + time.dwLowDateTime) * 1e-7;
  };
  return seconds(kernel) + seconds(user);
#else
  timespec now{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
#endif
}

}  // namespace headless
