// What the command line of revs-headless asks for. command_line.cpp fills it in, and its help text
// explains each field. An empty path or a count of zero means "not given".
#pragma once

#include <ostream>

#include "tools/headless/frontend/base.hpp"

namespace headless {

// A core and what it plays.
struct Setup {
  std::string core;
  std::string content;
  std::string script;
  std::vector<std::string> options;  // Each "key=value".
  std::string load_state;
  std::string load_save_ram;
};

struct Request {
  Setup main;
  std::string system_directory;
  std::string save_directory;
  std::uint32_t frames = 0;
  unsigned rollback = 0;
  bool strict = false;
  std::string interfaces = "old";
  bool discard_video = false;
  bool discard_audio = false;
  bool list_options = false;
  bool verbose = false;
  bool quiet = false;

  bool print_hashes = false;
  std::vector<std::string> hash_kinds = {"video", "audio", "state"};
  std::string hash_frames = "all";
  std::string check;
  std::string update;

  std::string png_frames;
  std::string png_directory;
  std::string wav;
  std::string save_state;
  std::string write_save_ram;

  std::uint32_t benchmark = 0;
  Setup peer;
};

struct Console {
  std::ostream& results;
  std::ostream& notes;  // Progress and remarks.
};

}  // namespace headless
