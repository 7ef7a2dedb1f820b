#include "tests/retroarch/replay.hpp"

#include "tools/headless/frontend/files.hpp"
#include "tools/headless/script/player.hpp"

namespace retroarch {
namespace {

void add_word(headless::Bytes& file, std::uint64_t value) {
  file.push_back(static_cast<std::uint8_t>(value));
  file.push_back(static_cast<std::uint8_t>(value >> 8));
}

}  // namespace

void Replay::record(headless::Frontend& frontend, std::string_view script) {
  record(frontend, script, "script");
}

void Replay::record_file(headless::Frontend& frontend, const std::string& name) {
  const std::string path = REVS_SOURCE_DIR "/tests/scripts/" + name + ".txt";
  record(frontend, headless::read_text(path), path);
}

void Replay::record(headless::Frontend& frontend, std::string_view script,
                    const std::string& name) {
  headless::Player player(frontend, headless::parse_script(script, name));
  while (player.step()) record_last_frame(frontend);
}

void Replay::record_last_frame(headless::Frontend& frontend) {
  Frame& frame = frames_.emplace_back();
  for (const headless::InputQuery& query : frontend.input_queries())
    frame.emplace_back(query, frontend.input().answer(query));
}

// In both, the rest of the header is zeros: no content CRC and no starting state.

headless::Bytes Replay::bsv1() const {
  headless::Bytes file = {'B', 'S', 'V', '1'};
  file.resize(16);
  for (const Frame& frame : frames_) {
    for (const auto& [query, answer] : frame) add_word(file, answer);
  }
  return file;
}

headless::Bytes Replay::bsv2() const {
  for (const auto& [query, answer] : frames_.at(0)) {
    if (answer != 0) throw std::logic_error("a replay's first frame must have no input");
  }
  headless::Bytes file = {'2', 'V', 'S', 'B', 1};
  file.resize(40);
  for (std::size_t number = 1; number <= frames_.size(); ++number) {
    // The last comes twice, as RetroArch stops with a message at the end of the file.
    const Frame& frame = frames_[std::min(number, frames_.size() - 1)];
    file.push_back(0);  // key events
    add_word(file, frame.size());
    for (const auto& [query, answer] : frame) {
      add_word(file, query.port | query.device << 8);
      add_word(file, query.index);
      add_word(file, query.id);
      add_word(file, answer);
    }
    file.push_back('f');  // a frame with no state after it
  }
  return file;
}

}  // namespace retroarch
