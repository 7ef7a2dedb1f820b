// Lets the test driver drive the core, and prints a revs-headless script that repeats the drive.

#include <charconv>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#include "revs/app/session.hpp"
#include "revs/ui/option_table.hpp"
#include "tools/drive/headless_pad.hpp"
#include "tools/headless/frontend/files.hpp"
#include "tools/headless/script/player.hpp"

namespace {

using headless::InputError;

constexpr const char* kUsage = R"(Usage: revs-drive CORE DISC FRAMES [KEY=VALUE...] > SCRIPT
Each KEY is a core option; revs_start is practice unless given, and a disc with several tracks
needs revs_track. Play the script with revs-headless and the options in its first line.
)";

int parse_frames(const std::string& text) {
  int frames = 0;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data(), end, frames).ptr != end || frames <= 0)
    throw InputError("FRAMES must be a positive number, not " + text);
  return frames;
}

revs::PlaySettings settings_of(const headless::Frontend& frontend) {
  revs::PlaySettings play;
  revs::OutputSettings output;
  for (const revs::Option& option : revs::option_table()) {
    for (const revs::Choice& choice : option.choices) {
      if (choice.value == frontend.options().value(option.key))
        option.setting.apply({play, output}, choice.number);
    }
  }
  return play;
}

std::string commands_between(const revs::Pad& from, const revs::Pad& to, const char* pad) {
  std::ostringstream out;
  const auto axis = [&](const char* name, emu::i16 revs::Pad::*field) {
    if (from.*field != to.*field) out << "axis " << pad << '.' << name << ' ' << to.*field << '\n';
  };
  const auto button = [&](const char* name, revs::Button id) {
    if (from.held(id) != to.held(id))
      out << (to.held(id) ? "hold" : "release") << ' ' << pad << '.' << name << '\n';
  };
  axis("left_x", &revs::Pad::left_x);
  axis("l2", &revs::Pad::left_trigger);
  axis("r2", &revs::Pad::right_trigger);
  button("l", revs::Button::kL);
  button("r", revs::Button::kR);
  return out.str();
}

/// The core is driven by the very commands that are printed, so the script cannot stray.
/// It shows only the first player's memory, so a session of our own keeps step to show the
/// second's.
void print_drive(headless::Frontend& frontend, const std::string& disc, int frames) {
  const revs::PlaySettings settings = settings_of(frontend);
  const auto twin = std::make_unique<revs::Session>(
      std::vector<revs::Disc>{revs::examine_disc(headless::read_file(disc))}, settings);
  std::array<support::TestDriver, 2> drivers = {support::TestDriver(settings),
                                                support::TestDriver(settings, {}, 1)};
  revs::Controls held;
  revs::Profile profile;
  emu::SilentLog log;
  for (int frame = 0; frame < frames; ++frame) {
    std::string commands;
    for (int player = 0; player < twin->race().size(); ++player) {
      const revs::Pad pad =
          drivers[player].drive(player == 0 ? support::ram_of(frontend) : emu::Bytes(twin->ram(1)));
      commands += commands_between(std::exchange(held.pads[player], pad), pad,
                                   player == 0 ? "pad" : "pad2");
    }
    if (settings.two_players) twin->run_frame(held, profile, nullptr, log);
    if (!commands.empty()) {
      if (frame > 0) std::cout << "wait until frame " << frame << '\n';
      std::cout << commands;
      headless::play(frontend, commands);
    }
    frontend.run();
  }
  std::cout << "wait until frame " << frames << '\n';
}

void run(const std::vector<std::string>& arguments) {
  const int frames = parse_frames(arguments[2]);
  headless::Config config;
  config.video_enabled = false;
  config.options["revs_start"] = "practice";
  for (auto option = arguments.begin() + 3; option != arguments.end(); ++option) {
    const std::size_t equals = option->find('=');
    if (equals == std::string::npos) throw InputError("expected KEY=VALUE, not " + *option);
    config.options[option->substr(0, equals)] = option->substr(equals + 1);
  }
  headless::Frontend frontend(arguments[0], config);
  if (!frontend.load_file(arguments[1])) throw InputError("the core refused " + arguments[1]);

  if (settings_of(frontend).start == revs::Start::kMenu)
    throw InputError("the driver cannot work the menus: set revs_start to practice or race");

  std::cout << "# Written by revs-drive. Play it with";
  for (const auto& [key, value] : config.options) std::cout << " -o " << key << '=' << value;
  std::cout << '\n';
  print_drive(frontend, arguments[1], frames);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 4) {
    std::cerr << kUsage;
    return 2;
  }
  try {
    run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << "revs-drive: " << error.what() << '\n';
    return 2;
  }
}
