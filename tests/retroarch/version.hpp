#pragma once

#include <cstdio>
#include <stdexcept>
#include <string>

namespace retroarch {

/// Of the RetroArch in PATH: 14 for 1.14.0.
inline int minor_version() {
  static const int version = [] {
    std::string text(256, ' ');
    std::FILE* const pipe = popen("retroarch --version 2>&1", "r");
    text.resize(pipe != nullptr ? std::fread(text.data(), 1, text.size(), pipe) : 0);
    if (pipe != nullptr) pclose(pipe);
    const std::size_t at = text.find("1.");
    if (at == std::string::npos) throw std::runtime_error("RetroArch gave no version: " + text);
    return std::stoi(text.substr(at + 2));
  }();
  return version;
}

/// 1.15 brought preemptive frames, and replays that name each query.
inline bool is_recent() { return minor_version() >= 15; }

}  // namespace retroarch
