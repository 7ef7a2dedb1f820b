// The set-up that an ordinary run and a benchmark share: it turns a Request into a Frontend that is
// ready to play.
#pragma once

#include "tools/headless/cli/request.hpp"
#include "tools/headless/frontend/frontend.hpp"
#include "tools/headless/script/player.hpp"

namespace headless {

// A core with its options, content, save RAM and state loaded, at the start of its script.
class LoadedCore {
 public:
  LoadedCore(const Request& request, const Setup& setup, std::ostream& notes);

  Frontend& frontend() { return frontend_; }
  Player& player() { return player_; }

  // Prints the on-screen messages that have arrived since the last call.
  void show_messages();

 private:
  void load_content(const Setup& setup);
  void load_save_ram(const std::string& path);

  std::ostream& notes_;
  TemporaryDirectory scratch_;
  Frontend frontend_;
  Player player_;
};

// Prints the core's options and their values.
void list_options(const Request& request, const Console& console);

}  // namespace headless
