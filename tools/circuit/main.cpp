// revs-circuit: makes tracks for Revs from maps, GPS traces, drawings and numbers. This file reads
// the command line, and commands.hpp does the work. docs/circuits.md is the manual.
#include <CLI/CLI.hpp>
#include <charconv>
#include <iostream>

#include "revs/circuit/random_circuit.hpp"
#include "tools/circuit/commands.hpp"
#include "tools/circuit/scenery.hpp"
#include "tools/circuit/text.hpp"

namespace {

using circuit::Direction;
using circuit::Refusal;
using circuit::Request;

CLI::Option* add_number(CLI::App& command, const std::string& flag, std::optional<double>& value,
                        const std::string& unit, const std::string& help) {
  const auto store = [&value, flag](const std::string& text) {
    value = circuit::to_number(text);
    if (!value || (*value <= 0 && flag != "--start")) {
      throw Refusal(flag + " needs a number such as 12.5, not " + circuit::in_quotes(text));
    }
  };
  return command.add_option_function<std::string>(flag, store, help)->type_name(unit);
}

Direction direction_named(const std::string& name) {
  if (name == "clockwise") return Direction::kClockwise;
  if (name == "anticlockwise" || name == "counterclockwise") return Direction::kAnticlockwise;
  if (name == "reverse") return Direction::kReverse;
  throw Refusal("--direction is clockwise, anticlockwise or reverse, not " +
                circuit::in_quotes(name));
}

std::uint32_t circuit_number(const std::string& text) {
  std::uint32_t number = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error != std::errc() || stop != end || number >= revs::kRandomCircuits)
    throw Refusal("NUMBER must be a whole number from 0 to " +
                  std::to_string(revs::kRandomCircuits - 1) + ", not " + circuit::in_quotes(text));
  return number;
}

CLI::App& add_command(CLI::App& app, Request& request, const std::string& name,
                      const std::string& help, void (*run)(const Request&, std::ostream&),
                      const std::string& output) {
  CLI::App& command = *app.add_subcommand(name, help);
  command.add_option("-o,--output", request.output, "The file to write")
      ->required()
      ->type_name(output);
  command.callback([&request, run] { run(request, std::cout); });
  return command;
}

void add_compile(CLI::App& app, Request& request) {
  CLI::App& command =
      add_command(app, request, "compile", "Make a track from a circuit's centre line",
                  circuit::run_compile, "NAME.track");
  circuit::CompileOptions& options = request.options;
  command.add_option("LINE", request.line, "A .geojson, .gpx, .csv or .svg file")->required();
  command.add_option("--name", options.name, "The circuit's name, of up to 24 characters");
  command.add_option("--pick", request.pick,
                     "The name or number of the line, if there are several");
  add_number(command, "--start", options.start, "METRES",
             "How far along the line the start line is. If negative, how far before its end");
  command.add_option_function<std::string>(
      "--direction",
      [&options](const std::string& name) { options.direction = direction_named(name); },
      "clockwise, anticlockwise or reverse. The default is as drawn");
  CLI::Option* const scale =
      add_number(command, "--scale", options.scale, "FACTOR",
                 "The default is 1, or more if the lap is too short or too tight for the game");
  add_number(command, "--length", options.length, "METRES", "Scale the lap to this length")
      ->excludes(scale);
  add_number(command, "--width", options.width, "METRES", "The width of the road");
  command.add_option("--scenery", request.scenery, "The landscape of the remastered view")
      ->transform(CLI::IsMember(circuit::scenery_names(), CLI::ignore_case));
  command.add_flag("--flat", options.flat, "Ignore any heights in the file");
}

void add_others(CLI::App& app, Request& request) {
  add_command(app, request, "random", "Make the track that NEW CIRCUIT makes from a number",
              circuit::run_random, "NAME.track")
      .add_option_function<std::string>(
          "NUMBER", [&request](const std::string& text) { request.number = circuit_number(text); },
          "The circuit's number")
      ->required();

  CLI::App& map = add_command(app, request, "map", "Draw a track, over the line that it came from",
                              circuit::run_map, "NAME.png");
  map.add_option("TRACK", request.track, "A .track file")->required();
  map.add_option("--line", request.line,
                 "The line's file. The default is one with the track's name");
  map.add_option("--pick", request.pick, "The name or number of the line, if there are several");

  CLI::App& disc = add_command(app, request, "disc", "Copy a Revs disc, with a new track on it",
                               circuit::run_disc, "NEW.ssd");
  disc.add_option("DISC", request.disc, "Your .ssd or .dsd image, which is not changed")
      ->required();
  disc.add_option("TRACK", request.track, "A .track file")->required();
  disc.add_option("--replace", request.replace, "The track to give up. The default is Silverstone");
}

int run(int argc, char** argv) {
  Request request;
  CLI::App app("Makes circuits for Revs, from maps, GPS traces, drawings and numbers.",
               "revs-circuit");
  app.set_version_flag("--version", "revs-circuit " REVS_VERSION);
  app.require_subcommand(0, 1);
  add_compile(app, request);
  add_others(app, request);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }
  if (!app.get_subcommands().empty()) return 0;
  std::cerr << app.help();
  return 2;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "revs-circuit: " << error.what() << '\n';
    return 2;
  }
}
