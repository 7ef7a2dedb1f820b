#include "tools/headless/cli/command_line.hpp"

#include <CLI/CLI.hpp>

#include "tools/headless/cli/benchmark.hpp"
#include "tools/headless/cli/loaded_core.hpp"
#include "tools/headless/cli/run.hpp"

namespace headless {
namespace {

constexpr const char* kFooter =
    R"(FRAMES is a list such as 1,40-60,100-200/10,/500,last. Frames count from 1.

A script has one command on each line (docs/headless.md has them all):
  tap space                   hold shift pad.b          release all
  wait 50                     axis pad.left_x -50%      axis pad2.r2 100%
  wait until &61 == 255       expect &40 >= 2           screenshot grid.png

Exit codes:
  0  success
  1  a hash differed from the baseline, an expect failed, or a wait timed out
  2  a bad argument, file, option or script
  3  the core would not load, refused content or a state, or misbehaved)";

// Adds options under one heading of the help.
class Group {
 public:
  Group(CLI::App& app, const char* heading) : app_(app), heading_(heading) {}

  CLI::Option* flag(const char* name, bool& value, const char* help) {
    return app_.add_flag(name, value, help)->group(heading_)->option_text(" ");
  }

  template <typename T>
  CLI::Option* option(const char* name, const char* type, T& value, const char* help) {
    return app_.add_option(name, value, help)->group(heading_)->option_text(type);
  }

  CLI::Option* count(const char* name, std::uint32_t& value, const char* help) {
    return option(name, "N", value, help)->check(CLI::Range(1, INT32_MAX));
  }

  // One value for each use, so that a following positional argument is not swallowed.
  CLI::Option* list(const char* name, const char* type, std::vector<std::string>& values,
                    const char* help) {
    return option(name, type, values, help)->allow_extra_args(false);
  }

 private:
  CLI::App& app_;
  const char* heading_;
};

void add_input_options(CLI::App& app, Request& request) {
  Setup& setup = request.main;
  app.add_option("core", setup.core, "The libretro core")->required()->option_text(" ");
  app.add_option("content", setup.content, "The game, if the core needs one")->option_text(" ");
  app.add_flag("-v,--verbose", request.verbose, "Show the core's whole log, not only warnings");
  app.add_flag("-q,--quiet", request.quiet, "Show only results and errors");
  app.add_flag("--list-options", request.list_options, "Print the core's options and exit");

  Group input(app, "Input");
  input.option("-s,--script", "FILE", setup.script, "Play an input script");
  input.count("-n,--frames", request.frames, "Run N frames, not to the end of script and baseline");
  input.list("-o,--option", "KEY=VALUE", setup.options, "Set a core option; may be repeated");
  input.option("--system-dir", "DIR", request.system_directory, "System folder (default: empty)")
      ->check(CLI::ExistingDirectory);
  input.option("--save-dir", "DIR", request.save_directory, "Save folder (default: temporary)")
      ->check(CLI::ExistingDirectory);
  input.option("--load-state", "FILE", setup.load_state, "Load a state before the first frame");
  input.option("--load-sram", "FILE", setup.load_save_ram, "Load save RAM before the first frame");
  input.count("--rollback", request.rollback,
              "Before each frame: save, run N other frames, restore");
  input.flag("--strict", request.strict, "Be as unforgiving as the worst real frontends");
  input
      .option("--interfaces", "AGE", request.interfaces,
              "With --strict: current, old (default) or bare")
      ->check(CLI::IsMember({"current", "old", "bare"}))
      ->needs("--strict");
}

void add_output_options(CLI::App& app, Request& request) {
  Group hashes(app, "Hashes");
  hashes.flag("--hashes", request.print_hashes, "Print each frame's hashes");
  hashes.option("--check", "FILE", request.check, "Stop at the first frame that differs from FILE");
  hashes.option("--update", "FILE", request.update, "Write the hashes to FILE, as a baseline")
      ->excludes("--check");
  hashes.list("--hash-kinds", "LIST", request.hash_kinds, "Use only these of video,audio,state")
      ->delimiter(',')
      ->check(CLI::IsMember({"video", "audio", "state"}));
  hashes.option("--hash-frames", "FRAMES", request.hash_frames, "Print or write only these frames");

  Group output(app, "Output");
  output.option("--png", "FRAMES", request.png_frames, "Write these frames as frame-NNNNNN.png");
  output.option("--png-dir", "DIR", request.png_directory, "Folder for pictures (default: .)");
  output.option("--wav", "FILE", request.wav, "Write the sound");
  output.option("--save-state", "FILE", request.save_state, "Write the state after the last frame");
  output.option("--save-sram", "FILE", request.write_save_ram,
                "Write save RAM after the last frame");
  output.flag("--discard-video", request.discard_video, "Tell the core that video is not wanted")
      ->excludes("--png");
  output.flag("--discard-audio", request.discard_audio, "Tell the core that audio is not wanted")
      ->excludes("--wav");
}

void add_benchmark_options(CLI::App& app, Request& request) {
  Group timing(app, "Benchmark");
  timing.count("--benchmark", request.benchmark, "Time N frames after the script's set-up")
      ->excludes("--frames", "--rollback", "--hashes", "--check", "--update", "--png", "--wav",
                 "--save-state", "--save-sram", "--strict");
  Setup& peer = request.peer;
  timing.option("--peer", "CORE", peer.core, "Time this core too, and print the ratio")
      ->needs("--benchmark");
  timing.option("--peer-content", "FILE", peer.content, "The peer's game (default: the same)")
      ->needs("--peer");
  timing.option("--peer-script", "FILE", peer.script, "The peer's script (default: the same)")
      ->needs("--peer");
  timing.list("--peer-option", "KEY=VALUE", peer.options, "Set an option of the peer")
      ->needs("--peer");
}

void execute(Request& request, const Console& console) {
  if (request.peer.content.empty()) request.peer.content = request.main.content;
  if (request.peer.script.empty()) request.peer.script = request.main.script;
  if (request.list_options) {
    list_options(request, console);
  } else if (request.benchmark != 0) {
    benchmark(request, console);
  } else {
    run(request, console);
  }
  if (!console.results.flush()) throw InputError("cannot write to standard output");
}

}  // namespace

ExitCode run_command_line(int argc, const char* const* argv, std::ostream& out, std::ostream& err) {
  CLI::App app("Runs a libretro core with no display: plays a script, hashes frames, times them.",
               "revs-headless");
  app.footer(kFooter);
  Request request;
  add_input_options(app, request);
  add_output_options(app, request);
  add_benchmark_options(app, request);

  const auto fail = [&](const std::exception& error, ExitCode code) {
    err << "revs-headless: " << error.what() << '\n';
    return code;
  };
  try {
    app.parse(argc, argv);
    std::ostream nowhere(nullptr);
    execute(request, {out, request.quiet ? nowhere : err});
    return kSuccess;
  } catch (const CLI::ParseError& error) {
    return app.exit(error, out, err) == 0 ? kSuccess : kBadInput;
  } catch (const CheckFailure& error) {
    return fail(error, kCheckFailed);
  } catch (const CoreError& error) {
    return fail(error, kCoreFailed);
  } catch (const std::exception& error) {
    return fail(error, kBadInput);
  }
}

}  // namespace headless
