// Plays a script, and prints a hash of the core's system RAM at a fixed period and at the end.
// A baseline's state hashes cover the RAM too, but only while the state's format stays the same.

#include <iostream>

#include "tools/headless/frontend/files.hpp"
#include "tools/headless/script/player.hpp"

namespace {

void print_ram_hashes(const std::vector<std::string>& arguments) {
  const std::string& disc = arguments[1];
  const std::string& script = arguments[2];
  const std::uint64_t period = std::stoul(arguments[4]);
  headless::Config config;
  config.system_directory = arguments[3];
  config.video_enabled = false;
  for (auto option = arguments.begin() + 5; option != arguments.end(); ++option) {
    const std::size_t equals = option->find('=');
    config.options[option->substr(0, equals)] = option->substr(equals + 1);
  }
  headless::Frontend frontend(arguments[0], config);
  if (!(disc.empty() ? frontend.load_no_content() : frontend.load_file(disc)))
    throw headless::CoreError("the core refused " + disc);

  headless::Player player(frontend, headless::parse_script(headless::read_text(script), script));
  while (player.step()) {
    if (frontend.frame() % period != 0 && player.needs_frame()) continue;
    std::cout << frontend.frame() << ' '
              << headless::to_hex(headless::hash(frontend.system_ram().bytes())) << '\n';
  }
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 6) {
    std::cerr << "Usage: ram-hashes CORE DISC SCRIPT SYSTEM_FOLDER PERIOD [KEY=VALUE...]\n";
    return 2;
  }
  try {
    print_ram_hashes({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << "ram-hashes: " << error.what() << '\n';
    return 2;
  }
}
