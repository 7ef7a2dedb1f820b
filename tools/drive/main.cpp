// revs-drive: lets the TestDriver drive the core, and prints a revs-headless script that repeats
// the drive.

#include <charconv>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#include "revs/app/session.hpp"
#include "tools/drive/headless_pad.hpp"
#include "tools/drive/telemetry.hpp"
#include "tools/headless/frontend/files.hpp"
#include "tools/headless/script/player.hpp"

namespace {

using headless::InputError;

constexpr const char* kUsage = R"(Usage: revs-drive CORE DISC FRAMES [KEY=VALUE...] > SCRIPT
Each KEY is a core option; revs_start is practice unless given, and a disc with several tracks
needs revs_track. The robot has no aids unless given some.
Play the script with revs-headless and the options in its first line.
  --telemetry FILE   also write the best lap as CSV
  --name NAME        call the driver this in it
)";

struct CsvRequest {
  std::optional<std::string> file;
  std::optional<std::string> name;
};

int parse_frames(const std::string& text) {
  int frames = 0;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data(), end, frames).ptr != end || frames <= 0)
    throw InputError("FRAMES must be a positive number, not " + text);
  return frames;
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

/// The core is driven by the very commands that are printed, so the script must reproduce the
/// drive. The libretro API shows only the first player's memory. So a twin Session runs in step, to
/// give the second player's memory and the telemetry.
void print_drive(headless::Frontend& frontend, const std::string& disc, int frames,
                 const revs::Settings& settings, const CsvRequest& csv) {
  const auto twin = std::make_unique<revs::Session>(
      std::vector<revs::Disc>{revs::examine_disc(headless::read_file(disc))}, settings);
  std::array<support::TestDriver, 2> drivers = {support::TestDriver(settings.play),
                                                support::TestDriver(settings.play, {}, 1)};
  revs::Controls held;
  revs::Profile profile;
  emu::SilentLog log;
  support::Telemetry telemetry;
  for (int frame = 0; frame < frames; ++frame) {
    std::string commands;
    for (int player = 0; player < twin->race().size(); ++player) {
      const revs::Pad pad =
          drivers[player].drive(player == 0 ? support::ram_of(frontend) : emu::Bytes(twin->ram(1)));
      commands += commands_between(std::exchange(held.pads[player], pad), pad,
                                   player == 0 ? "pad" : "pad2");
    }
    if (settings.play.players > 1 || csv.file) twin->run_frame(held, profile, nullptr, log);
    telemetry.follow(twin->race()[0]);
    if (!commands.empty()) {
      if (frame > 0) std::cout << "wait until frame " << frame << '\n';
      std::cout << commands;
      headless::play(frontend, commands);
    }
    frontend.run();
  }
  std::cout << "wait until frame " << frames << '\n';
  if (!csv.file) return;
  if (!telemetry.has_lap())
    throw InputError("no lap was timed in " + std::to_string(frames) + " frames; try 14000");
  const std::string text = telemetry.csv(csv.name.value_or(std::string(telemetry.driver().view())),
                                         twin->race().circuit().length());
  headless::write_file(*csv.file, headless::Bytes(text.begin(), text.end()));
}

void run(const std::vector<std::string>& arguments) {
  const int frames = parse_frames(arguments[2]);
  CsvRequest csv;
  headless::Config config;
  config.video_enabled = false;
  for (auto option = arguments.begin() + 3; option != arguments.end(); ++option) {
    if (*option == "--telemetry" || *option == "--name") {
      if (option + 1 == arguments.end()) throw InputError(*option + " needs a value");
      (*option == "--name" ? csv.name : csv.file) = option[1];
      ++option;
      continue;
    }
    const std::size_t equals = option->find('=');
    if (equals == std::string::npos) throw InputError("expected KEY=VALUE, not " + *option);
    config.options[option->substr(0, equals)] = option->substr(equals + 1);
  }
  config.options = support::for_robots(config.options);
  headless::Frontend frontend(arguments[0], config);
  if (!frontend.load_file(arguments[1])) throw InputError("the core refused " + arguments[1]);

  const revs::Settings settings = support::settings_of(config.options);
  if (const revs::Start start = settings.play.start;
      start != revs::Start::kPractice && start != revs::Start::kRace)
    throw InputError("the driver cannot work the menus: set revs_start to practice or race");

  std::cout << "# Written by revs-drive. Play it with";
  for (const auto& [key, value] : config.options) std::cout << " -o " << key << '=' << value;
  std::cout << '\n';
  print_drive(frontend, arguments[1], frames, settings, csv);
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
