// Everything in the headless frontend that differs between operating systems: temporary folders,
// shared libraries and CPU time.
#pragma once

#include <string>

namespace headless {

// A new, empty folder, removed with its contents on destruction.
class TemporaryDirectory {
 public:
  TemporaryDirectory();
  ~TemporaryDirectory();
  TemporaryDirectory(const TemporaryDirectory&) = delete;
  TemporaryDirectory& operator=(const TemporaryDirectory&) = delete;

  const std::string& path() const { return path_; }
  std::string operator/(const std::string& name) const { return path_ + "/" + name; }

 private:
  std::string path_;
};

class SharedLibrary {
 public:
  // A loader maps each file once, so only a private copy has global variables of its own.
  // Profilers need the original, as they read its symbols after the copy has gone.
  SharedLibrary(const std::string& path, bool private_copy);
  ~SharedLibrary();
  SharedLibrary(const SharedLibrary&) = delete;
  SharedLibrary& operator=(const SharedLibrary&) = delete;

  // Null if the library does not export `name`.
  void* symbol(const char* name) const;

  // Leaves it loaded, so that its destructors run as the process exits.
  void abandon() { handle_ = nullptr; }

 private:
  TemporaryDirectory directory_;
  void* handle_ = nullptr;
};

// Ends the process at once, for a fault that would have crashed another frontend. The exit code is
// that of a CoreError.
[[noreturn]] void end_process(const char* fault);

// Processor time used so far by all threads of this process.
double cpu_seconds();

}  // namespace headless
