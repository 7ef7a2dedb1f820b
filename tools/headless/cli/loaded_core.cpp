#include "tools/headless/cli/loaded_core.hpp"

#include <algorithm>

#include "tools/headless/frontend/files.hpp"
#include "tools/headless/script/words.hpp"

namespace headless {
namespace {

// Folders that are not given are empty ones, so that a run depends only on its arguments.
Config make_config(const Request& request, const Setup& setup, const std::string& scratch,
                   std::ostream& notes) {
  Config config;
  config.system_directory = request.system_directory.empty() ? scratch : request.system_directory;
  config.save_directory = request.save_directory.empty() ? scratch : request.save_directory;
  config.video_enabled = !request.discard_video;
  config.audio_enabled = !request.discard_audio;
  if (request.strict) {
    config.strict = request.interfaces == "old"    ? Strict::kOld
                    : request.interfaces == "bare" ? Strict::kBare
                                                   : Strict::kCurrent;
  }
  config.private_copy = &setup == &request.peer;
  config.on_log = [&notes, verbose = request.verbose](const LogLine& line) {
    if (verbose || line.level >= RETRO_LOG_WARN) notes << "core: " << line.text << '\n';
  };
  for (const std::string& option : setup.options) {
    const std::size_t equals = option.find('=');
    if (equals == std::string::npos) {
      throw InputError("write an option as KEY=VALUE, not " + quote(option));
    }
    config.options[option.substr(0, equals)] = option.substr(equals + 1);
  }
  return config;
}

Script read_script(const std::string& path) {
  return path.empty() ? Script{} : parse_script(read_text(path), path);
}

}  // namespace

LoadedCore::LoadedCore(const Request& request, const Setup& setup, std::ostream& notes)
    : notes_(notes),
      frontend_(setup.core, make_config(request, setup, scratch_.path(), notes)),
      player_(frontend_, read_script(setup.script), request.png_directory) {
  load_content(setup);
  show_messages();
  if (!setup.load_save_ram.empty()) load_save_ram(setup.load_save_ram);
  if (!setup.load_state.empty() && !frontend_.load_state(read_file(setup.load_state))) {
    throw CoreError("the core refused the state in " + setup.load_state);
  }
}

void LoadedCore::show_messages() {
  for (const std::string& message : std::exchange(frontend_.record().messages, {})) {
    notes_ << "core says: " << message << '\n';
  }
}

void LoadedCore::load_content(const Setup& setup) {
  const bool given = !setup.content.empty();
  if (!given && !frontend_.record().supports_no_game) {
    throw InputError(setup.core + " needs content; name a file after the core");
  }
  if (given ? frontend_.load_file(setup.content) : frontend_.load_no_content()) return;
  const std::string reason = join(frontend_.record().messages);
  throw CoreError("the core refused " + (given ? setup.content : "to start with no content") +
                  (reason.empty() ? "" : ": " + reason));
}

void LoadedCore::load_save_ram(const std::string& path) {
  const Bytes bytes = read_file(path);
  const Memory ram = frontend_.save_ram();
  if (bytes.size() > ram.size()) {
    throw InputError(path + " has " + std::to_string(bytes.size()) +
                     " bytes, but the core's save RAM has " + std::to_string(ram.size()));
  }
  std::copy(bytes.begin(), bytes.end(), ram.begin());
}

void list_options(const Request& request, const Console& console) {
  const TemporaryDirectory scratch;
  Frontend frontend(request.main.core,
                    make_config(request, request.main, scratch.path(), console.notes));
  // Some cores declare options only once they have seen the content.
  if (!request.main.content.empty() && !frontend.load_file(request.main.content)) {
    throw CoreError("the core refused " + request.main.content);
  }
  for (const Option& option : frontend.options().table()) {
    console.results << option.key << '=' << option.default_value << "\n    " << option.description
                    << ": " << join(option.values) << '\n';
  }
}

}  // namespace headless
