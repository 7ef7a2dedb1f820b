#include "tests/retroarch/replay.hpp"

#include "tools/headless/frontend/files.hpp"
#include "tools/headless/script/player.hpp"

namespace retroarch {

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
  for (const headless::InputQuery& query : frontend.input_queries()) {
    answers_.push_back(frontend.input().answer(query));
  }
  ++frames_;
}

headless::Bytes Replay::bsv() const {
  // The magic number is followed by zeros: no content CRC and no starting state.
  constexpr std::size_t kHeaderSize = 16;
  headless::Bytes file = {'B', 'S', 'V', '1'};
  file.resize(kHeaderSize);
  for (const std::int16_t answer : answers_) {
    file.push_back(static_cast<std::uint8_t>(answer));
    file.push_back(static_cast<std::uint8_t>(answer >> 8));
  }
  return file;
}

}  // namespace retroarch
